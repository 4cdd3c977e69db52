; shader: compute
; rule: SM.WAVESIZENEEDSSM66OR67
; dxv: WaveSize is valid only
!0 = !{i32 1, i32 8}
!2 = !{!"cs", i32 6, i32 8}
!4 = !{i32 4, !5, i32 11, !80}
!80 = !{i32 32}
