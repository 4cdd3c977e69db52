; shader: vertex
; rule: INSTR.SIGNATUREOPERATIONNOTINENTRY
; dxv: Dxil operation for input
  call void @helper()
define internal void @helper() {
  %input = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)
  ret void
}
