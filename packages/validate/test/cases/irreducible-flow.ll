; shader: compute
; rule: FLOW.REDUCIBLE
; dxv: Execution flow must be
  br i1 %test, label %left, label %right
left:
  br i1 %test, label %right, label %next
right:
  br label %left
next:
