; shader: library
; rule: INSTR.BARRIERFLAGINVALID
; dxv: flags on DXIL operation
  call void @dx.op.barrierByMemoryType(i32 244, i32 17, i32 4)
