; shader: compute
; rule: DECL.FNATTRIBUTE
; dxv: contains invalid attribute
  call void @helper()
define internal void @helper() "speed"="high" {
  ret void
}
