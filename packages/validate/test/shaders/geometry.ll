; A geometry shader that takes a triangle and emits a strip.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
entry:
  ; the code of a case goes here
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 1.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float 1.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float 1.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.0)
  call void @dx.op.emitStream(i32 97, i8 0)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}

!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 9}
!2 = !{!"gs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", !6, null, !4}
!4 = !{i32 1, !5}
!5 = !{i32 3, i32 3, i32 1, i32 5, i32 1}
!6 = !{!7, !8, null}
!7 = !{!10}
!8 = !{!20}
!10 = !{i32 0, !"SIZE", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 0, null}
!20 = !{i32 0, !"SV_Position", i8 9, i8 3, !40, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!40 = !{i32 0}
!dx.viewIdState = !{!49}
!49 = !{[6 x i32] [i32 1, i32 4, i32 0, i32 0, i32 0, i32 0]}
