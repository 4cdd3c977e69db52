; shader: pixel
; rule: INSTR.SAMPLEINDEXFORLOAD2DMS
; dxv: load on Texture2DMS/2DMSArray require
!60 = !{i32 0, %Color* undef, !"texture", i32 0, i32 0, i32 1, i32 3, i32 4, !70}
  %texel = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %texture, i32 undef, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef)
