; shader: pixel
; rule: META.SEMANTICCOMPTYPE
; dxv: must be uint
!0 = !{i32 1, i32 2}
!2 = !{!"ps", i32 6, i32 2}
!11 = !{i32 1, !"SV_IsFrontFace", i8 1, i8 13, !40, i8 1, i32 1, i8 1, i32 1, i8 0, null}
