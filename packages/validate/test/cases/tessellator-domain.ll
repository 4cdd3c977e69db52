; shader: domain
; rule: SM.VALIDDOMAIN
; dxv: Invalid Tessellator Domain specified
!5 = !{i32 0, i32 3}
