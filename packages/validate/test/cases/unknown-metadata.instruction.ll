; shader: compute
; rule: META.USED
; dxv: All metadata must be
  %sum = add i32 %n, 1, !my.note !5
