; shader: compute
; rule: INSTR.PTRBITCAST
; dxv: Pointer type bitcast must
  %slot = alloca i32, align 4
  %wide = bitcast i32* %slot to double*
