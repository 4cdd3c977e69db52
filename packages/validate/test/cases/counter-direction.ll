; shader: pixel
; rule: INSTR.ONLYONEALLOCCONSUME
; dxv: RWStructuredBuffers may increment or
  %up = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %list, i8 1)
  %down = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %list, i8 -1)
