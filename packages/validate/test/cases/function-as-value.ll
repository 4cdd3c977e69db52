; shader: library
; rule: DECL.FNISCALLED
; dxv: is used for something
  %same = icmp eq void ()* @helper, @main
declare void @helper()
