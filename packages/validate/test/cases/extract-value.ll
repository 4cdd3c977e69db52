; shader: compute
; rule: INSTR.EXTRACTVALUE
; dxv: ExtractValue should only be
  %first = extractvalue { i32, i32 } { i32 1, i32 2 }, 0
