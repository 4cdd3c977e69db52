; shader: compute
; rule: INSTR.NOREADINGUNINITIALIZED
; dxv: Instructions should not read
  %sum = fadd float %x, undef
