; shader: pixel
; rule: INSTR.NOINDEFINITEDSXY
; dxv: No indefinite derivative calculation
  %slope = call float @dx.op.unary.f32(i32 83, float 0x7FF0000000000000)
