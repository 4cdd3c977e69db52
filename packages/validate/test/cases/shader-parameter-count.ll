; shader: library
; rule: DECL.SHADERMISSINGARG
; dxv: missing required
define void @other() {
  ret void
}
!dx.entryPoints = !{!9, !3, !80}
!80 = !{void ()* @other, !"other", null, null, !81}
!81 = !{i32 8, i32 11, i32 6, i32 8}
