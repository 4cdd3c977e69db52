; shader: library
; rule: DECL.SHADERRETURNVOID
; dxv: must have void return
define i32 @other(%Payload* %first) {
  ret i32 0
}
!dx.entryPoints = !{!9, !3, !80}
!80 = !{i32 (%Payload*)* @other, !"other", null, null, !81}
!81 = !{i32 8, i32 11, i32 6, i32 8}
