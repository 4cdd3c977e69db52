; shader: pixel
; rule: SM.INVALIDRESOURCEKIND
; dxv: Invalid resources kind
!60 = !{i32 0, %Color* undef, !"texture", i32 0, i32 0, i32 1, i32 40, i32 0, !70}
