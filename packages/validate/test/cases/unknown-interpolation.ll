; shader: pixel
; rule: META.INTERPMODEVALID
; dxv: Invalid interpolation mode for
!11 = !{i32 1, !"FOG", i8 9, i8 0, !40, i8 8, i32 1, i8 1, i32 1, i8 0, null}
