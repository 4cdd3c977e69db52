; shader: pixel
; rule: SM.CBUFFERARRAYOFFSETALIGNMENT
; dxv: has unaligned array offset
!dx.typeAnnotations = !{!80}
!80 = !{i32 0, %Constants undef, !81}
!81 = !{i32 36, !82, !83}
!82 = !{i32 6, !"tint", i32 3, i32 0, i32 7, i32 9}
!83 = !{i32 6, !"weights", i32 3, i32 20, i32 7, i32 9}
