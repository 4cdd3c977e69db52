; shader: pixel
; rule: SM.PSCOVERAGEANDINNERCOVERAGE
; dxv: InnerCoverage and Coverage are
  %outer = call i32 @dx.op.coverage.i32(i32 91)
  %inner = call i32 @dx.op.innerCoverage.i32(i32 92)
