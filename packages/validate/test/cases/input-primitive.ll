; shader: geometry
; rule: SM.GSVALIDINPUTPRIMITIVE
; dxv: GS input primitive unrecognized
!5 = !{i32 4, i32 3, i32 1, i32 5, i32 1}
