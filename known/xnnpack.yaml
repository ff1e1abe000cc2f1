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
  when: {dtype: f32, threads: 2..1024}
  fails_as: mismatch
  flaky: true
  reason: "xnnpack-gemm-threads-on-zen: On AMD's first Zen, a threaded f32 product misplaces its weights past 16 columns if K is no multiple of 4."
