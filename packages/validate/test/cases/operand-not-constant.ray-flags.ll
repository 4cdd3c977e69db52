; shader: library
; rule: DECL.ALLOCATERAYQUERYFLAGSARECONST
; dxv: constRayFlags argument of AllocateRayQuery
  %query = call i32 @dx.op.allocateRayQuery(i32 178, i32 %n)
