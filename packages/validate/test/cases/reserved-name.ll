; shader: library
; rule: DECL.DXILNSRESERVED
; dxv: accepts
define void @dx.helper() {
  ret void
}
