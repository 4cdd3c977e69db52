; shader: geometry
; rule: SM.MULTISTREAMMUSTBEPOINT
; dxv: Multiple GS output streams
!5 = !{i32 3, i32 3, i32 3, i32 5, i32 1}
!8 = !{!20, !21}
!21 = !{i32 1, !"AGE", i8 9, i8 0, !40, i8 2, i32 1, i8 1, i32 0, i8 0, !80}
!80 = !{i32 0, i32 1}
