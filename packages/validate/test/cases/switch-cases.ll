; shader: compute
; rule: BITCODE.VALID
; dxv: Module bitcode is invalid
  switch i32 %n, label %next [ i32 1, label %next i32 1, label %next ]
next:
