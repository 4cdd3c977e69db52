; shader: amplification
; rule: SM.AMPLIFICATIONSHADERPAYLOADSIZE
; dxv: For amplification shader with entry
%Payload = type { [4097 x i32] }
!5 = !{!12, i32 16388}
