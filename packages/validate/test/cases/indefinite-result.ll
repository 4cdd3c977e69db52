; shader: compute
; rule: INSTR.NOINDEFINITEASIN
; dxv: No indefinite arcsine
  %angle = call float @dx.op.unary.f32(i32 16, float 0x7FF0000000000000)
