; shader: compute
; rule: INSTR.INBOUNDSACCESS
; dxv: Access to out-of-bounds memory
  %slots = alloca [0 x i32], align 4
  %slot = getelementptr inbounds [0 x i32], [0 x i32]* %slots, i32 0, i32 0
