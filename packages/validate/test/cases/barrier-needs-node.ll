; shader: library
; rule: INSTR.BARRIERREQUIRESNODE
; dxv: sync in a non-Node
  call void @dx.op.barrierByMemoryType(i32 244, i32 4, i32 4)
