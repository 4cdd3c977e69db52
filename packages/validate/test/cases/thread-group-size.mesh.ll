; shader: mesh
; rule: SM.MAXTHEADGROUP
; dxv: X*Y*Z) is beyond the
!12 = !{i32 32, i32 8, i32 1}
