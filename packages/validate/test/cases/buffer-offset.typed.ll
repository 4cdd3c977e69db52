; shader: pixel
; rule: INSTR.COORDINATECOUNTFORRAWTYPEDBUF
; dxv: raw/typed buffer offset must
  %item = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %buffer, i32 0, i32 4)
