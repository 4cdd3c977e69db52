; shader: compute
; rule: INSTR.ALLOWED
; dxv: Instructions must be of
  fence seq_cst
