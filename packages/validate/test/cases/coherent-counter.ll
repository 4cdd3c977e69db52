; shader: pixel
; rule: META.COHERENCENOTONAPPENDCONSUME
; dxv: coherent cannot be used
!63 = !{i32 1, %Color* undef, !"list", i32 0, i32 1, i32 1, i32 12, i1 true, i1 true, i1 false, !71}
