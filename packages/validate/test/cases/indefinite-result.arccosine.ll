; shader: compute
; rule: INSTR.NOINDEFINITEACOS
; dxv: No indefinite arccosine
  %angle = call float @dx.op.unary.f32(i32 15, float 0x7FF0000000000000)
