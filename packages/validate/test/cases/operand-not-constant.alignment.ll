; shader: pixel
; rule: INSTR.CONSTALIGNFORRAWBUF
; dxv: Raw Buffer alignment value
!0 = !{i32 1, i32 2}
!2 = !{!"ps", i32 6, i32 2}
  %item = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %list, i32 0, i32 0, i8 1, i32 %n)
