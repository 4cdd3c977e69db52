; shader: mesh
; rule: SM.MESHSHADERPAYLOADSIZEDECLARED
; dxv: is greater than declared size of
!5 = !{!12, i32 3, i32 1, i32 2, i32 4}
  %payload = call %Payload* @dx.op.getMeshPayload.Payload(i32 170)
