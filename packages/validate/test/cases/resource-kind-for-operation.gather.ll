; shader: pixel
; rule: INSTR.RESOURCEKINDFORGATHER
; dxv: gather requires resource declared
!60 = !{i32 0, %Color* undef, !"texture", i32 0, i32 0, i32 1, i32 1, i32 0, !70}
  %texel = call %dx.types.ResRet.f32 @dx.op.textureGather.f32(i32 73, %dx.types.Handle %texture, %dx.types.Handle %sampler, float %x, float undef, float undef, float undef, i32 0, i32 undef, i32 0)
