; shader: pixel
; rule: INSTR.RESOURCECLASSFORSAMPLERGATHER
; dxv: sample, lod and gather
  %texel = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %image, %dx.types.Handle %sampler, float %x, float %x, float undef, float undef, i32 0, i32 0, i32 undef, float undef)
