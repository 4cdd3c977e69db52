; shader: pixel
; rule: INSTR.UNDEFINEDVALUEFORUAVSTORE
; dxv: Assignment of undefined values
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %list, i32 0, i32 0, float %x, float undef, float undef, float undef, i8 3)
