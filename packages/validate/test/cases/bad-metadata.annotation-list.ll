; shader: library
; rule: META.WELLFORMED
; dxv: Metadata must be well-formed
!dx.typeAnnotations = !{!80}
!80 = !{i32 5}
