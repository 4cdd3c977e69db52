; shader: compute
; rule: BITCODE.VALID
; dxv: Module bitcode is invalid
  br i1 %test, label %then, label %join
then:
  br label %join
join:
  %either = phi float [ %x, %then ]
