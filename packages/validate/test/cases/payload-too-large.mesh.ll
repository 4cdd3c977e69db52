; shader: mesh
; rule: SM.MESHSHADERPAYLOADSIZE
; dxv: is greater than maximum size of
%Payload = type { [4097 x i32] }
!5 = !{!12, i32 3, i32 1, i32 2, i32 16388}
  %payload = call %Payload* @dx.op.getMeshPayload.Payload(i32 170)
