; shader: pixel
; rule: INSTR.CANNOTPULLPOSITION
; dxv: does not support pull-model
!11 = !{i32 1, !"SV_Position", i8 9, i8 3, !40, i8 4, i32 1, i8 4, i32 1, i8 0, null}
  %place = call float @dx.op.evalCentroid.f32(i32 89, i32 1, i32 0, i8 0)
