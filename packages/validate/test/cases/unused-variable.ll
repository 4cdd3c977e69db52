; shader: compute
; rule: DECL.USEDINTERNAL
; dxv: Internal declaration
@scale = internal global float 1.0
