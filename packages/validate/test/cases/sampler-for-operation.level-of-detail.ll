; shader: pixel
; rule: INSTR.SAMPLERMODEFORLOD
; dxv: lod instruction requires sampler
  %level = call float @dx.op.calculateLOD.f32(i32 81, %dx.types.Handle %texture, %dx.types.Handle %comparer, float %x, float %x, float undef, i1 true)
