; shader: pixel
; rule: SM.INVALIDSAMPLERFEEDBACKTYPE
; dxv: Invalid sampler feedback type
!62 = !{i32 0, %Color* undef, !"image", i32 0, i32 0, i32 1, i32 17, i1 false, i1 false, i1 false, !80}
!80 = !{i32 2, i32 2}
