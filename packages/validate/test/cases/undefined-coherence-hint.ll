; shader: library
; rule: INSTR.MAYREORDERTHREADUNDEFCOHERENCEHINTPARAM
; dxv: Use of undef coherence
  call void @dx.op.maybeReorderThread(i32 268, %dx.types.HitObject %hit, i32 undef, i32 4)
