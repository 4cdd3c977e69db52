; A hull shader for triangles.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @patch() {
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 1.0)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 1, i8 0, float 1.0)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 2, i8 0, float 1.0)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 1, i32 0, i8 0, float 1.0)
  ret void
}

define void @main() {
entry:
  ; the code of a case goes here
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 1.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float 1.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float 1.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.0)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}

!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 9}
!2 = !{!"hs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", !6, null, !4}
!4 = !{i32 3, !5}
!5 = !{void ()* @patch, i32 3, i32 3, i32 2, i32 1, i32 3, float 64.0}
!6 = !{!7, !8, !9}
!7 = !{!10}
!8 = !{!20}
!10 = !{i32 0, !"SIZE", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 0, null}
!20 = !{i32 0, !"SV_Position", i8 9, i8 3, !40, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!9 = !{!30, !31}
!30 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !43, i8 0, i32 3, i8 1, i32 0, i8 3, null}
!31 = !{i32 1, !"SV_InsideTessFactor", i8 9, i8 26, !40, i8 0, i32 1, i8 1, i32 3, i8 0, null}
!40 = !{i32 0}
!43 = !{i32 0, i32 1, i32 2}
!dx.viewIdState = !{!49}
!49 = !{[5 x i32] [i32 1, i32 4, i32 0, i32 13, i32 0]}
