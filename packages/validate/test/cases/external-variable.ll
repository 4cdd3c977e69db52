; shader: compute
; rule: DECL.NOTUSEDEXTERNAL
; dxv: External declaration
@scale = external global float
  %factor = load float, float* @scale, align 4
