; shader: pixel
; rule: INSTR.STATUS
; dxv: accepts
  %item = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %buffer, i32 0, i32 undef)
  %status = extractvalue %dx.types.ResRet.f32 %item, 4
  %sum = add i32 %status, 1
