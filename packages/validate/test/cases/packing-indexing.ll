; shader: pixel
; rule: META.SIGNATUREINDEXCONFLICT
; dxv: has an indexing conflict
!10 = !{i32 0, !"UV", i8 9, i8 0, !42, i8 1, i32 2, i8 2, i32 0, i8 0, null}
!11 = !{i32 1, !"SV_PrimitiveID", i8 5, i8 10, !40, i8 1, i32 1, i8 1, i32 0, i8 3, null}
