; shader: library
; rule: SM.RAYSHADERPAYLOADSIZE
; dxv: size is smaller than
%Payload = type { i32, float, float }
define void @other(%Payload* %first) {
  ret void
}
!dx.entryPoints = !{!9, !3, !80}
!80 = !{void (%Payload*)* @other, !"other", null, null, !81}
!81 = !{i32 8, i32 11, i32 6, i32 8}
