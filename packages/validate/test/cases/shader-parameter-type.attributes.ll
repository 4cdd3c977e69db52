; shader: library
; rule: DECL.ATTRSTRUCT
; dxv: struct type for attributes
define void @other(%Payload* %first, float* %second) {
  ret void
}
!dx.entryPoints = !{!9, !3, !80}
!80 = !{void (%Payload*, float*)* @other, !"other", null, null, !81}
!81 = !{i32 8, i32 10, i32 6, i32 8, i32 7, i32 8}
