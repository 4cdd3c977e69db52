; shader: library
; rule: INSTR.RESOURCEKINDFORTRACERAY
; dxv: TraceRay should only use
  %payload = alloca %Payload, align 4
  %heap = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
  %texture = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %heap, %dx.types.ResourceProperties { i32 2, i32 1033 })
!9 = !{null, !"", null, null, !80}
!80 = !{i32 0, i64 1073741824}
  %traced = call %dx.types.HitObject @dx.op.hitObject_TraceRay.Payload(i32 262, %dx.types.Handle %texture, i32 0, i32 255, i32 0, i32 1, i32 0, float 0.0, float 0.0, float 0.0, float 0.0, float 1.0, float 1.0, float 1.0, float 1.0, %Payload* %payload)
