; shader: pixel
; rule: INSTR.RESOURCEKINDFORTEXTURESTORE
; dxv: texture store only works
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %list, i32 0, i32 0, i32 undef, float %x, float %x, float %x, float %x, i8 15)
