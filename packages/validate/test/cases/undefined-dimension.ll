; shader: pixel
; rule: INSTR.UNDEFRESULTFORGETDIMENSION
; dxv: GetDimensions used undef dimension
  %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %texture, i32 0)
  %depth = extractvalue %dx.types.Dimensions %size, 2
