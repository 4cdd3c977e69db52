; shader: geometry
; rule: SM.GSOUTPUTVERTEXCOUNTRANGE
; dxv: GS output vertex count
!5 = !{i32 3, i32 1025, i32 1, i32 5, i32 1}
