; shader: compute
; rule: META.REQUIRED
; dxv: refuses
; without: !dx.shaderModel
