; shader: pixel
; rule: META.BARYCENTRICSFLOAT3
; dxv: only 'float3' type is
!0 = !{i32 1, i32 1}
!2 = !{!"ps", i32 6, i32 1}
!11 = !{i32 1, !"SV_Barycentrics", i8 9, i8 28, !40, i8 2, i32 1, i8 2, i32 -1, i8 -1, null}
