; shader: compute
; rule: BITCODE.VALID
; dxv: refuses
@total = addrspace(3) global float undef
  %old = cmpxchg float addrspace(3)* @total, float 0.0, float %x seq_cst seq_cst
