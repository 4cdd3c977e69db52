; shader: compute
; rule: SM.WAVESIZENEEDSCONSTANTOPERANDS
; dxv: refuses
!0 = !{i32 1, i32 6}
!2 = !{!"cs", i32 6, i32 6}
!4 = !{i32 4, !5, i32 11, !80}
!80 = !{!"wide"}
