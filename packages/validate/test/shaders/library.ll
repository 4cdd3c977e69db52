; A library with a ray generation shader.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%Payload = type { i32, float }

define void @main() {
entry:
  %hit = call %dx.types.HitObject @dx.op.hitObject_MakeNop(i32 266)
  %n = call i32 @dx.op.dispatchRaysIndex.i32(i32 145, i8 0)
  ; the code of a case goes here
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!9, !3}

!0 = !{i32 1, i32 9}
!1 = !{i32 1, i32 9}
!2 = !{!"lib", i32 6, i32 9}
!3 = !{void ()* @main, !"main", null, null, !4}
!4 = !{i32 8, i32 7}
!9 = !{null, !"", null, null, null}
