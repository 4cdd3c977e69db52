; shader: pixel
; rule: INSTR.RESOURCEKINDFORGETDIM
; dxv: Invalid resource kind on
  %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %sampler, i32 0)
