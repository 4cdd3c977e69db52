; shader: compute
; rule: BITCODE.VALID
; dxv: Module bitcode is invalid
  %sum = add i32 %sum, 1
