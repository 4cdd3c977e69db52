; shader: library
; rule: INSTR.PARAMMULTIPLE
; dxv: must be a multiple of
  %word = call i32 @dx.op.hitObject_LoadLocalRootTableConstant(i32 288, %dx.types.HitObject %hit, i32 6)
