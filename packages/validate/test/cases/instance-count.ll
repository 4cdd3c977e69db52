; shader: geometry
; rule: SM.GSINSTANCECOUNTRANGE
; dxv: GS instance count must
!5 = !{i32 3, i32 3, i32 1, i32 5, i32 33}
