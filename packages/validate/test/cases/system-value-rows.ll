; shader: pixel
; rule: META.SYSTEMVALUEROWS
; dxv: rows for system value
!11 = !{i32 1, !"SV_Position", i8 9, i8 3, !42, i8 4, i32 2, i8 4, i32 1, i8 0, null}
