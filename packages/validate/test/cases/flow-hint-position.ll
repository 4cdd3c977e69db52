; shader: compute
; rule: META.CONTROLFLOWHINTNOTONCONTROLFLOW
; dxv: Control flow hint only
  %sum = add i32 %n, 1, !dx.controlflow.hints !80
!80 = distinct !{!80, !"dx.controlflow.hints", i32 1}
