; shader: node
; rule: INSTR.NODERECORDHANDLEUSEAFTERCOMPLETE
; dxv: Invalid use of completed
  %new = call %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32 238, %dx.types.NodeHandle %output, i32 1, i1 true)
  %records = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %new, %dx.types.NodeRecordInfo { i32 38, i32 4 })
  call void @dx.op.outputComplete(i32 241, %dx.types.NodeRecordHandle %records)
  call void @dx.op.outputComplete(i32 241, %dx.types.NodeRecordHandle %records)
