; shader: compute
; rule: INSTR.NOGENERICPTRADDRSPACECAST
; dxv: Address space cast between
  %slot = alloca i32, align 4
  %far = addrspacecast i32* %slot to i32 addrspace(1)*
