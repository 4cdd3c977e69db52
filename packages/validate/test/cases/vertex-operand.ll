; shader: pixel
; rule: SM.OPERAND
; dxv: Operand must be defined
  %input = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 0)
