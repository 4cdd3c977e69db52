; shader: compute
; rule: SM.INCOMPATIBLETHREADGROUPDIM
; dxv: ; derivatives require NumThreads
!0 = !{i32 1, i32 6}
!2 = !{!"cs", i32 6, i32 6}
!5 = !{i32 6, i32 1, i32 1}
  %slope = call float @dx.op.unary.f32(i32 83, float %x)
