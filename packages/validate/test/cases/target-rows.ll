; shader: pixel
; rule: SM.NOPSOUTPUTIDX
; dxv: Pixel shader output registers
!20 = !{i32 0, !"SV_Target", i8 9, i8 16, !42, i8 0, i32 2, i8 1, i32 0, i8 0, null}
