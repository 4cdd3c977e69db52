; shader: pixel
; rule: SM.CBUFFERTEMPLATETYPEMUSTBESTRUCT
; dxv: D3D12 constant/texture buffer template
!64 = !{i32 0, float* undef, !"constants", i32 0, i32 0, i32 1, i32 4, null}
