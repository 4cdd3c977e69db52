; shader: pixel
; rule: INSTR.CBUFFEROUTOFBOUND
; dxv: Cbuffer access out of
  %row = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %constants, i32 3)
