; shader: compute
; rule: INSTR.NOUDIVBYZERO
; dxv: No unsigned integer division
  %ratio = udiv i32 %n, 0
