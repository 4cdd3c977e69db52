; shader: pixel
; rule: SM.INVALIDRESOURCECOMPTYPE
; dxv: Invalid resource return type
!70 = !{i32 0, i32 0}
