; shader: compute
; rule: INSTR.BARRIERMODENOMEMORY
; dxv: sync must include some
  call void @dx.op.barrier(i32 80, i32 1)
