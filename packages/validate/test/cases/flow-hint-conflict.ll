; shader: compute
; rule: META.BRANCHFLATTEN
; dxv: Can't use branch and
  br label %next, !dx.controlflow.hints !80
next:
!80 = distinct !{!80, !"dx.controlflow.hints", i32 1, i32 2}
