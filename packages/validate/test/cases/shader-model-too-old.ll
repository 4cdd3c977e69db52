; shader: pixel
; rule: SM.INCOMPATIBLESHADERMODEL
; dxv: with the shader model
; rule: SM.INCOMPATIBLEOPERATION
; dxv: Entry function performs some
; without: !dx.viewIdState
!4 = !{i32 0, i64 2097168}
  %view = call i32 @dx.op.viewID.i32(i32 138)
