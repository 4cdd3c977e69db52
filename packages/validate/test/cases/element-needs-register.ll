; shader: pixel
; rule: META.SEMANTICSHOULDBEALLOCATED
; dxv: should have a valid
!11 = !{i32 1, !"FOG", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 -1, i8 -1, null}
