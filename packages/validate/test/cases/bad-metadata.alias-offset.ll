; shader: compute
; rule: META.WELLFORMED
; dxv: Metadata must be well-formed
  %slot = alloca i32, align 4
  store i32 %n, i32* %slot, align 4, !tbaa !80
!80 = !{!81, !81, i64 7}
!81 = !{!"int"}
