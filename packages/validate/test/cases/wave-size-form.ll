; shader: compute
; rule: SM.WAVESIZEEXPECTSONEPARAM
; dxv: WaveSize tag expects exactly
!0 = !{i32 1, i32 6}
!2 = !{!"cs", i32 6, i32 6}
!4 = !{i32 4, !5, i32 11, !80}
!80 = !{i32 16, i32 32}
