; shader: compute
; rule: BITCODE.VALID
; dxv: Module bitcode is invalid
  br i1 %test, label %next, label %next
next:
  %either = phi float [ %x, %entry ], [ 1.0, %entry ]
