; shader: pixel
; rule: SM.PSOUTPUTSEMANTIC
; dxv: Pixel Shader allows output
!20 = !{i32 0, !"COLOR", i8 9, i8 0, !40, i8 0, i32 1, i8 1, i32 0, i8 0, null}
