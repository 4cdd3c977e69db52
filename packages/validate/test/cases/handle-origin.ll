; shader: pixel
; rule: INSTR.HANDLENOTFROMCREATEHANDLE
; dxv: Resource handle should returned
  %either = select i1 %test, %dx.types.Handle %texture, %dx.types.Handle %image
  %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %either, i32 0)
