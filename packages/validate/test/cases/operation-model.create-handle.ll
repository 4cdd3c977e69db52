; shader: pixel
; rule: SM.OPCODEININVALIDFUNCTION
; dxv: only be used in
!0 = !{i32 1, i32 6}
!2 = !{!"ps", i32 6, i32 6}
