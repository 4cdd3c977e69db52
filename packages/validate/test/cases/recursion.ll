; shader: compute
; rule: FLOW.NORECURSION
; dxv: Recursion is not permitted
  call void @main()
