; shader: pixel
; rule: INSTR.SAMPLERMODEFORSAMPLE
; dxv: sample/_l/_d/_cl_s/gather instruction requires sampler
  %texel = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %texture, %dx.types.Handle %comparer, float %x, float %x, float undef, float undef, i32 0, i32 0, i32 undef, float undef)
