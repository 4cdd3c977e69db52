; shader: vertex
; rule: SM.UNDEFINEDOUTPUT
; dxv: all elements of output
; rule: SM.COMPLETEPOSITION
; dxv: all elements of SV_Position
; without: i8 3, float 1.0
