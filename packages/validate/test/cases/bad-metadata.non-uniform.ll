; shader: library
; rule: META.VALUERANGE
; dxv: Metadata value must be
  %slots = alloca [2 x i32], align 4
  %slot = getelementptr [2 x i32], [2 x i32]* %slots, i32 0, i32 %n, !dx.nonuniform !80
!80 = !{i32 2}
