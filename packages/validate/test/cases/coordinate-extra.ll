; shader: pixel
; rule: INSTR.RESOURCECOORDINATETOOMANY
; dxv: out of bound coord
  %texel = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %texture, %dx.types.Handle %sampler, float %x, float %x, float %x, float undef, i32 0, i32 0, i32 undef, float undef)
