; shader: library
; rule: INSTR.UNDEFHITOBJECT
; dxv: HitObject is undef
  call void @dx.op.maybeReorderThread(i32 268, %dx.types.HitObject undef, i32 0, i32 0)
