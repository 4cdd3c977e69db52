; shader: pixel
; rule: META.BARYCENTRICSINTERPOLATION
; dxv: SV_Barycentrics cannot be used
!0 = !{i32 1, i32 1}
!2 = !{!"ps", i32 6, i32 1}
!11 = !{i32 1, !"SV_Barycentrics", i8 9, i8 28, !40, i8 1, i32 1, i8 3, i32 -1, i8 -1, null}
