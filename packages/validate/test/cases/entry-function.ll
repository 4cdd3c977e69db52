; shader: compute
; rule: META.ENTRYFUNCTION
; dxv: entrypoint not found
declare void @absent()
!3 = !{void ()* @absent, !"main", null, null, !4}
