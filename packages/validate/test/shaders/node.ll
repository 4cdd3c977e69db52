; A library with a broadcasting node.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
entry:
  %port = call %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32 247, i32 0)
  %output = call %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32 249, %dx.types.NodeHandle %port, %dx.types.NodeInfo { i32 6, i32 4 })
  ; the code of a case goes here
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!9, !3}

!0 = !{i32 1, i32 8}
!1 = !{i32 1, i32 9}
!2 = !{!"lib", i32 6, i32 8}
!3 = !{void ()* @main, !"main", null, null, !4}
!4 = !{i32 8, i32 15, i32 13, i32 1, i32 15, !11, i32 18, !5, i32 20, !7, i32 21, !8, i32 4, !5}
!5 = !{i32 1, i32 1, i32 1}
!7 = !{!10}
!8 = !{!20}
!9 = !{null, !"", null, null, null}
!10 = !{i32 1, i32 97, i32 2, !12}
!11 = !{!"main", i32 0}
!12 = !{i32 0, i32 4, i32 2, i32 4}
!20 = !{i32 1, i32 6, i32 2, !12, i32 3, i32 4, i32 0, !21}
!21 = !{!"next", i32 0}
