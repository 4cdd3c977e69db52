; shader: pixel
; rule: SM.SAMPLECOUNTONLYON2DMS
; dxv: Only Texture2DMS/2DMSArray could has
!60 = !{i32 0, %Color* undef, !"texture", i32 0, i32 0, i32 1, i32 2, i32 4, !70}
