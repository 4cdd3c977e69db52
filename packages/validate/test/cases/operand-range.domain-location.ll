; shader: domain
; rule: SM.DOMAINLOCATIONIDXOOB
; dxv: DomainLocation component index out
  %fourth = call float @dx.op.domainLocation.f32(i32 105, i8 3)
