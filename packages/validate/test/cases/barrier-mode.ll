; shader: compute
; rule: INSTR.BARRIERMODEUSELESSUGROUP
; dxv: sync can't specify both
  call void @dx.op.barrier(i32 80, i32 6)
