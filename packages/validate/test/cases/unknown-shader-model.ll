; shader: compute
; rule: SM.NAME
; dxv: Unknown shader model
!2 = !{!"cs", i32 5, i32 0}
