; shader: domain
; rule: SM.DSINPUTCONTROLPOINTCOUNTRANGE
; dxv: DS input control point
!5 = !{i32 2, i32 33}
