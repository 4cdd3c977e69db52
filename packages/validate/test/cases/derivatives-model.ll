; shader: compute
; rule: SM.INCOMPATIBLEDERIVINCOMPUTESHADERMODEL
; dxv: in compute-model shader, which
  %slope = call float @dx.op.unary.f32(i32 83, float %x)
