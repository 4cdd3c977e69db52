; shader: hull
; rule: SM.HULLPASSTHRUCONTROLPOINTCOUNTMATCH
; dxv: refuses
; without: storeOutput
!3 = !{null, !"main", !6, null, !4}
!5 = !{void ()* @patch, i32 3, i32 4, i32 2, i32 1, i32 3, float 64.0}
