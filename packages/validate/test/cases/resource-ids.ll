; shader: pixel
; rule: META.DENSERESIDS
; dxv: Resource identifiers must be
; without: %buffer =
!61 = !{i32 2, %Color* undef, !"buffer", i32 0, i32 1, i32 1, i32 10, i32 0, !70}
