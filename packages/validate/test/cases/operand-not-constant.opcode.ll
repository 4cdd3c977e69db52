; shader: compute
; rule: INSTR.OPCONST
; dxv: must be an immediate
  %odd = call float @dx.op.unary.f32(i32 %n, float %x)
