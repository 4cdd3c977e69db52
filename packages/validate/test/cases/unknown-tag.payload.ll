; shader: library
; rule: META.WELLFORMED
; dxv: non-critical metadata
!dx.dxrPayloadAnnotations = !{!80}
!80 = !{i32 4, %Payload undef, !81}
!81 = !{!82, !82}
!82 = !{i32 0, i32 3}
