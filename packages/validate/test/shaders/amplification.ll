; An amplification shader.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%Payload = type { i32, float }

define void @main() {
entry:
  %payload = alloca %Payload, align 4
  ; the code of a case goes here
  call void @dx.op.dispatchMesh.Payload(i32 173, i32 1, i32 1, i32 1, %Payload* %payload)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}

!0 = !{i32 1, i32 5}
!1 = !{i32 1, i32 9}
!2 = !{!"as", i32 6, i32 5}
!3 = !{void ()* @main, !"main", null, null, !4}
!4 = !{i32 10, !5}
!5 = !{!12, i32 8}
!12 = !{i32 32, i32 1, i32 1}
