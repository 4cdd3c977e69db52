; shader: pixel
; rule: INSTR.RESOURCEOFFSETTOOMANY
; dxv: out of bound offset
!60 = !{i32 0, %Color* undef, !"texture", i32 0, i32 0, i32 1, i32 5, i32 0, !70}
  %texel = call %dx.types.ResRet.f32 @dx.op.textureGather.f32(i32 73, %dx.types.Handle %texture, %dx.types.Handle %sampler, float %x, float %x, float %x, float undef, i32 1, i32 undef, i32 0)
