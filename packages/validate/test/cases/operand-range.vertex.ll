; shader: geometry
; rule: INSTR.OPERANDRANGE
; dxv: between
  %size = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 3)
