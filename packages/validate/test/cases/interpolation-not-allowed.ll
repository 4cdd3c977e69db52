; shader: vertex
; rule: SM.NOINTERPMODE
; dxv: is set but should
!10 = !{i32 0, !"WEIGHT", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 0, null}
