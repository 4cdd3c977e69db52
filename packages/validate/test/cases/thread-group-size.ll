; shader: compute
; rule: SM.MAXTHEADGROUP
; dxv: X*Y*Z) is beyond the
!5 = !{i32 64, i32 32, i32 1}
