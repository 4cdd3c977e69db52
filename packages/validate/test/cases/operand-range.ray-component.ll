; shader: library
; rule: INSTR.OPERANDRANGE
; dxv: between
  %fourth = call float @dx.op.hitObject_StateVector.f32(i32 275, %dx.types.HitObject %hit, i32 3)
