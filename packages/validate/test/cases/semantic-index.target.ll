; shader: pixel
; rule: META.SEMANTICINDEXMAX
; dxv: semantic index exceeds maximum
!20 = !{i32 0, !"SV_Target", i8 9, i8 16, !80, i8 0, i32 1, i8 1, i32 8, i8 0, null}
!80 = !{i32 8}
