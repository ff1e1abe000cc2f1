# The findings in XNNPACK of 2022 that docs/libraries.md lists.

- backend: [xnnpack, xnnpack-aarch64]
  reason: 'xnnpack-maxpool-dilated-overread: A dilated window stands in a pixel for its padding
    that may lie outside the window, or the input.'
  recorded:
    mismatch:
    - 2 of maxpool-one-axis/strides=3|2,dilations=2,threads=19
    - 2 of maxpool-wide-windows/KW=4|17,dtype=qs8
    - 4 of maxpool-windows/C=1,dilations=2x1,pads=4x5x4x5,dtype=f16|f32
    - 2 of maxpool-windows/H=4,strides=3x1|null,dilations=2x1,pads=4x5x4x5
    - 3 of maxpool-windows/KH=2,strides=null|1x2,dilations=1x3,fill=exact
    - 2 of maxpool-windows/KH=3,H=4,ceil_mode=1,dtype=f16|qs8,fill=random
    - 3 of maxpool-windows/W=5|18|6,dilations=1x3,pads=4x5x4x5
    overrun:
    - maxpool-auto-pad/KH=2,KW=3,H=1,W=9,C=1,strides=2x3,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=exact
    - 6 of maxpool-long-axes/H=1,dilations=2x2
    - maxpool-one-axis/K=2,W=9,C=1,strides=null,dilations=2,pads=3x3,ceil_mode=0,dtype=qs8,layout=nchw,threads=1,memory=padded,fill=exact
    - 4 of maxpool-wide-windows/KW=1|6,pads=7x15x8x16,memory=padded
    - 4 of maxpool-wide-windows/dilations=4x2,pads=7x15x8x16,fill=exact
    - 2 of maxpool-windows/H=1,W=9,dtype=f16
    - maxpool-windows/KH=1,KW=2,H=4,W=9,C=1,strides=3x1,dilations=1x3,pads=4x5x4x5,ceil_mode=1,dtype=f16,layout=nhwc,fill=exact
    - maxpool-windows/KH=3,KW=1,H=4,W=1,C=3,strides=1x2,dilations=2x2,pads=2x0x0x3,ceil_mode=1,dtype=f32,layout=nchw,fill=random
    - 2 of maxpool-windows/KW=1|3,C=3,strides=3x1,dilations=2x1,ceil_mode=1
    - 3 of maxpool-windows/KW=3,W=1|9|6,C=3,dilations=2x2
    - 5 of maxpool-windows/W=1|2|9|6,dilations=2x1,pads=4x5x4x5,fill=random
    - 3 of maxpool-windows/W=2,dilations=1x3,pads=4x5x4x5|null
    - 3 of maxpool-windows/W=2,pads=4x5x4x5,dtype=f32
    - 9 of maxpool-windows/W=5|9|18|6,dilations=2x2,pads=4x5x4x5
    - 4 of maxpool-windows/W=18,dilations=2x1,layout=nhwc,fill=exact
    - xnnpack-maxpool-dilated-overread/fill=random

- backend: [xnnpack, xnnpack-aarch64]
  reason: 'xnnpack-deconv-wide-pads: A strided deconvolution crashes in its set-up if the pads
    leave fewer outputs than the stride.'
  recorded:
    crash:
    - 2 of convtranspose-depthwise-windows/W=9,pads=0x1x2x0
    - 2 of convtranspose-one-axis/W=1,dtype=qs8
    - 2 of convtranspose-windows/KW=2,W=2,dilations=null
    - 2 of xnnpack-deconv-wide-pads
    overrun:
    - 2 of convtranspose-windows/H=1,W=1,dilations=null

- backend: [xnnpack, xnnpack-aarch64]
  reason: 'xnnpack-resize-fixed-point-weights: A linear Resize of codes has weights of 11 bits,
    so a value near a tie gets the other code. No accuracy is documented.'
  recorded:
    mismatch:
    - 6 of resize-all-tiles/coordinate_transformation_mode=align_corners,dtype=qu8|qs8
    - 3 of resize-blocks-with-coordinate-transformation-mode/W=4127,coordinate_transformation_mode=align_corners,dtype=qu8|qs8
    - 4 of resize-large-factors/coordinate_transformation_mode=align_corners,dtype=qs8|qu8|s32
    - resize-long-axes/N=1,C=1,H=65567,W=1,fill=exact,memory=dense,threads=2,mode=linear,scales=1x1x2x0.5,coordinate_transformation_mode=align_corners,dtype=qu8,layout=nchw
    - 2 of resize-past-blocks/C=2,coordinate_transformation_mode=align_corners,dtype=qu8
    - 3 of resize-ranks/coordinate_transformation_mode=align_corners,dtype=qu8|qs8
    - 2 of resize-scales/coordinate_transformation_mode=align_corners,nearest_mode=floor|round_prefer_ceil,scales=2x2
    - xnnpack-resize-fixed-point-weights

- backend: [xnnpack, xnnpack@zen]
  reason: 'xnnpack-gemm-threads-on-zen: On AMD''s first Zen, a threaded f32 product misplaces
    its weights past 16 columns if K is no multiple of 4.'
  flaky: true
  recorded:
    mismatch:
    - xnnpack-gemm-threads-on-zen

