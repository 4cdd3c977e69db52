; shader: compute
; rule: INSTR.INBOUNDSACCESS
; dxv: Access to out-of-bounds memory
  %slots = alloca [2 x i32], align 4
  %slot = getelementptr inbounds [2 x i32], [2 x i32]* %slots, i32 0, i32 2
