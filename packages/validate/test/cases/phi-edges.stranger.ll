; shader: compute
; rule: BITCODE.VALID
; dxv: Module bitcode is invalid
  br label %next
next:
  %only = phi float [ %x, %next ]
