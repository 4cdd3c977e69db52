; A pixel shader with a resource of each common kind.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%Color = type { <4 x float> }
%Constants = type { <4 x float>, [2 x float] }
%Sampler = type { i32 }

define void @main() {
entry:
  %texture = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)
  %image = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %list = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %constants = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %sampler = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)
  %comparer = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 1, i32 1, i1 false)
  %x = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)
  %n = fptoui float %x to i32
  %test = icmp eq i32 %n, 0
  ; the code of a case goes here
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %x)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}

!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 9}
!2 = !{!"ps", i32 6, i32 0}
!3 = !{void ()* @main, !"main", !6, !50, !4}
!4 = !{i32 0, i64 16}
!6 = !{!7, !8, null}
!7 = !{!10, !11}
!8 = !{!20}
!10 = !{i32 0, !"UV", i8 9, i8 0, !40, i8 2, i32 1, i8 2, i32 0, i8 0, null}
!11 = !{i32 1, !"FOG", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 2, null}
!20 = !{i32 0, !"SV_Target", i8 9, i8 16, !40, i8 0, i32 1, i8 1, i32 0, i8 0, null}
!40 = !{i32 0}
!41 = !{i32 1}
!42 = !{i32 0, i32 1}
!dx.viewIdState = !{!49}
!49 = !{[5 x i32] [i32 3, i32 1, i32 1, i32 0, i32 0]}
!dx.resources = !{!50}
!50 = !{!51, !52, !53, !54}
!51 = !{!60, !61}
!52 = !{!62, !63}
!53 = !{!64}
!54 = !{!65, !66}
!60 = !{i32 0, %Color* undef, !"texture", i32 0, i32 0, i32 1, i32 2, i32 0, !70}
!61 = !{i32 1, %Color* undef, !"buffer", i32 0, i32 1, i32 1, i32 10, i32 0, !70}
!62 = !{i32 0, %Color* undef, !"image", i32 0, i32 0, i32 1, i32 2, i1 false, i1 false, i1 false, !70}
!63 = !{i32 1, %Color* undef, !"list", i32 0, i32 1, i32 1, i32 12, i1 false, i1 true, i1 false, !71}
!64 = !{i32 0, %Constants* undef, !"constants", i32 0, i32 0, i32 1, i32 36, null}
!65 = !{i32 0, %Sampler* undef, !"sampler", i32 0, i32 0, i32 1, i32 0, null}
!66 = !{i32 1, %Sampler* undef, !"comparer", i32 0, i32 1, i32 1, i32 1, null}
!70 = !{i32 0, i32 9}
!71 = !{i32 1, i32 16}
