; shader: compute
; rule: BITCODE.VALID
; dxv: Module bitcode is invalid
declare internal void @helper()
