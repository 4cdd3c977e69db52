; shader: compute
; rule: DECL.USEDEXTERNALFUNCTION
; dxv: External function
declare i32 @dx.op.groupId.i32(i32, i32) nounwind readnone
