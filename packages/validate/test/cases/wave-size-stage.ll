; shader: mesh
; rule: SM.WAVESIZEONCOMPUTEORNODE
; dxv: WaveSize only allowed on
!0 = !{i32 1, i32 6}
!2 = !{!"ms", i32 6, i32 6}
!4 = !{i32 9, !5, i32 11, !80}
!80 = !{i32 32}
