; shader: library
; rule: SM.OPCODE
; dxv: not valid in shader
define void @helper() {
  call void @dx.op.discard(i32 82, i1 true)
  ret void
}
