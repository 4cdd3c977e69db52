; shader: compute
; rule: INSTR.ATOMICOPNONGROUPSHAREDORRECORD
; dxv: Non-groupshared or node record
  %slot = alloca i32, align 4
  %old = atomicrmw add i32* %slot, i32 1 seq_cst
