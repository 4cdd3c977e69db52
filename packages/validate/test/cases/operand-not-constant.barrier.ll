; shader: library
; rule: INSTR.BARRIERNONCONSTANTFLAGARGUMENT
; dxv: Memory type, access, or
  call void @dx.op.barrierByMemoryType(i32 244, i32 %n, i32 4)
