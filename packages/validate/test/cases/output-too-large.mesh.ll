; shader: mesh
; rule: SM.MESHSHADEROUTPUTSIZE
; dxv: vertex plus primitive output
!5 = !{!12, i32 256, i32 1, i32 2, i32 8}
!20 = !{i32 0, !"DATA", i8 9, i8 0, !80, i8 2, i32 9, i8 4, i32 0, i8 0, null}
!80 = !{i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8}
