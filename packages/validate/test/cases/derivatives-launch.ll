; shader: node
; rule: SM.INCOMPATIBLEDERIVLAUNCH
; dxv: launch node shader uses
  %slope = call float @dx.op.unary.f32(i32 83, float 1.0)
!4 = !{i32 8, i32 15, i32 13, i32 3, i32 15, !11, i32 20, !7, i32 21, !8, i32 4, !5}
!10 = !{i32 1, i32 33, i32 2, !12}
