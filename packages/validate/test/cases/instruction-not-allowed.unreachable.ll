; shader: compute
; rule: INSTR.ALLOWED
; dxv: Instructions must be of
  br i1 %test, label %never, label %next
never:
  unreachable
next:
