; shader: pixel
; rule: SM.RESOURCERANGEOVERLAP
; dxv: overlap with other resource
!60 = !{i32 0, [2 x %Color]* undef, !"texture", i32 0, i32 0, i32 2, i32 2, i32 0, !70}
