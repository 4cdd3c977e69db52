; shader: pixel
; rule: META.INTERPMODEINONEROW
; dxv: has interpolation mode that
!11 = !{i32 1, !"FOG", i8 9, i8 0, !40, i8 4, i32 1, i8 1, i32 0, i8 2, null}
