; shader: compute
; rule: INSTR.ALLOWED
; dxv: Instructions must be of
  %pointer = inttoptr i32 %n to i32*
