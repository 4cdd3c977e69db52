; shader: compute
; rule: META.KNOWN
; dxv: Named metadata
!my.notes = !{!5}
