; shader: pixel
; rule: META.SEMANTICINDEXMAX
; dxv: semantic index exceeds maximum
!11 = !{i32 1, !"SV_Position", i8 9, i8 3, !41, i8 4, i32 1, i8 4, i32 1, i8 0, null}
