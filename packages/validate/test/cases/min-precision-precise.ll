; shader: compute
; rule: INSTR.MINPRECISIONNOTPRECISE
; dxv: Instructions marked precise may
  %small = fptrunc float %x to half
  %size = call half @dx.op.unary.f16(i32 6, half %small), !dx.precise !80
!4 = !{i32 0, i64 32, i32 4, !5}
!80 = !{i32 1}
