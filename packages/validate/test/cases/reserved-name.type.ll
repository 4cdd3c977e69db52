; shader: compute
; rule: DECL.DXILNSRESERVED
; dxv: uses a reserved prefix
%dx.Pair = type { i32, i32 }
  %pair = alloca %dx.Pair, align 4