- backend: xnnpack
  reason: 'xnnpack-gemm-threads-on-zen: On AMD''s first Zen, a threaded f32 product misplaces
    its weights past 16 columns if K is no multiple of 4.'
  flaky: true
  recorded:
    mismatch:
    - 10 of gemm-addend/N=19,alpha=0,dtype=f32
    - 18 of gemm-addend/N=19,clamp=-1x1|null,dtype=f32
    - 11 of gemm-addend/N=19,dtype=f32,fill=random
    - 22 of gemm-addend/N=19,dtype=s32
    - 4 of gemm-all-tiles/M=19,inputs=MxK_KxN_empty|MxK_KxN_N|MxK_KxN_MxN|MxK_KxN,dtype=f32
    - 2 of gemm-blocks-with-alpha/N=4127,dtype=f32
    - 3 of gemm-blocks-with-beta/N=4127,dtype=f32
    - 2 of gemm-blocks-with-clamp/N=4127,dtype=f32
    - 4 of gemm-blocks-with-inputs/N=4127,inputs=MxK_KxN|MxK_KxN_MxN|MxK_KxN_N,dtype=f32
    - 14 of gemm-blocks/M=1,schedule=threads,lifecycle=once,dtype=f32|s32
    - 2 of gemm-blocks/M=1,threads=18,dtype=s32
    - 8 of gemm-blocks/M=1|260,threads=19|3|32,dtype=f32
    - 6 of gemm-blocks/N=191|255,threads=18
    - 4 of gemm-blocks/N=257,threads=19
    - 14 of gemm-blocks/threads=19|32|8,dtype=s32
    - 2 of gemm-depth-tails/K=14,threads=3
    - 8 of gemm-lifecycles/W=19,dtype=f32|s32
    - gemm-long-axes/M=2,K=3,N=65567,fill=exact,memory=dense,threads=2,inputs=MxK_KxN_empty,alpha=2,beta=null,clamp=null,dtype=f32
    - 4 of gemm-long-rows/W=255|1025,dtype=f32
    - 4 of gemm-long-rows/W=1025,dtype=s32
    - 4 of gemm-many-threads/threads=19|65
    - 4 of gemm-memory/W=19,threads=2,dtype=f32|s32
    - 4 of gemm-open-clamps/dtype=f32|s32,threads=3
    - gemm-past-blocks/M=3,K=5,N=287,memory=dense,fill=exact,threads=3,inputs=MxK_KxN_Mx1,alpha=null,beta=null,clamp=-20x30,dtype=f32
    - 3 of gemm-replay/W=41,dtype=f32|s32
    - gemm-special-weights/inputs=MxK_shape:KxN+fill:special_N,M=1,N=19,K=9,dtype=f32,threads=3,memory=sliced
    - 6 of gemm-tiles/N=17|23|24,dtype=s32,threads=3
    - 2 of gemm-tiles/N=23,dtype=f32,threads=3
    - 2 of gemm-tiles/N=25,K=5
    - 6 of gemm-tiles/N=31,K=9
    - 2 of gemm-tiles/N=32,K=1,dtype=f32
    - 2 of gemm-transposed-a/memory=padded,dtype=f32
    - 3 of gemm-transposed-all-tiles/K=23,memory=padded,dtype=f32
    - 2 of gemm-transposed-b/M=1,memory=sliced
    - 2 of gemm-transposed-b/dtype=f32,threads=3
    - 2 of gemm-transposed-both/memory=padded,dtype=f32
    - gemm-transposed-long-axes/M=2,K=3,N=65567,fill=random,memory=dense,threads=2,inputs=MxK_NxK_N,transA=null,transB=1,dtype=f32
    - 2 of gemm-transposed-past-blocks/N=287|4127,fill=random,transB=1
    - 16 of gemm-values/W=17|35,dtype=s32|f32
    - 2 of gemm-width-tails/W=64,memory=sliced
    - 5 of matmul-all-tiles/M=19,threads=3,dtype=f32
    - 7 of matmul-blocks-with-inputs/N=4127,inputs=2xMxK_2xKxN|2xMxK_KxN|K_KxN|MxK_2xKxN|MxK_KxN,dtype=s32
    - 4 of matmul-blocks-with-inputs/N=4127,inputs=2xMxK_2xKxN|2xMxK_KxN|K_KxN|MxK_KxN,dtype=f32
    - 20 of matmul-blocks/N=191|255|257|770,dtype=f32
    - 2 of matmul-broadcast/B0=1,dtype=f32,threads=3
    - 6 of matmul-depth-tails/K=9|13|17,dtype=f32
    - 4 of matmul-lifecycles/W=19,dtype=f32
    - matmul-long-axes/M=2,K=3,N=65567,fill=random,memory=dense,threads=3,inputs=K_KxN,dtype=f32,layout=nchw
    - 4 of matmul-long-rows/dtype=f32,threads=3|19
    - 4 of matmul-many-threads/threads=19|65
    - 2 of matmul-memory/memory=sliced,threads=2
    - matmul-past-blocks/M=3,K=4127,N=7,memory=dense,fill=offset,threads=2,inputs=MxK_K,dtype=f32,layout=nchw
    - 4 of matmul-past-blocks/M=3,inputs=K_KxN|2xMxK_2xKxN,dtype=f32
    - 2 of matmul-ranks/inputs=K_2xKxN,threads=3
    - 2 of matmul-replay/dtype=f32,layout=nchw
    - 2 of matmul-special-weights/dtype=f32,threads=3
    - 2 of matmul-steps-each/then=op:Clip+min:-3+max:2|op:Relu
    - 6 of matmul-tiles/M=8|15|16,N=31
    - 4 of matmul-tiles/M=14|15,N=25
    - 16 of matmul-tiles/N=17|23|24|32|33,dtype=f32,threads=3
    - 8 of matmul-values/W=17|35,dtype=f32
    - 12 of matmul-width-tails/W=17|23|24|31|32|33,dtype=f32
    - 3 of one-long-product/inputs=MxK_NxK_N,M=1
