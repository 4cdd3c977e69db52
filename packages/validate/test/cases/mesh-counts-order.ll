; shader: mesh
; rule: INSTR.NONDOMINATINGSETMESHOUTPUTCOUNTS
; dxv: Non-Dominating SetMeshOutputCounts call
; without: setMeshOutputCounts
  br i1 true, label %then, label %next
then:
  call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1)
  br label %next
next:
