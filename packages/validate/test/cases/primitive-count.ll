; shader: mesh
; rule: SM.MESHSHADERMAXPRIMITIVECOUNT
; dxv: MS max primitive output
!5 = !{!12, i32 3, i32 257, i32 2, i32 8}
