; shader: library
; rule: DECL.EXTRAARGS
; dxv: not allowed for shader
define void @other(%Payload* %first, i32 %second) {
  ret void
}
!dx.entryPoints = !{!9, !3, !80}
!80 = !{void (%Payload*, i32)* @other, !"other", null, null, !81}
!81 = !{i32 8, i32 11, i32 6, i32 8}
