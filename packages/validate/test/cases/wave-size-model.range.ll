; shader: compute
; rule: SM.WAVESIZERANGENEEDSSM68PLUS
; dxv: non-critical metadata
!0 = !{i32 1, i32 6}
!2 = !{!"cs", i32 6, i32 6}
!4 = !{i32 4, !5, i32 23, !80}
!80 = !{i32 16, i32 32, i32 0}
