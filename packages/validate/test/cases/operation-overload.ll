; shader: compute
; rule: INSTR.OLOAD
; dxv: DXIL intrinsic overload must
  %sine = call i32 @dx.op.unary.i32(i32 13, i32 %n)
