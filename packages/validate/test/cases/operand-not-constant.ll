; shader: pixel
; rule: INSTR.OPCONST
; dxv: must be an immediate
  %input = call float @dx.op.loadInput.f32(i32 4, i32 %n, i32 0, i8 0, i32 undef)
