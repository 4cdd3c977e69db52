; shader: compute
; rule: FLOW.DEADLOOP
; dxv: Loop must have break
  br i1 %test, label %loop, label %next
loop:
  br label %loop
next:
