; shader: compute
; rule: SM.ROVONLYINPS
; dxv: RasterizerOrdered objects are only
%Word = type { i32 }
!3 = !{void ()* @main, !"main", null, !50, !4}
!dx.resources = !{!50}
!50 = !{null, !52, null, null}
!52 = !{!62}
!62 = !{i32 0, %Word* undef, !"words", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 true, null}
