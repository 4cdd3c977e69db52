; shader: pixel
; rule: INSTR.IMMBIASFORSAMPLEB
; dxv: bias amount for sample_b
  %texel = call %dx.types.ResRet.f32 @dx.op.sampleBias.f32(i32 61, %dx.types.Handle %texture, %dx.types.Handle %sampler, float %x, float %x, float undef, float undef, i32 0, i32 0, i32 undef, float 16.0, float undef)
