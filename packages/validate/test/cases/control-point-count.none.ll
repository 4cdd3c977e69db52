; shader: hull
; rule: SM.ZEROHSINPUTCONTROLPOINTWITHINPUT
; dxv: When HS input control
!5 = !{void ()* @patch, i32 0, i32 3, i32 2, i32 1, i32 3, float 64.0}
