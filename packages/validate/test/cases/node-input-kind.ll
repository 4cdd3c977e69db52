; shader: node
; rule: DECL.NODELAUNCHINPUTTYPE
; dxv: has incompatible input record
!10 = !{i32 1, i32 33, i32 2, !12}
