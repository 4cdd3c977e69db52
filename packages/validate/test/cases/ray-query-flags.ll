; shader: library
; rule: DECL.ALLOWOPACITYMICROMAPSEXPECTEDGIVENFORCEOMM2STATE
; dxv: RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS must be set
  %query = call i32 @dx.op.allocateRayQuery2(i32 258, i32 1024, i32 0)
