; shader: compute
; rule: SM.WAVESIZEPREFERREDINRANGE
; dxv: outside Min..Max range
!0 = !{i32 1, i32 8}
!2 = !{!"cs", i32 6, i32 8}
!4 = !{i32 4, !5, i32 23, !80}
!80 = !{i32 16, i32 32, i32 64}
