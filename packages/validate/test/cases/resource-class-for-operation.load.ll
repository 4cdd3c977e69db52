; shader: pixel
; rule: INSTR.RESOURCECLASSFORLOAD
; dxv: load can only run
  %item = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %constants, i32 0, i32 undef)
