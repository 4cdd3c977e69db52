; shader: pixel
; rule: SM.PSTARGETCOL0
; dxv: SV_Target packed location must
!20 = !{i32 0, !"SV_Target", i8 9, i8 16, !40, i8 0, i32 1, i8 1, i32 0, i8 1, null}
