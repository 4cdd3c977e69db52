; shader: pixel
; rule: SM.TGSMUNSUPPORTED
; dxv: Group Shared Memory not
@total = addrspace(3) global i32 undef
  %sum = load i32, i32 addrspace(3)* @total, align 4
