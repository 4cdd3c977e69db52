; shader: pixel
; rule: INSTR.CBUFFERCLASSFORCBUFFERHANDLE
; dxv: Expect Cbuffer for CBufferLoad
  %row = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %buffer, i32 0)
