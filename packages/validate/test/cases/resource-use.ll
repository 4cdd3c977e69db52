; shader: library
; rule: INSTR.RESOURCEUSER
; dxv: Resource should only be
; without: %hit =
!0 = !{i32 1, i32 3}
!2 = !{!"lib", i32 6, i32 3}
%Raw = type { i32 }
@data = external constant %Raw
!9 = !{null, !"", null, !50, !80}
!dx.resources = !{!50}
!50 = !{!51, null, null, null}
!51 = !{!60}
!60 = !{i32 0, %Raw* @data, !"data", i32 0, i32 0, i32 1, i32 11, i32 0, null}
!80 = !{i32 0, i64 16}
  %same = icmp eq %Raw* @data, null
