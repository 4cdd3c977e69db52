; shader: compute
; rule: INSTR.ILLEGALDXILOPCODE
; dxv: or a supported experimental
  %odd = call float @dx.op.unary.f32(i32 2000, float %x)
