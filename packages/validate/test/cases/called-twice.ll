; shader: mesh
; rule: INSTR.MULTIPLESETMESHOUTPUTCOUNTS
; dxv: SetMeshOUtputCounts cannot be called
  call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1)
