; shader: pixel
; rule: INSTR.EVALINTERPOLATIONMODE
; dxv: used with eval_* instruction
!11 = !{i32 1, !"FOG", i8 9, i8 0, !40, i8 1, i32 1, i8 1, i32 1, i8 0, null}
  %fog = call float @dx.op.evalCentroid.f32(i32 89, i32 1, i32 0, i8 0)
