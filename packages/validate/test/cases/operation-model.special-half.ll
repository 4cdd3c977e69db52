; shader: compute
; rule: SM.ISSPECIALFLOAT
; dxv: 16 bit IsSpecialFloat overloads
  %small = fptrunc float %x to half
  %odd = call i1 @dx.op.isSpecialFloat.f16(i32 8, half %small)
