; shader: hull
; rule: SM.OUTPUTCONTROLPOINTCOUNTRANGE
; dxv: output control point count must
!5 = !{void ()* @patch, i32 3, i32 33, i32 2, i32 1, i32 3, float 64.0}
