; shader: node
; rule: META.COMPUTEWITHNODE
; dxv: has unexpected node shader
!4 = !{i32 8, i32 5, i32 13, i32 1, i32 15, !11, i32 20, !7, i32 4, !5}
