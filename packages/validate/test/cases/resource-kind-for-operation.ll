; shader: pixel
; rule: INSTR.RESOURCEKINDFORBUFFERLOADSTORE
; dxv: buffer load/store only works
  %item = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %texture, i32 0, i32 undef)
