; shader: pixel
; rule: META.SIGNATUREDATAWIDTH
; dxv: has data width that
!11 = !{i32 1, !"FOG", i8 10, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 2, null}
