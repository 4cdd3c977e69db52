; shader: mesh
; rule: SM.CONSTANTINTERPMODE
; dxv: should be constant
!30 = !{i32 0, !"SHADE", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 0, null}
