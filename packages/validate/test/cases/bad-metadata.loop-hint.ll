; shader: compute
; rule: META.WELLFORMED
; dxv: Metadata must be well-formed
  br label %next, !llvm.loop !80
next:
!80 = distinct !{!80, !5}
