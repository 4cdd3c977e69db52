; shader: pixel
; rule: INSTR.OPERANDRANGE
; dxv: between
  %input = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 1, i8 0, i32 undef)
