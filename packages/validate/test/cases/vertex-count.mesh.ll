; shader: mesh
; rule: SM.MESHSHADERMAXVERTEXCOUNT
; dxv: MS max vertex output
!5 = !{!12, i32 257, i32 1, i32 2, i32 8}
