; shader: node
; rule: DECL.MULTIPLENODEINPUTS
; dxv: may not have more
!7 = !{!10, !10}
