; shader: pixel
; rule: INSTR.COORDINATECOUNTFORSTRUCTBUF
; dxv: structured buffer requires defined
  %item = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %list, i32 0, i32 undef)
