; shader: pixel
; rule: INSTR.WRITEMASKFORTYPEDUAVSTORE
; dxv: store on typed uav
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %image, i32 0, i32 0, i32 undef, float %x, float undef, float undef, float undef, i8 1)
