; shader: compute
; rule: INSTR.MINPRECISONBITCAST
; dxv: Bitcast on minprecison types
  %small = fptrunc float %x to half
  %bits = bitcast half %small to i16
