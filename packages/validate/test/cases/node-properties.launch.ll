; shader: node
; dxv: refuses
!4 = !{i32 8, i32 15, i32 13, i32 9, i32 15, !11, i32 20, !7, i32 21, !8, i32 4, !5}
