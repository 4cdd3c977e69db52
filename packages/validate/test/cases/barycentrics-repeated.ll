; shader: pixel
; rule: META.BARYCENTRICSTWOPERSPECTIVES
; dxv: There can only be
!0 = !{i32 1, i32 1}
!2 = !{!"ps", i32 6, i32 1}
!10 = !{i32 0, !"SV_Barycentrics", i8 9, i8 28, !40, i8 2, i32 1, i8 3, i32 -1, i8 -1, null}
!11 = !{i32 1, !"SV_Barycentrics", i8 9, i8 28, !41, i8 3, i32 1, i8 3, i32 -1, i8 -1, null}
