; shader: compute
; rule: META.VERSIONSUPPORTED
; dxv: is not supported; maximum
!0 = !{i32 2, i32 0}
