; shader: compute
; rule: FLOW.FUNCTIONCALL
; dxv: with parameter is not
define void @other(i32 %value) {
  ret void
}
!3 = !{void (i32)* @other, !"other", null, null, !4}
