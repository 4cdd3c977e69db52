; shader: compute
; rule: INSTR.STRUCTBITCAST
; dxv: Bitcast on struct types
%Single = type { i32 }
  %slot = alloca i32, align 4
  %single = bitcast i32* %slot to %Single*
