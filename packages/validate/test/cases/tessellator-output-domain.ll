; shader: hull
; rule: SM.TRIOUTPUTPRIMITIVEMISMATCH
; dxv: Shader declared with Tri
!5 = !{void ()* @patch, i32 3, i32 3, i32 2, i32 1, i32 2, float 64.0}
