; shader: pixel
; rule: META.STRUCTBUFALIGNMENTOUTOFBOUND
; dxv: structured buffer elements cannot
!71 = !{i32 1, i32 4096}
