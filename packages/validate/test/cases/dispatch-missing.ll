; shader: amplification
; rule: INSTR.NOTONCEDISPATCHMESH
; dxv: DispatchMesh must be called
; without: dispatchMesh
