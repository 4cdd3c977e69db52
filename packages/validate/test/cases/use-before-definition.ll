; shader: compute
; rule: BITCODE.VALID
; dxv: Module bitcode is invalid
  br i1 %test, label %then, label %join
then:
  %half = fmul float %x, 0.5
  br label %join
join:
  %sum = fadd float %half, %x
