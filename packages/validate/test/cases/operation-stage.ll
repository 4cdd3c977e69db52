; shader: compute
; rule: SM.OPCODE
; dxv: not valid in shader
; rule: SM.INCOMPATIBLESTAGE
; dxv: of the entry function
  call void @dx.op.discard(i32 82, i1 %test)
