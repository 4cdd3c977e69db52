; shader: pixel
; rule: INSTR.RESOURCEKINDFORSAMPLEC
; dxv: samplec requires resource declared
!60 = !{i32 0, %Color* undef, !"texture", i32 0, i32 0, i32 1, i32 4, i32 0, !70}
  %texel = call %dx.types.ResRet.f32 @dx.op.sampleCmpLevelZero.f32(i32 65, %dx.types.Handle %texture, %dx.types.Handle %comparer, float %x, float %x, float %x, float undef, i32 0, i32 0, i32 0, float %x)
