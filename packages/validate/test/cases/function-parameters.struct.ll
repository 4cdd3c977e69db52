; shader: compute
; rule: DECL.FNFLATTENPARAM
; dxv: is a struct type
%Pair = type { i32, i32 }
define internal void @helper(%Pair* %pair) {
  ret void
}
