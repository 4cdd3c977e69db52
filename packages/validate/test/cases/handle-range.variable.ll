; shader: pixel
; rule: INSTR.CREATEHANDLEIMMRANGEID
; dxv: must be in-range
  %other = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 %n, i32 0, i1 false)
