; shader: compute
; rule: META.TARGET
; dxv: Unknown target triple
target triple = "x86_64-pc-linux"
