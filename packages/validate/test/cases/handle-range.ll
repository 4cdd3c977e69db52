; shader: pixel
; rule: INSTR.OPCONSTRANGE
; dxv: Constant values must be
  %other = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 3, i32 3, i1 false)
