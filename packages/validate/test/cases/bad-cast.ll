; shader: compute
; rule: BITCODE.VALID
; dxv: refuses
  %wide = trunc i32 %n to i64
