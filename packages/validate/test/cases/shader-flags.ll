; shader: compute
; rule: META.FLAGSUSAGE
; dxv: Flags must match usage
  %wide = fpext float %x to double
