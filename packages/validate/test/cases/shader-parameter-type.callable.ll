; shader: library
; rule: DECL.PARAMSTRUCT
; dxv: struct type for callable
define void @other(float* %first) {
  ret void
}
!dx.entryPoints = !{!9, !3, !80}
!80 = !{void (float*)* @other, !"other", null, null, !81}
!81 = !{i32 8, i32 12, i32 6, i32 8}
