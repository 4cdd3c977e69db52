; shader: node
; rule: INSTR.SVCONFLICTINGLAUNCHMODE
; dxv: is not allowed in
!4 = !{i32 8, i32 15, i32 13, i32 3, i32 15, !11, i32 20, !7, i32 21, !8, i32 4, !5}
!10 = !{i32 1, i32 33, i32 2, !12}
  %group = call i32 @dx.op.groupId.i32(i32 94, i32 0)
