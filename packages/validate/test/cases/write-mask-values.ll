; shader: pixel
; rule: INSTR.WRITEMASKMATCHVALUEFORUAVSTORE
; dxv: uav store write mask
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %list, i32 0, i32 0, float %x, float %x, float undef, float undef, i8 1)
