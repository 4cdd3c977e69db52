; shader: compute
; rule: TYPES.I8
; dxv: I8 can only be
  %byte = trunc i32 %n to i8
