; shader: compute
; rule: INSTR.ATOMICCONST
; dxv: Constant destination to atomic
@total = addrspace(3) constant i32 0
  %old = atomicrmw add i32 addrspace(3)* @total, i32 1 seq_cst
