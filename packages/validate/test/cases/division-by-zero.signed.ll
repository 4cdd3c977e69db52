; shader: compute
; rule: INSTR.NOIDIVBYZERO
; dxv: No signed integer division
  %ratio = sdiv i32 %n, 0
