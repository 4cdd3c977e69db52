; shader: compute
; rule: TYPES.DEFINED
; dxv: is not defined on
@table = internal global void ()* null
  %entry.point = load void ()*, void ()** @table, align 4
