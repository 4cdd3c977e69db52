; shader: pixel
; rule: META.STRUCTBUFALIGNMENT
; dxv: structured buffer element size
!71 = !{i32 1, i32 6}
