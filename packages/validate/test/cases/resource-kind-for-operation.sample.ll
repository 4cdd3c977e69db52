; shader: pixel
; rule: INSTR.RESOURCEKINDFORSAMPLE
; dxv: sample/_l/_d requires resource declared
  %texel = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %buffer, %dx.types.Handle %sampler, float %x, float undef, float undef, float undef, i32 undef, i32 undef, i32 undef, float undef)
