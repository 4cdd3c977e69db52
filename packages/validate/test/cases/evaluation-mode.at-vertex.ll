; shader: pixel
; rule: INSTR.ATTRIBUTEATVERTEXNOINTERPOLATION
; dxv: must have nointerpolation mode
!0 = !{i32 1, i32 1}
!2 = !{!"ps", i32 6, i32 1}
  %fog = call float @dx.op.attributeAtVertex.f32(i32 137, i32 1, i32 0, i8 0, i8 0)
