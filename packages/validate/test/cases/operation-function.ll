; shader: compute
; rule: INSTR.ILLEGALDXILOPFUNCTION
; dxv: is not a DXILOpFuncition
  %odd = call float @dx.op.unary.f32(i32 35, float %x)
