; shader: pixel
; rule: SM.SEMANTIC
; dxv: is invalid as
!11 = !{i32 1, !"SV_VertexID", i8 5, i8 1, !40, i8 1, i32 1, i8 1, i32 1, i8 0, null}
