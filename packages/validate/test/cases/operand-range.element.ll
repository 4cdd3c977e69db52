; shader: pixel
; rule: INSTR.OPCONSTRANGE
; dxv: Constant values must be
  %input = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 0, i8 0, i32 undef)
