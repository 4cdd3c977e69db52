; shader: pixel
; rule: SM.CBUFFERELEMENTOVERFLOW
; dxv: size insufficient for element
!dx.typeAnnotations = !{!80}
!80 = !{i32 0, %Constants undef, !81}
!81 = !{i32 36, !82, !83}
!82 = !{i32 6, !"tint", i32 3, i32 0, i32 7, i32 9}
!83 = !{i32 6, !"weights", i32 3, i32 32, i32 7, i32 9}
