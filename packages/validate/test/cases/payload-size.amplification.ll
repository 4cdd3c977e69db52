; shader: amplification
; rule: SM.AMPLIFICATIONSHADERPAYLOADSIZEDECLARED
; dxv: For amplification shader with entry
!5 = !{!12, i32 0}
