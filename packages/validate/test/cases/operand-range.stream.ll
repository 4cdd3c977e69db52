; shader: geometry
; rule: INSTR.OPERANDRANGE
; dxv: between
  call void @dx.op.cutStream(i32 98, i8 1)
