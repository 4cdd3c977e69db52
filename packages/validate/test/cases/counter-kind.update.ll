; shader: pixel
; rule: SM.COUNTERONLYONSTRUCTBUF
; dxv: valid only on structured
  %index = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %image, i8 1)
