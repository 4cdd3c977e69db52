; shader: pixel
; rule: SM.INVALIDTEXTUREKINDONUAV
; dxv: TextureCube[Array] resources are not
!62 = !{i32 0, %Color* undef, !"image", i32 0, i32 0, i32 1, i32 5, i1 false, i1 false, i1 false, !70}
