; shader: vertex
; rule: SM.STREAMINDEXRANGE
; dxv: must between 0 and
!20 = !{i32 0, !"SV_Position", i8 9, i8 3, !40, i8 4, i32 1, i8 4, i32 0, i8 0, !80}
!80 = !{i32 0, i32 1}
