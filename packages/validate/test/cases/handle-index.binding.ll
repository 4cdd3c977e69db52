; shader: compute
; rule: INSTR.OPCONSTRANGE
; dxv: Constant values must be
!0 = !{i32 1, i32 6}
!2 = !{!"cs", i32 6, i32 6}
  %other = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 3, i32 0, i8 0 }, i32 5, i1 false)
