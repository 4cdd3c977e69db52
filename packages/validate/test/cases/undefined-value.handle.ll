; shader: pixel
; rule: INSTR.NOREADINGUNINITIALIZED
; dxv: Instructions should not read
  %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle undef, i32 0)
