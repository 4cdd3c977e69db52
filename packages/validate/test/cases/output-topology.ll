; shader: geometry
; rule: SM.GSVALIDOUTPUTPRIMITIVETOPOLOGY
; dxv: GS output primitive topology
!5 = !{i32 3, i32 3, i32 1, i32 4, i32 1}
