; shader: pixel
; rule: META.SIGNATURECOMPTYPE
; dxv: specifies unrecognized or invalid
!11 = !{i32 1, !"FOG", i8 0, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 2, null}
