; shader: pixel
; rule: SM.PSMULTIPLEDEPTHSEMANTIC
; dxv: Pixel Shader only allows
!8 = !{!20, !21}
!20 = !{i32 0, !"SV_Depth", i8 9, i8 17, !40, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}
!21 = !{i32 1, !"SV_DepthLessEqual", i8 9, i8 18, !40, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}
