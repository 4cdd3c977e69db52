; shader: pixel
; rule: INSTR.DXILSTRUCTUSER
; dxv: Dxil struct types should
  %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %texture, i32 0)
  %either = select i1 %test, %dx.types.Dimensions %size, %dx.types.Dimensions %size
