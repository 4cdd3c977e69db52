; shader: hull
; rule: SM.OPCODEININVALIDFUNCTION
; dxv: only be used in
  call void @dx.op.storePatchConstant.f32(i32 106, i32 1, i32 0, i8 0, float 2.0)
