; shader: pixel
; rule: META.WELLFORMED
; dxv: non-critical metadata
!11 = !{i32 1, !"FOG", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 2, !80}
!80 = !{i32 7, i32 1}
