; shader: hull
; rule: META.TESSELLATORPARTITION
; dxv: Invalid Tessellator Partitioning specified
!5 = !{void ()* @patch, i32 3, i32 3, i32 2, i32 0, i32 3, float 64.0}
