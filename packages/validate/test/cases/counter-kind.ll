; shader: pixel
; rule: SM.COUNTERONLYONSTRUCTBUF
; dxv: valid only on structured
!62 = !{i32 0, %Color* undef, !"image", i32 0, i32 0, i32 1, i32 2, i1 false, i1 true, i1 false, !70}
