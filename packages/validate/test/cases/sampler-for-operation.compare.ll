; shader: pixel
; rule: INSTR.SAMPLERMODEFORSAMPLEC
; dxv: sample_c_*/gather_c instructions require sampler
  %texel = call %dx.types.ResRet.f32 @dx.op.sampleCmpLevelZero.f32(i32 65, %dx.types.Handle %texture, %dx.types.Handle %sampler, float %x, float %x, float undef, float undef, i32 0, i32 0, i32 undef, float %x)
