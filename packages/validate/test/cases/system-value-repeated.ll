; shader: pixel
; rule: META.DUPLICATESYSVALUE
; dxv: appears more than once
!10 = !{i32 0, !"SV_Position", i8 9, i8 3, !40, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!11 = !{i32 1, !"SV_Position", i8 9, i8 3, !41, i8 4, i32 1, i8 4, i32 1, i8 0, null}
