; shader: compute
; rule: INSTR.TGSMRACECOND
; dxv: accepts
@winner = addrspace(3) global i32 undef
  store i32 %n, i32 addrspace(3)* @winner, align 4
