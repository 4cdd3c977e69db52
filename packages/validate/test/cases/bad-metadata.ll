; shader: compute
; rule: META.WELLFORMED
; dxv: refuses
!1 = !{i32 1, i32 9, i32 0}
