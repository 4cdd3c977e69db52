; shader: compute
; rule: BITCODE.VALID
; dxv: Module bitcode is invalid
  br label %next
next:
  %sum = fadd float %x, %x
  %late = phi float [ %x, %entry ]
