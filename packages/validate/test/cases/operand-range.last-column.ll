; shader: pixel
; rule: INSTR.OPERANDRANGE
; dxv: accepts
  %input = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef)
