; shader: compute
; rule: TYPES.NOVECTOR
; dxv: Vector type
  %slot = alloca <4 x float>, align 4
