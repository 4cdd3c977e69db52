; shader: compute
; rule: BITCODE.VALID
; dxv: Module bitcode is invalid
  br i1 %test, label %entry, label %next
next:
