; shader: compute
; rule: INSTR.HANDLENOTFROMCREATEHANDLE
; dxv: Resource handle should returned
!0 = !{i32 1, i32 6}
!2 = !{!"cs", i32 6, i32 6}
  %image = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
  %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %image, i32 0)
