; shader: pixel
; dxv: Validation failed - error code
!64 = !{i32 0, %Constants* undef, !"constants", i32 0, i32 0, i32 2, i32 36, null}
