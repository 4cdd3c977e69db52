; shader: library
; rule: SM.INCOMPATIBLECALLINENTRY
; dxv: Entry function calls one
  call void @helper()
define void @helper() {
  %index = call i32 @dx.op.instanceIndex.i32(i32 142)
  ret void
}
