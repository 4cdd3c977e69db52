; shader: hull
; rule: SM.UNDEFINEDOUTPUT
; dxv: all elements of output
; without: i32 106, i32 1,
