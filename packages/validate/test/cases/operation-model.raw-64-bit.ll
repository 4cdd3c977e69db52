; shader: pixel
; rule: SM.64BITRAWBUFFERLOADSTORE
; dxv: i64/f64 rawBufferLoad/Store overloads are
!0 = !{i32 1, i32 2}
!2 = !{!"ps", i32 6, i32 2}
  %wide = call %dx.types.ResRet.i64 @dx.op.rawBufferLoad.i64(i32 139, %dx.types.Handle %list, i32 0, i32 0, i8 1, i32 8)
