; shader: compute
; rule: TYPES.NOMULTIDIM
; dxv: Only one dimension allowed
  %grid = alloca [2 x [2 x float]], align 4
