; shader: pixel
; rule: INSTR.BUFFERUPDATECOUNTERONRESHASCOUNTER
; dxv: BufferUpdateCounter valid only when
!63 = !{i32 1, %Color* undef, !"list", i32 0, i32 1, i32 1, i32 12, i1 false, i1 false, i1 false, !71}
  %index = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %list, i8 1)
