; shader: library
; rule: META.NOENTRYPROPSFORENTRY
; dxv: refuses
!3 = !{void ()* @main, !"main", null, null, null}
