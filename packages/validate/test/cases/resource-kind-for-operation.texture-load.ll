; shader: pixel
; rule: INSTR.RESOURCEKINDFORTEXTURELOAD
; dxv: texture load only works
  %texel = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %buffer, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef)
