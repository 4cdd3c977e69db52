; shader: pixel
; rule: INSTR.MIPONUAVLOAD
; dxv: load don't support mipLevel/sampleIndex
  %texel = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %image, i32 0, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef)
