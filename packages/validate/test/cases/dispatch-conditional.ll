; shader: amplification
; rule: INSTR.NONDOMINATINGDISPATCHMESH
; dxv: Non-Dominating DispatchMesh call
  br i1 true, label %leave, label %next
leave:
  ret void
next:
