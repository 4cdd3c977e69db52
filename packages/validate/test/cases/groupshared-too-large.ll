; shader: compute
; rule: SM.MAXTGSMSIZEONENTRY
; dxv: Total Thread Group Shared Memory used by
@tile = addrspace(3) global [8193 x i32] undef
  %slot = getelementptr [8193 x i32], [8193 x i32] addrspace(3)* @tile, i32 0, i32 %n
