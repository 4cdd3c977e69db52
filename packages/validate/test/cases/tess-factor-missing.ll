; shader: hull
; rule: SM.TESSFACTORFORDOMAIN
; dxv: Required TessFactor for domain
!31 = !{i32 1, !"DENSITY", i8 9, i8 0, !40, i8 0, i32 1, i8 1, i32 3, i8 0, null}
