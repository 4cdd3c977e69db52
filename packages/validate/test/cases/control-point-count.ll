; shader: hull
; rule: SM.HSINPUTCONTROLPOINTCOUNTRANGE
; dxv: HS input control point count must
!5 = !{void ()* @patch, i32 33, i32 3, i32 2, i32 1, i32 3, float 64.0}
