; shader: compute
; rule: SM.OPCODE
; dxv: not valid in shader
  %sum = call i32 @dx.op.dot4AddPacked.i32(i32 163, i32 0, i32 %n, i32 %n)
