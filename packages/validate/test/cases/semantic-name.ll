; shader: pixel
; rule: META.SEMAKINDMATCHESNAME
; dxv: accepts
!11 = !{i32 1, !"SV_Position", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 2, null}
