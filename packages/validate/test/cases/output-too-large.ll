; shader: geometry
; rule: SM.GSTOTALOUTPUTVERTEXDATARANGE
; dxv: multiplied by the total
!5 = !{i32 3, i32 257, i32 1, i32 5, i32 1}
