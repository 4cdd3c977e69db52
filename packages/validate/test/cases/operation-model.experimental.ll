; shader: compute
; rule: INSTR.EXPDXILOPCODEREQUIRESEXPSM
; dxv: Use of experimental DXILOpCode
  call void @dx.op.nop(i32 -2147483648)
