; shader: compute
; rule: DECL.DXILFNEXTERN
; dxv: not a DXIL function
  call void @helper()
declare void @helper()
