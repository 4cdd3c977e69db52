; shader: compute
; rule: SM.THREADGROUPCHANNELRANGE
; dxv: Declared Thread Group
!5 = !{i32 1, i32 1, i32 65}
