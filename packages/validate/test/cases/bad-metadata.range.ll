; shader: compute
; rule: BITCODE.VALID
; dxv: Module bitcode is invalid
  %sum = add i32 %n, 1, !range !80
!80 = !{i32 0, i32 8}
