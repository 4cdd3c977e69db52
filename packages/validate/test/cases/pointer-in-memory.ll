; shader: compute
; rule: TYPES.NOPTRTOPTR
; dxv: Pointers to pointers, or
%Link = type { float* }
  %link = alloca %Link, align 4
