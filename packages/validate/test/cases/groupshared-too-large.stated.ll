; shader: compute
; rule: SM.EXPLICITTGSMSIZEONENTRY
; dxv: refuses
@tile = addrspace(3) global [64 x i32] undef
  %slot = getelementptr [64 x i32], [64 x i32] addrspace(3)* @tile, i32 0, i32 %n
!4 = !{i32 4, !5, i32 24, i32 128}
