; shader: compute
; rule: INSTR.NOINDEFINITELOG
; dxv: No indefinite logarithm
  %power = call float @dx.op.unary.f32(i32 23, float 0x7FF0000000000000)
