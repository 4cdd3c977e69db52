; shader: hull
; rule: META.TESSELLATOROUTPUTPRIMITIVE
; dxv: Invalid Tessellator Output Primitive
!5 = !{void ()* @patch, i32 3, i32 3, i32 2, i32 1, i32 0, float 64.0}
