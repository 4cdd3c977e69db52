; shader: pixel
; rule: META.INTEGERINTERPMODE
; dxv: specifies invalid interpolation mode
!11 = !{i32 1, !"INDEX", i8 5, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 2, null}
