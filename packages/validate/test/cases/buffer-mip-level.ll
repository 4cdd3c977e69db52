; shader: pixel
; rule: INSTR.MIPLEVELFORGETDIMENSION
; dxv: Use mip level on
  %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %buffer, i32 0)
