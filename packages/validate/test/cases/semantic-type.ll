; shader: pixel
; rule: META.SEMANTICCOMPTYPE
; dxv: must be float4
!11 = !{i32 1, !"SV_Position", i8 9, i8 3, !40, i8 4, i32 1, i8 3, i32 1, i8 0, null}
