; shader: vertex
; rule: SM.PATCHCONSTANTONLYFORHSDS
; dxv: is invalid as vs PatchConstant
!6 = !{!7, !8, !7}
