; shader: pixel
; rule: INSTR.WRITEMASKGAPFORUAV
; dxv: UAV write mask must
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %list, i32 0, i32 0, float %x, float undef, float %x, float undef, i8 5)
