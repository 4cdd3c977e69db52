; shader: mesh
; rule: INSTR.MISSINGSETMESHOUTPUTCOUNTS
; dxv: Missing SetMeshOutputCounts call
; without: setMeshOutputCounts
