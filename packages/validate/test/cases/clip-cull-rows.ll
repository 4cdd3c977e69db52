; shader: pixel
; rule: META.CLIPCULLMAXROWS
; dxv: ClipDistance and CullDistance occupy
!7 = !{!10, !11, !12}
!10 = !{i32 0, !"SV_ClipDistance", i8 9, i8 6, !40, i8 2, i32 1, i8 1, i32 0, i8 0, null}
!11 = !{i32 1, !"SV_ClipDistance", i8 9, i8 6, !41, i8 2, i32 1, i8 1, i32 1, i8 0, null}
!12 = !{i32 2, !"SV_CullDistance", i8 9, i8 7, !40, i8 2, i32 1, i8 1, i32 2, i8 0, null}
