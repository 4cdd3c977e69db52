; shader: pixel
; rule: META.SIGNATUREILLEGALCOMPONENTORDER
; dxv: violates component ordering rule
!10 = !{i32 0, !"SV_PrimitiveID", i8 5, i8 10, !40, i8 1, i32 1, i8 1, i32 0, i8 0, null}
!11 = !{i32 1, !"INDEX", i8 5, i8 0, !40, i8 1, i32 1, i8 1, i32 0, i8 1, null}
