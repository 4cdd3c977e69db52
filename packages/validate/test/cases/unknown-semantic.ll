; shader: pixel
; rule: META.SEMAKINDVALID
; dxv: is invalid as
!11 = !{i32 1, !"FOG", i8 9, i8 40, !40, i8 2, i32 1, i8 1, i32 0, i8 2, null}
