; A mesh shader.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%Payload = type { i32, float }

define void @main() {
entry:
  call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1)
  ; the code of a case goes here
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 0, i32 0, i8 0, float 1.0, i32 0)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 0, i32 0, i8 1, float 1.0, i32 0)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 0, i32 0, i8 2, float 1.0, i32 0)
  call void @dx.op.storeVertexOutput.f32(i32 171, i32 0, i32 0, i8 3, float 1.0, i32 0)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}

!0 = !{i32 1, i32 5}
!1 = !{i32 1, i32 9}
!2 = !{!"ms", i32 6, i32 5}
!3 = !{void ()* @main, !"main", !6, null, !4}
!4 = !{i32 9, !5}
!5 = !{!12, i32 3, i32 1, i32 2, i32 8}
!6 = !{null, !8, !9}
!8 = !{!20}
!9 = !{!30}
!12 = !{i32 32, i32 1, i32 1}
!20 = !{i32 0, !"SV_Position", i8 9, i8 3, !40, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!30 = !{i32 0, !"SHADE", i8 9, i8 0, !40, i8 1, i32 1, i8 1, i32 0, i8 0, null}
!40 = !{i32 0}
!dx.viewIdState = !{!49}
!49 = !{[3 x i32] [i32 0, i32 4, i32 1]}
