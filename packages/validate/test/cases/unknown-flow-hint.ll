; shader: compute
; rule: META.INVALIDCONTROLFLOWHINT
; dxv: Invalid control flow hint
  br label %next, !dx.controlflow.hints !80
next:
!80 = distinct !{!80, !"dx.controlflow.hints", i32 9}
