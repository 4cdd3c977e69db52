; shader: pixel
; rule: INSTR.OPCONSTRANGE
; dxv: Constant values must be
  %other = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 5, i1 false)
