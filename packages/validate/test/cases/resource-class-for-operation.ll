; shader: pixel
; rule: INSTR.RESOURCECLASSFORUAVSTORE
; dxv: store should be on
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %texture, i32 0, i32 0, i32 undef, float %x, float %x, float %x, float %x, i8 15)
