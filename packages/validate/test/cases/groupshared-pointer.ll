; shader: compute
; rule: INSTR.FAILTORESLOVETGSMPOINTER
; dxv: TGSM pointers must originate
@left = addrspace(3) global i32 undef
@right = addrspace(3) global i32 undef
  %either = select i1 %test, i32 addrspace(3)* @left, i32 addrspace(3)* @right
