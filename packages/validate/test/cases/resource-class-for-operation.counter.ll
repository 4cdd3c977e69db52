; shader: pixel
; rule: INSTR.BUFFERUPDATECOUNTERONUAV
; dxv: valid only on UAV
  %index = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %buffer, i8 1)
