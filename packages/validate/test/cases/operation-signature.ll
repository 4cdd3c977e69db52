; shader: compute
; rule: INSTR.CALLOLOAD
; dxv: is not a DXILOpFuncition
  %sine = call float @dx.op.unary.f32(i32 13, float %x, float %x)
