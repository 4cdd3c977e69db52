; shader: amplification
; rule: INSTR.NOTONCEDISPATCHMESH
; dxv: DispatchMesh must be called
  call void @dx.op.dispatchMesh.Payload(i32 173, i32 2, i32 1, i32 1, %Payload* %payload)
