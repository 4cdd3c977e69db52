; shader: compute
; rule: INSTR.OPCODERESERVED
; dxv: DXILOpcode 'Reserved4'
  %odd = call float @dx.op.unary.f32(i32 230, float %x)
