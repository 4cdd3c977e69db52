; shader: library
; rule: DECL.ALLOCATERAYQUERY2FLAGSARECONST
; dxv: constRayFlags and RayQueryFlags arguments
  %query = call i32 @dx.op.allocateRayQuery2(i32 258, i32 0, i32 %n)
