; shader: compute
; rule: INSTR.ALLOWED
; dxv: Instructions must be of
  %pair = insertelement <2 x float> undef, float %x, i32 0
