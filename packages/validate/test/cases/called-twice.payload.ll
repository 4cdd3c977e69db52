; shader: mesh
; rule: INSTR.MULTIPLEGETMESHPAYLOAD
; dxv: GetMeshPayload cannot be called
  %first = call %Payload* @dx.op.getMeshPayload.Payload(i32 170)
  %second = call %Payload* @dx.op.getMeshPayload.Payload(i32 170)
