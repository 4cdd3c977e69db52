; shader: compute
; rule: META.WELLFORMED
; dxv: non-critical metadata
!4 = !{i32 4, !5, i32 99, i32 0}
