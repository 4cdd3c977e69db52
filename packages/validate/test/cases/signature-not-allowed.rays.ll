; shader: library
; rule: SM.RAYSHADERSIGNATURES
; dxv: should not have any
!3 = !{void ()* @main, !"main", !6, null, !4}
!6 = !{!7, null, null}
!7 = !{!10}
!10 = !{i32 0, !"UV", i8 9, i8 0, !40, i8 2, i32 1, i8 2, i32 0, i8 0, null}
!40 = !{i32 0}
