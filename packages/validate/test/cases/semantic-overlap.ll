; shader: pixel
; rule: META.NOSEMANTICOVERLAP
; dxv: overlap at
!11 = !{i32 1, !"uv", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 2, null}
