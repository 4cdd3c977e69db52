; shader: compute
; rule: META.VERSIONSUPPORTED
; dxv: is not supported; maximum
!1 = !{i32 0, i32 0}
