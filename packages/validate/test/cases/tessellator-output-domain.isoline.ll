; shader: hull
; rule: SM.ISOLINEOUTPUTPRIMITIVEMISMATCH
; dxv: Shader declared with IsoLine
!5 = !{void ()* @patch, i32 3, i32 3, i32 1, i32 1, i32 3, float 64.0}
