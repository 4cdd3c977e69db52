; shader: pixel
; rule: SM.CBUFFERSIZE
; dxv: bytes, exceeding maximum of
!64 = !{i32 0, %Constants* undef, !"constants", i32 0, i32 0, i32 1, i32 65540, null}
