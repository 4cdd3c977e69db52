; shader: pixel
; rule: INSTR.RESOURCEKINDFORCALCLOD
; dxv: lod requires resource declared
  %level = call float @dx.op.calculateLOD.f32(i32 81, %dx.types.Handle %buffer, %dx.types.Handle %sampler, float %x, float undef, float undef, i1 true)
