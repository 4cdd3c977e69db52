; shader: pixel
; rule: INSTR.ATOMICINTRINNONUAV
; dxv: Non-UAV destination to atomic
  %old = call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %buffer, i32 0, i32 0, i32 undef, i32 undef, i32 1)
