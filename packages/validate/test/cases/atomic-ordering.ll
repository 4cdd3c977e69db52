; shader: compute
; rule: BITCODE.VALID
; dxv: refuses
@total = addrspace(3) global i32 undef
  %old = cmpxchg i32 addrspace(3)* @total, i32 0, i32 1 monotonic seq_cst
