; shader: pixel
; rule: META.VALIDSAMPLERMODE
; dxv: Invalid sampler mode on
!65 = !{i32 0, %Sampler* undef, !"sampler", i32 0, i32 0, i32 1, i32 3, null}
