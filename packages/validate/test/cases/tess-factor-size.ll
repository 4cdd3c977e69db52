; shader: domain
; rule: SM.TESSFACTORSIZEMATCHDOMAIN
; dxv: TessFactor rows, columns
; rule: SM.INSIDETESSFACTORSIZEMATCHDOMAIN
; dxv: InsideTessFactor rows, columns
!5 = !{i32 3, i32 3}
