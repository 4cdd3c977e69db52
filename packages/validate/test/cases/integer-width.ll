; shader: compute
; rule: TYPES.INTWIDTH
; dxv: has an invalid width
  %odd = trunc i32 %n to i24
