; shader: pixel
; rule: SM.PSCONSISTENTINTERP
; dxv: Interpolation mode for PS
!11 = !{i32 1, !"SV_Position", i8 9, i8 3, !40, i8 4, i32 1, i8 4, i32 1, i8 0, null}
!20 = !{i32 0, !"SV_DepthLessEqual", i8 9, i8 18, !40, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}
