; shader: compute
; rule: META.FORCECASEONSWITCH
; dxv: Attribute forcecase only works
  br label %next, !dx.controlflow.hints !80
next:
!80 = distinct !{!80, !"dx.controlflow.hints", i32 5}
