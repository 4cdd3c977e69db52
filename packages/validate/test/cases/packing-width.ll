; shader: pixel
; rule: META.SIGNATUREDATAWIDTH
; dxv: has data width that
!0 = !{i32 1, i32 2}
!2 = !{!"ps", i32 6, i32 2}
!4 = !{i32 0, i64 8388624}
!11 = !{i32 1, !"FOG", i8 8, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 2, null}
