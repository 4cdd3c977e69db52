; shader: pixel
; rule: INSTR.REORDERCOHERENTREQUIRESSM69
; dxv: reordercoherent requires SM 6.9
!62 = !{i32 0, %Color* undef, !"image", i32 0, i32 0, i32 1, i32 2, i1 false, i1 false, i1 false, !80}
!80 = !{i32 0, i32 9, i32 4, i1 true}
