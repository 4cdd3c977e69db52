; shader: vertex
; rule: INSTR.BARRIERMODEFORNONCS
; dxv: sync in a non-Compute/Amplification/Mesh/Node
; rule: SM.INCOMPATIBLEREQUIRESGROUP
; dxv: Function requires a visible
  call void @dx.op.barrier(i32 80, i32 9)
