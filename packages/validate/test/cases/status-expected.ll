; shader: pixel
; rule: INSTR.CHECKACCESSFULLYMAPPED
; dxv: CheckAccessFullyMapped should only be
  %mapped = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %n)
