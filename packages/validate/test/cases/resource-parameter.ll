; shader: library
; rule: DECL.RESOURCEINFNSIG
; dxv: uses resource in function
%struct.ByteAddressBuffer = type { i32 }
define void @helper(%struct.ByteAddressBuffer* %data) {
  ret void
}
