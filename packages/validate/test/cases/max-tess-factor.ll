; shader: hull
; rule: META.MAXTESSFACTOR
; dxv: Hull Shader MaxTessFactor must
!5 = !{void ()* @patch, i32 3, i32 3, i32 2, i32 1, i32 3, float 65.0}
