; shader: pixel
; rule: META.TEXTURETYPE
; dxv: elements of typed buffers
%Color = type { <4 x double> }
