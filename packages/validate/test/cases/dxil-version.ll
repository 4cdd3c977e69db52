; shader: compute
; rule: SM.DXILVERSION
; dxv: Shader model requires Dxil
!2 = !{!"cs", i32 6, i32 2}
