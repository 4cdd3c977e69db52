; shader: pixel
; rule: META.SEMANTICSHOULDNOTBEALLOCATED
; dxv: should have a packing
!20 = !{i32 0, !"SV_Depth", i8 9, i8 17, !40, i8 0, i32 1, i8 1, i32 0, i8 0, null}
