; shader: pixel
; rule: INSTR.OFFSETONUAVLOAD
; dxv: load don't support offset
  %texel = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %image, i32 undef, i32 0, i32 0, i32 undef, i32 1, i32 1, i32 undef)
