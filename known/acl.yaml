# The findings in Arm Compute Library 20.08 that docs/libraries.md lists.

- backend: acl
  reason: 'acl-conv-padded-output: An NHWC convolution ignores the top and bottom padding of
    its output, so rows land in the wrong place.'
  recorded:
    mismatch:
    - conv-all-tiles/C=19,M=19,H=95,W=19,fill=wide,threads=3,memory=padded,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,K=3,strides=2x2,pads=null,clamp=null,dilations=null,dtype=qs8,layout=nhwc
    - 4 of conv-all-tiles/fill=random|special,memory=padded,layout=nhwc
    - 2 of conv-auto-pad/dilations=2x1,dtype=qu8,layout=nhwc,fill=random
    - conv-centred/inputs=h0704390d2f49,K=1,layout=nhwc,threads=1,memory=padded,fill=random
    - conv-depthwise-windows/W=16,K=2,C=1,N=2,H=6,strides=1x2,dilations=null,pads=4x5x4x5,memory=padded,threads=3,lifecycle=rerun,schedule=replay,dtype=qs8,layout=nhwc,fill=random
    - conv-far-strides/S=2_31,strides=null,dilations=null,dtype=qs8,layout=nhwc,threads=1,memory=padded,fill=random
    - 2 of conv-filter-scales/G=1,K=1,layout=nhwc,fill=random
    - 7 of conv-lifecycles/lifecycle=repeat|rerun,dtype=qu8|f32,layout=nhwc
    - 4 of conv-lifecycles/strides=null,dtype=qu8|qs8,layout=nhwc
    - 10 of conv-pointwise/W=1|5|6|15|33,memory=padded
    - conv-pointwise/W=25,M=4,C=5,N=2,strides=null,clamp=null,memory=padded,dtype=qu8,layout=nhwc,threads=3,fill=random
    - 2 of conv-quantized/fill=random|offset,clamp=0x6,memory=padded
    - conv-replay/threads=3,N=1,C=10,W=7,strides=2x1,dtype=f32,layout=nhwc,memory=padded
    - 2 of conv-threads/N=3,strides=null,layout=nhwc,memory=padded,fill=random
    - 2 of conv-threads/threads=1,dtype=f32
    - conv-wide-windows/KH=31,KW=9,strides=8x7,dilations=null,pads=7x15x8x16,G=1,C=1,M=2,fill=random,dtype=qs8,layout=nhwc,threads=1,memory=padded
    - 9 of conv-windows/H=7,W=18|8|13,dtype=qs8|qu8,layout=nhwc,fill=random
    - 4 of conv-windows/H=7,dilations=2x2|2x1,dtype=f32,layout=nhwc
    - 5 of conv-windows/KH=1,W=8,dilations=2x2|2x1,layout=nhwc,fill=random
    - 3 of conv-windows/KH=1,pads=2x0x0x3,dtype=f32,layout=nhwc,fill=random
    - conv-windows/KH=2,KW=1,H=7,W=1,C=1,M=5,strides=3x1,dilations=1x3,pads=0x1x2x0,dtype=f32,layout=nhwc,fill=exact
    - 3 of conv-windows/KH=2,W=18,C=3,layout=nhwc,fill=random
    - 6 of conv-windows/KW=7,H=4,dtype=f32,layout=nhwc
    - 2 of conv-windows/KW=7,M=5,dilations=2x1,layout=nhwc,fill=random
    - 2 of conv-windows/W=8,C=3,strides=2x2|1x2,dtype=qu8,layout=nhwc,fill=random
    - 5 of conv-windows/dilations=2x2|null,pads=4x5x4x5,dtype=qs8,layout=nhwc,fill=random
    - convtranspose-all-tiles/C=19,M=19,H=95,W=19,fill=offset,threads=2,memory=padded,inputs=NxCxHxW_CxMxKxK,K=3,strides=null,pads=null,clamp=null,dilations=null,dtype=qu8,layout=nhwc
    - convtranspose-auto-pad/KH=3,KW=3,H=4,W=2,C=1,M=5,strides=1x2,dilations=null,auto_pad=VALID,dtype=qs8,layout=nhwc,threads=1,memory=padded,fill=random
    - 2 of convtranspose-centred/layout=nhwc,memory=padded,fill=random
    - 10 of convtranspose-lifecycles/dtype=qs8|qu8,layout=nhwc
    - 3 of convtranspose-lifecycles/lifecycle=reconfigure|repeat|rerun,strides=1x2,dtype=f32
    - convtranspose-memory/memory=padded,N=2,C=17,W=19,threads=1,strides=1x2,dtype=qs8,layout=nhwc,fill=random
    - convtranspose-memory/memory=padded,N=2,C=17,W=19,threads=19,strides=1x2,dtype=qu8,layout=nhwc,fill=random
    - 2 of convtranspose-output-shape/dtype=f32,memory=padded
    - convtranspose-pointwise/W=6,M=4,C=3,N=2,strides=null,clamp=null,memory=padded,dtype=qs8,layout=nhwc,threads=1,fill=random
    - convtranspose-replay/threads=3,N=3,C=10,W=7,strides=1x2,dtype=f32,layout=nhwc,memory=padded
    - 7 of convtranspose-threads/H=2|19|65,layout=nhwc,memory=padded,fill=random
    - 4 of convtranspose-threads/threads=3|64,dtype=f32,memory=padded
    unwritten:
    - 2 of acl-conv-padded-output
    - conv-all-tiles/C=19,M=95,H=2,W=19,fill=negative,threads=1,memory=padded,inputs=NxCxHxW_MxCxKxK_M,K=1,strides=null,pads=null,clamp=-9x20,dilations=null,dtype=qs8,layout=nhwc
    - 2 of conv-auto-pad/KH=1,dtype=f32,threads=1,memory=padded
    - 2 of conv-auto-pad/W=2|8,strides=1x2,auto_pad=VALID,fill=random
    - 4 of conv-channel-tails/C=5|6,dtype=f32
    - 7 of conv-channel-tails/H=2,strides=null,dtype=f32|qs8|qu8,memory=padded,fill=random
    - 2 of conv-depthwise-windows/W=4|7,memory=padded,dtype=qs8,fill=random
    - conv-full-biases/dtype=qu8,layout=nhwc,threads=3,memory=padded
    - conv-lifecycles/lifecycle=retune,C=3,W=4,strides=2x1,dtype=qu8,layout=nhwc
    - 2 of conv-lifecycles/strides=2x1,dtype=qs8,layout=nhwc
    - conv-long-rows/C=257,W=3,strides=null,dtype=qu8,layout=nhwc,threads=3,memory=padded,fill=random
    - 2 of conv-memory/memory=padded,strides=2x1
    - conv-wide-windows/KH=4,KW=31,strides=8x7,dilations=4x2,pads=null,G=1,C=2,M=2,fill=random,dtype=f32,layout=nhwc,threads=19,memory=padded
    - 2 of conv-windows/C=1,M=5,strides=2x3,layout=nhwc,fill=random
    - 3 of conv-windows/C=3,M=1,strides=2x3,dilations=null,layout=nhwc,fill=random
    - 6 of conv-windows/H=4|7,C=1,pads=1x1x1x1,layout=nhwc,fill=random
    - 10 of conv-windows/H=7,pads=null|4x5x4x5|1x1x1x1,dtype=f32,layout=nhwc
    - conv-windows/KH=1,KW=1,H=1,W=18,C=1,M=1,strides=2x3,dilations=1x3,pads=2x0x0x3,dtype=f32,layout=nhwc,fill=exact
    - 8 of conv-windows/KH=1,KW=1|2|3|5,M=1,pads=null,dtype=f32,layout=nhwc
    - 4 of conv-windows/KH=1,M=5,strides=2x2,dilations=1x3|2x2,layout=nhwc
    - 2 of conv-windows/KH=2,H=4,C=1,pads=0x1x2x0,layout=nhwc
    - conv-windows/KH=2,KW=5,H=4,W=13,C=3,M=5,strides=1x2,dilations=1x3,pads=0x1x2x0,dtype=qu8,layout=nhwc,fill=random
    - 4 of conv-windows/KH=2,W=1,C=1,layout=nhwc,fill=random
    - 2 of conv-windows/KW=1,M=5,dilations=1x3|null,dtype=qs8,layout=nhwc,fill=random
    - 7 of conv-windows/KW=1|2,pads=null|0x1x2x0,dtype=qu8,layout=nhwc,fill=random
    - 7 of conv-windows/KW=1|2|5,C=1,M=5,dtype=f32|qu8,layout=nhwc,fill=random
    - 7 of conv-windows/W=2,M=1,dtype=f32|qu8,layout=nhwc,fill=random
    - 8 of conv-windows/W=5,dtype=f32,layout=nhwc,fill=exact
    - 4 of conv-windows/W=5|18,C=1,pads=4x5x4x5,layout=nhwc,fill=random
    - 5 of conv-windows/strides=1x2,dtype=qs8,layout=nhwc,fill=random
    - 14 of convtranspose-channel-tails/C=1|2|4|8|9|11|12|13|14|33|63|65,H=2,memory=padded,fill=random
    - 8 of convtranspose-channel-tails/C=1|4|11|12,dtype=f32
    - convtranspose-channel-tails/C=24,W=2,H=2,strides=null,dtype=qs8,threads=19,memory=padded,fill=random
    - convtranspose-lifecycles/lifecycle=retune,C=3,W=4,strides=null,dtype=f32,layout=nhwc
    - 2 of convtranspose-units/dtype=qu8|qs8,layout=nhwc,memory=padded,fill=random
    - 2 of convtranspose-windows/KW=2,W=1,dilations=null

- backend: acl
  reason: 'acl-conv-mixed-signs: NEGEMMConvolutionLayer accepts weights of the other signedness,
    and reads them as the input''s type.'
  recorded:
    mismatch:
    - acl-conv-mixed-signs
    - conv-blocks-with-inputs/N=1,C=1,M=1,H=4127,W=3,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,fill=random,memory=dense,threads=2,dtype=qu8,layout=nchw
    - 2 of conv-blocks-with-inputs/N=1,H=1,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,dtype=qu8,layout=nchw
    - conv-long-axes/N=1,C=1,M=1,H=65567,W=1,fill=random,memory=dense,threads=1,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,K=3,strides=2x2,pads=1x1x1x1,clamp=null,dilations=null,dtype=qu8,layout=nchw
    - 3 of conv-quantized/pads=1x1x1x1,threads=3

- backend: acl
  reason: 'acl-tiny-multiplier: A quantized product gives only the zero point if its multiplier
    is below 10^-5.'
  recorded:
    mismatch:
    - acl-tiny-multiplier
    - 2 of conv-full-biases/layout=nchw,threads=1|19
    - 3 of conv-full-biases/memory=dense
    - 4 of conv-full-sums
    - gemm-full-biases/dtype=qu8,threads=19,memory=dense
    - 3 of gemm-full-biases/memory=padded

- backend: acl
  reason: 'acl-bias-overread: The f32 GEMM reads its bias in whole vectors, past the end.'
  recorded:
    overrun:
    - acl-bias-overread/fill=random
    - conv-all-tiles/C=19,M=19,H=2,W=95,fill=exact,threads=2,memory=dense,inputs=NxCxHxW_MxCxKxK_M,K=1,strides=2x2,pads=1x1x1x1,clamp=-9x20,dilations=null,dtype=f32,layout=nchw
    - 2 of conv-auto-pad/C=1,M=5,dtype=f32,fill=random
    - conv-auto-pad/KH=3,KW=7,H=7,W=8,C=1,M=1,strides=1x2,dilations=null,auto_pad=VALID,dtype=f32,layout=nhwc,threads=1,memory=padded,fill=exact
    - 2 of conv-blocks-with-K/fill=exact,dtype=f32
    - conv-blocks-with-clamp/N=1,C=4127,M=1,H=1,W=3,clamp=-9x20,fill=exact,memory=dense,threads=2,dtype=f32,layout=nhwc
    - conv-blocks-with-dilations/N=1,C=4127,M=1,H=1,W=3,dilations=2x2,fill=exact,memory=dense,threads=2,dtype=f32,layout=nhwc
    - conv-blocks-with-inputs/N=1,C=4127,M=1,H=1,W=3,inputs=NxCxHxW_MxCxKxK_M,fill=exact,memory=dense,threads=2,dtype=f32,layout=nchw
    - conv-blocks-with-strides/N=1,C=4127,M=1,H=1,W=3,strides=2x2,fill=random,memory=dense,threads=2,dtype=f32,layout=nchw
    - 4 of conv-blocks/M=5|97|193,dtype=f32,fill=random
    - 3 of conv-channel-tails/C=3|23|25,dtype=f32,fill=random
    - 3 of conv-channel-tails/C=9|12|33,dtype=f32,fill=exact
    - 2 of conv-depthwise-blocks-with-K/fill=exact,dtype=f32
    - 3 of conv-depthwise-windows/C=1,strides=2x2|2x3,dtype=f32,fill=random
    - 2 of conv-depthwise-windows/W=1,dtype=f32,fill=exact
    - conv-equal-extents/fill=exact,threads=2,memory=dense,inputs=NxCxHxW_MxCxKxK_M,K=3,strides=null,pads=1x1x1x1,clamp=null,dilations=null,dtype=f32,layout=nchw
    - 5 of conv-lifecycles/lifecycle=reconfigure|retune,dtype=f32
    - conv-light-blocks/C=3,M=3,W=170,K=2,strides=null,threads=1,dtype=f32,layout=nchw,fill=exact
    - conv-long-rows/C=257,W=3,strides=2x1,dtype=f32,layout=nhwc,threads=19,memory=dense,fill=exact
    - 2 of conv-long-sums/dtype=f32,layout=nhwc
    - conv-many-threads/threads=65,strides=null,layout=nhwc
    - 2 of conv-memory/memory=dense|misaligned,dtype=f32,fill=random
    - conv-memory/memory=negotiated,N=1,C=3,W=19,threads=1,strides=null,dtype=f32,layout=nhwc,fill=exact
    - 2 of conv-misaligned/memory=misaligned,dtype=f32
    - 2 of conv-one-axis/C=6,dtype=f32,fill=random
    - conv-output-placement/output=layout:nchw,C=10,W=4,strides=2x1,dtype=f32,layout=nchw,threads=3,memory=dense,fill=random
    - 3 of conv-past-blocks/N=2,inputs=NxCxHxW_MxCxKxK_M,dtype=f32,layout=nchw
    - conv-pointwise/W=3,M=17,C=16,N=1,strides=null,clamp=0x6,memory=negotiated,dtype=f32,layout=nhwc,threads=3,fill=exact
    - conv-pointwise/W=25,M=1,C=16,N=2,strides=null,clamp=-0.5x0.75,memory=negotiated,dtype=f32,layout=nhwc,threads=3,fill=random
    - conv-replay/threads=19,N=1,C=3,W=7,strides=2x1,dtype=f32,layout=nchw,memory=dense
    - conv-special-weights/inputs=1xG.Cx5x6_shape:G.MxCx3x3+fill:special_G.M,G=1,C=1,M=2,pads=0x1x2x0,strides=null,dilations=null,dtype=f32,layout=nchw,threads=3,memory=dense
    - 4 of conv-threads/dtype=f32,layout=nchw,memory=dense,fill=random
    - 2 of conv-threads/dtype=f32,layout=nhwc,memory=dense,fill=exact
    - conv-units/N=1,C=1,H=2,W=2,strides=2x1,dtype=f32,layout=nchw,memory=padded,fill=exact
    - conv-units/N=2,C=2,H=1,W=2,strides=null,dtype=f32,layout=nchw,memory=dense,fill=exact
    - conv-units/N=2,C=2,H=2,W=2,strides=2x1,dtype=f32,layout=nchw,memory=dense,fill=random
    - 4 of conv-values/W=17,dtype=f32
    - 4 of conv-values/fill=negative|offset|special,strides=2x1,dtype=f32
    - conv-values/fill=wide,C=17,W=35,strides=null,dtype=f32,layout=nchw
    - 2 of conv-wide-windows/G=1,dtype=f32,memory=dense
    - 4 of conv-width-tails/W=3|12|23|25,dtype=f32,fill=random
    - conv-width-tails/W=9,C=3,H=2,strides=2x1,dtype=f32,threads=19,memory=dense,fill=exact
    - conv-width-tails/W=32,C=2,H=2,strides=2x1,dtype=f32,threads=19,memory=padded,fill=random
    - conv-windows/KH=1,KW=3,H=4,W=2,C=3,M=5,strides=1x2,dilations=2x1,pads=1x1x1x1,dtype=f32,layout=nchw,fill=random
    - conv-windows/KH=2,KW=1,H=1,W=1,C=3,M=1,strides=2x2,dilations=2x2,pads=1x1x1x1,dtype=f32,layout=nchw,fill=random
    - conv-windows/KH=2,KW=2,H=4,W=18,C=3,M=5,strides=2x3,dilations=null,pads=null,dtype=f32,layout=nchw,fill=exact
    - 2 of conv-windows/KH=2,M=5,dilations=2x2,dtype=f32,fill=exact
    - conv-windows/KH=3,KW=7,H=4,W=1,C=3,M=1,strides=3x1,dilations=2x1,pads=4x5x4x5,dtype=f32,layout=nchw,fill=random
    - 2 of conv-windows/KW=2,H=4,strides=null|2x2,dtype=f32,fill=random
    - convtranspose-all-tiles/C=19,M=19,H=95,W=19,fill=random,threads=2,memory=padded,inputs=NxCxHxW_CxMxKxK_M,K=1,strides=2x2,pads=null,clamp=null,dilations=null,dtype=f32,layout=nhwc
    - convtranspose-auto-pad/KH=2,KW=2,H=1,W=2,C=3,M=1,strides=null,dilations=null,auto_pad=SAME_UPPER,dtype=f32,layout=nchw,threads=19,memory=dense,fill=random
    - 3 of convtranspose-blocks-with-K/C=1,H=1,fill=random,dtype=f32
    - 2 of convtranspose-blocks-with-K/N=4127,dtype=f32
    - convtranspose-blocks-with-inputs/N=1,C=4127,M=1,H=1,W=3,inputs=NxCxHxW_CxMxKxK_M,fill=random,memory=dense,threads=2,dtype=f32,layout=nhwc
    - convtranspose-blocks-with-strides/N=1,C=4127,M=1,H=1,W=3,strides=2x2,fill=exact,memory=dense,threads=2,dtype=f32,layout=nchw
    - convtranspose-blocks/C=129,M=261,W=5,K=1,threads=19,schedule=replay,lifecycle=repeat,dtype=f32,layout=nhwc,fill=random
    - convtranspose-blocks/C=645,M=193,W=5,K=1,threads=1,schedule=threads,lifecycle=once,dtype=f32,layout=nchw,fill=exact
    - 4 of convtranspose-channel-tails/C=3|6|8|14,dtype=f32,fill=random
    - convtranspose-depthwise-blocks-with-K/N=1,C=1,H=1,W=4127,K=3,fill=random,memory=dense,threads=2,dtype=f32,layout=nchw
    - convtranspose-equal-extents/fill=exact,threads=2,memory=dense,inputs=NxCxHxW_CxMxKxK_M,K=1,strides=null,pads=1x1x1x1,clamp=null,dilations=null,dtype=f32,layout=nhwc
    - 2 of convtranspose-lifecycles/lifecycle=reconfigure|retune,dtype=f32,layout=nchw
    - convtranspose-long-rows/C=2,W=1025,strides=1x2,dtype=f32,layout=nhwc,threads=19,memory=dense,fill=exact
    - 3 of convtranspose-many-threads/strides=1x2
    - 4 of convtranspose-many-threads/threads=19|1024
    - 2 of convtranspose-memory/C=3,dtype=f32,fill=random
    - convtranspose-output-padding/output_padding=0x1,strides=2x3,dilations=null,pads=2x0x0x3,K=4,W=1,lifecycle=reconfigure,dtype=f32,layout=nchw,threads=3,memory=sliced,fill=exact
    - convtranspose-output-placement/output=layout:nhwc,C=10,W=4,strides=null,dtype=f32,layout=nhwc,threads=3,memory=dense,fill=random
    - convtranspose-pointwise/W=16,M=17,C=16,N=2,strides=null,clamp=null,memory=misaligned,dtype=f32,layout=nhwc,threads=1,fill=random
    - convtranspose-replay/threads=8,N=1,C=10,W=7,strides=1x2,dtype=f32,layout=nchw,memory=dense
    - 2 of convtranspose-threads/H=2|20,dtype=f32,memory=dense,fill=random
    - 4 of convtranspose-threads/H=19|65,dtype=f32,memory=dense,fill=exact
    - 2 of convtranspose-units/N=1,dtype=f32,memory=dense,fill=random
    - convtranspose-units/N=2,C=1,H=2,W=2,strides=1x2,dtype=f32,layout=nchw,memory=dense,fill=exact
    - 3 of convtranspose-values/C=3,W=5|35,dtype=f32
    - 3 of convtranspose-values/C=3,dtype=f32,layout=nchw
    - 2 of convtranspose-width-tails/W=3|64,dtype=f32,fill=exact
    - 7 of convtranspose-width-tails/W=6|8|14|24|31|32|33,dtype=f32,fill=random
    - 4 of deconv-layout-retained/dtype=f32,layout=nchw,fill=random
    - 2 of deconv-layout-retained/dtype=f32,layout=nhwc,lifecycle=reconfigure,fill=exact
    - 2 of deconv-layout-retained/strides=2x2,dtype=f32,layout=nhwc,fill=exact
    - 2 of deconv-layout-retained/strides=2x2,dtype=f32,lifecycle=reconfigure,fill=exact
    - 4 of deconv-layout-retained/strides=3x2,dtype=f32,fill=random
    - deconv-uneven-pads/K=2,W=9,strides=2x2,layout=nhwc,fill=exact
    - 2 of deconv-uneven-pads/K=2|3,W=3,strides=2x2,layout=nhwc,fill=random
    - 2 of deconv-uneven-pads/K=2|3,W=3,strides=3x2,layout=nchw,fill=random
    - 2 of deconv-uneven-pads/K=2|3,W=3,strides=3x2,layout=nhwc,fill=exact
    - 3 of deconv-uneven-pads/K=2|3|5,W=3,strides=1x1,layout=nhwc,fill=exact
    - 3 of deconv-uneven-pads/K=2|3|5,W=3,strides=2x2,layout=nchw,fill=exact
    - 4 of deconv-uneven-pads/K=2|5,W=3,strides=1x1,fill=exact
    - 3 of deconv-uneven-pads/K=3,W=9,layout=nhwc,fill=random
    - deconv-uneven-pads/K=3,W=9,strides=3x2,layout=nchw,fill=exact
    - 2 of deconv-uneven-pads/K=3,strides=1x1,layout=nchw,fill=random
    - 4 of deconv-uneven-pads/K=3|5,strides=2x2,layout=nchw,fill=exact
    - 4 of deconv-uneven-pads/K=4,W=3,strides=1x1|2x2,fill=random
    - deconv-uneven-pads/K=4,W=3,strides=3x2,layout=nchw,fill=exact
    - 3 of deconv-uneven-pads/K=4,W=9,layout=nchw,fill=random
    - deconv-uneven-pads/K=4,W=9,strides=1x1,layout=nhwc,fill=exact
    - 4 of deconv-uneven-pads/K=4,strides=2x2,fill=random
    - 2 of deconv-uneven-pads/K=4,strides=3x2,layout=nhwc,fill=random
    - 4 of deconv-uneven-pads/K=5,strides=1x1|2x2,layout=nhwc,fill=exact
    - 4 of deconv-uneven-pads/K=5,strides=3x2,fill=random
    - 4 of deconv-uneven-pads/W=9,strides=1x1,layout=nchw,fill=random
    - gemm-all-tiles/M=19,K=23,N=95,fill=negative,threads=3,memory=dense,inputs=MxK_KxN_N,alpha=null,beta=null,clamp=null,dtype=f32
    - gemm-blocks-with-inputs/M=2,K=4127,N=7,inputs=MxK_KxN_N,fill=exact,memory=dense,threads=2,dtype=f32
    - gemm-channel-tails/C=23,W=3,H=2,dtype=f32,threads=1,memory=dense,fill=random
    - gemm-lifecycles/lifecycle=rerun,C=10,W=19,dtype=f32,layout=nhwc
    - gemm-long-rows/C=257,W=3,dtype=f32,layout=nchw,threads=1,memory=dense,fill=exact
    - gemm-many-threads/threads=1024,layout=nhwc
    - gemm-memory/memory=negotiated,N=1,C=17,W=5,threads=2,dtype=f32,layout=nhwc,fill=exact
    - gemm-memory/memory=padded,N=2,C=17,W=19,threads=2,dtype=f32,layout=nchw,fill=random
    - gemm-special-weights/inputs=MxK_shape:KxN+fill:special_N,M=9,N=3,K=9,dtype=f32,threads=19,memory=dense
    - gemm-threads/H=2,threads=3,N=3,C=5,dtype=f32,layout=nhwc,memory=dense,fill=exact
    - 2 of gemm-transposed-equal-extents/fill=exact,transA=null,dtype=f32
    - gemm-transposed-past-blocks/M=3,K=5,N=287,memory=dense,fill=random,threads=2,inputs=MxK_NxK_N,transA=null,transB=1,dtype=f32
    - 2 of gemm-values/W=17,dtype=f32,layout=nhwc
    - gemm-values/fill=offset,C=17,W=35,dtype=f32,layout=nhwc
    - 9 of lost-precision-conv/K=4|256|1024|4096|16384,fill=random|sparse
    - 2 of lost-precision-conv/K=16|64,fill=exact
    - onednn-deconv-strided-output/fill=exact

- backend: acl
  reason: 'acl-quantized-gemm-overread: The quantized GEMM reads past the end of its first matrix.'
  recorded:
    overrun:
    - acl-quantized-gemm-overread/fill=random
    - 2 of conv-blocks-with-clamp/N=1,fill=random,dtype=qu8,layout=nhwc
    - 2 of conv-blocks-with-dilations/N=1,fill=random,dtype=qu8,layout=nhwc
    - 2 of conv-blocks-with-inputs/C=1,W=3,inputs=NxCxHxW_MxCxKxK,fill=random,dtype=qu8
    - conv-blocks-with-inputs/N=1,C=4127,M=1,H=1,W=3,inputs=NxCxHxW_MxCxKxK,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - conv-blocks/C=129,M=261,W=5,K=1,threads=2,schedule=threads,lifecycle=repeat,dtype=qu8,layout=nhwc,fill=random
    - conv-depthwise-blocks-with-clamp/N=1,C=1,H=1,W=4127,clamp=-9x20,fill=random,memory=dense,threads=2,dtype=qu8,layout=nhwc
    - conv-depthwise-blocks-with-dilations/N=1,C=1,H=1,W=4127,dilations=2x2,fill=random,memory=dense,threads=2,dtype=qu8,layout=nhwc
    - 2 of conv-depthwise-blocks-with-inputs/H=4127,dtype=qu8,layout=nhwc
    - conv-light-blocks/C=1,M=3,W=350,K=1,strides=null,threads=2,dtype=qu8,layout=nhwc,fill=random
    - conv-long-axes/N=1,C=65567,M=1,H=1,W=1,fill=random,memory=dense,threads=3,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,K=1,strides=null,pads=null,clamp=null,dilations=null,dtype=qs8,layout=nhwc
    - conv-pointwise/W=16,M=8,C=5,N=2,strides=null,clamp=0x6,memory=dense,dtype=qu8,layout=nhwc,threads=19,fill=random
    - gemm-all-tiles/M=19,K=287,N=35,fill=wide,threads=2,memory=dense,inputs=MxK_KxN_N,alpha=null,beta=null,clamp=null,dtype=qu8
    - 2 of gemm-blocks-with-inputs/K=3,inputs=MxK_KxN_N,dtype=qu8
    - gemm-blocks-with-inputs/M=2,K=4127,N=7,inputs=MxK_KxN,fill=exact,memory=dense,threads=2,dtype=qu8
    - 4 of gemm-blocks/N=3,K=319|641,dtype=qs8,fill=random
    - 2 of gemm-blocks/N=191|255,K=321,dtype=qs8,fill=random
    - 12 of gemm-blocks/threads=1|19|32|2|64|8,dtype=qu8,fill=random
    - 3 of gemm-centred/inputs=h080e334a6328|h0edbfeb93909|h91a6ecc7ca2f,memory=dense,fill=random
    - 5 of gemm-channel-tails/C=1|4|11|33|63,dtype=qu8,fill=random
    - 6 of gemm-depth-tails/K=1|5|6|14|63|65,dtype=qu8,fill=random
    - 2 of gemm-full-biases/threads=1|3,memory=dense
    - 2 of gemm-lifecycles/lifecycle=reconfigure|retune,C=10,dtype=qu8
    - 2 of gemm-lifecycles/lifecycle=reconfigure|retune,W=4,dtype=qs8
    - 2 of gemm-long-sums/K=32769,dtype=qs8|qu8
    - 2 of gemm-memory/C=17,dtype=qu8,fill=random
    - 2 of gemm-output-placement/output=layout:nchw|layout:nhwc,dtype=qu8,fill=random
    - gemm-quantized/inputs=MxK_shape:KxN+dtype:qu8,K=1,M=1,N=5,fill=offset,dtype=qu8,output=null,threads=1,memory=dense
    - gemm-threads/H=1,threads=8,N=1,C=5,dtype=qu8,layout=nhwc,memory=dense,fill=random
    - 4 of gemm-tiles/M=1|2|4|10,dtype=qu8,threads=19,memory=dense,fill=random
    - 2 of gemm-tiles/M=1|6,dtype=qs8,memory=dense,fill=random
    - gemm-tiles/M=3,N=12,K=5,dtype=qs8,threads=3,memory=dense,fill=random
    - gemm-tiles/M=9,N=8,K=1,dtype=qs8,threads=19,memory=dense,fill=random
    - 2 of gemm-tiles/N=8|14,K=9,memory=dense,fill=random
    - 2 of gemm-tiles/N=16|25,threads=1,memory=dense,fill=random
    - gemm-transposed-equal-extents/fill=random,threads=2,memory=dense,inputs=KxM_KxN,transA=null,transB=1,dtype=qu8
    - 2 of gemm-transposed-long-axes/threads=3,dtype=qs8
    - 2 of gemm-units/N=1,H=1,dtype=qu8,fill=random
    - 4 of gemm-values/W=17,dtype=qu8
    - 6 of gemm-values/dtype=qu8,layout=nchw
    - 5 of gemm-width-tails/W=1|4|11|33|64,dtype=qu8,fill=random
    - matmul-all-tiles/M=95,K=23,N=35,fill=special,threads=2,memory=dense,inputs=MxK_KxN,dtype=qu8,layout=nchw
    - 2 of matmul-blocks-with-inputs/M=2,inputs=MxK_KxN,dtype=qu8
    - 5 of matmul-blocks/M=127|129,dtype=qu8,fill=random
    - matmul-blocks/M=260,N=257,K=3,threads=2,schedule=threads,lifecycle=repeat,dtype=qu8,fill=exact
    - 3 of matmul-blocks/N=3,K=129|641,dtype=qs8,fill=random
    - 2 of matmul-blocks/N=3|257,threads=64,schedule=replay,fill=random
    - 5 of matmul-blocks/N=191|770,schedule=threads,dtype=qu8,fill=random
    - 2 of matmul-blocks/schedule=replay,lifecycle=repeat,dtype=qu8,fill=random
    - 2 of matmul-centred/inputs=h0edbfeb93909|h91a6ecc7ca2f,memory=dense,fill=random
    - 2 of matmul-depth-tails/M=1,dtype=qu8,threads=1,memory=dense,fill=random
    - matmul-long-axes/M=2,K=65567,N=4,fill=exact,memory=dense,threads=3,inputs=MxK_KxN,dtype=qs8,layout=nchw
    - matmul-long-sums/K=32769,fill=exact,dtype=qu8,threads=19
    - matmul-quantized/inputs=MxK_shape:KxN+dtype:qu8,K=1,M=1,N=1,fill=random,dtype=qu8,output=null,threads=3,memory=sliced
    - 2 of matmul-tiles/M=1|3,N=4,fill=random
    - 2 of matmul-tiles/M=1|5,dtype=qs8,memory=dense,fill=random
    - matmul-tiles/M=7,N=16,K=1,dtype=qs8,threads=1,memory=dense,fill=random
    - 6 of matmul-tiles/M=7|9|11|14,dtype=qu8,memory=dense,fill=random
    - matmul-tiles/M=12,N=33,K=1,dtype=qu8,threads=1,memory=dense,fill=random
    - 8 of matmul-tiles/N=5|7|11|13|15|16|32,dtype=qu8,memory=dense,fill=random

- backend: acl
  reason: 'acl-quantized-gemm-hang: A shallow quantized GEMM never returns if it has more threads
    than blocks of rows.'
  flaky: true
  recorded:
    hang:
    - acl-quantized-gemm-hang
    - conv-blocks/C=3,M=193,W=5,K=2,threads=19,schedule=threads,lifecycle=repeat,dtype=qs8,layout=nhwc,fill=random
    - 3 of conv-centred/inputs=h6e29436015bc|h8c4a1c42be51|hb5280f4d78f6,threads=19,fill=random
    - 4 of conv-filter-tails/M=10|17|25|63,dtype=qs8,fill=random
    - conv-one-axis/K=3,W=7,C=6,M=17,strides=2,dilations=2,pads=23x0,dtype=qs8,layout=nchw,threads=19,memory=dense,fill=random
    - 4 of conv-pointwise/W=6|8|9|17,M=17,fill=random
    - 2 of convtranspose-centred/inputs=haf3f1a6f8ae1|hc478a50dad5c,threads=19,fill=random
    - 2 of gemm-centred/inputs=h900a9297105e|hac01f7c8b01d,threads=19,fill=random
    - 4 of gemm-depth-tails/K=1|3|14|65,M=9,N=18,fill=random
    - 2 of gemm-threads/H=17,threads=18,fill=random
    - 2 of gemm-threads/N=1,C=2,layout=nhwc,memory=padded
    - 3 of gemm-threads/threads=18|64,dtype=qu8,fill=random
    - 4 of gemm-threads/threads=19|64,C=2,dtype=qs8
    - gemm-tiles/M=11,N=33,K=9,dtype=qs8,threads=19,memory=padded,fill=random
    - gemm-tiles/M=12,N=31,K=1,dtype=qu8,threads=19,memory=padded,fill=random
    - 4 of gemm-tiles/N=14|17|23,dtype=qs8,threads=19,memory=dense|padded,fill=random
    - 2 of matmul-centred/inputs=h080e334a6328|he8fe16af5f57,threads=19,fill=random
    - 2 of matmul-depth-tails/M=9,N=18,dtype=qs8,threads=19,fill=random
    - 2 of matmul-tiles/M=9|14,N=33,fill=random
    - 4 of matmul-tiles/M=10|12,N=15|23|25,threads=19,fill=random
    - matmul-tiles/M=13,N=13,K=9,dtype=qs8,threads=19,memory=dense,fill=random

- backend: acl
  reason: 'acl-quantized-gemm-idle-threads: With more threads than rows, a shallow quantized
    GEMM touches rows that do not exist.'
  flaky: true
  recorded:
    overrun:
    - acl-quantized-gemm-idle-threads/fill=random
    - gemm-tiles/M=8,N=11,K=1,dtype=qu8,threads=19,memory=dense,fill=random

- backend: acl
  reason: 'acl-depthwise-multiplier-of-one: A 3x3 or 5x5 qu8 depthwise convolution gives only
    the zero point if the output''s scale is the product of the other two.'
  recorded:
    mismatch:
    - acl-depthwise-multiplier-of-one
    - 2 of conv-depthwise-whole-tiles/K=3,pads=1x1x1x1|null,dtype=qu8
    - conv-depthwise-whole-tiles/inputs=NxCxHxW_Cx1xKxK,K=5,strides=null,pads=null,dtype=qu8

- backend: acl
  reason: 'acl-depthwise-padded-bias: A 3x3 depthwise convolution reads its bias from the start
    of the bias''s padding.'
  recorded:
    mismatch:
    - acl-depthwise-padded-bias
    - 2 of conv-depthwise-scales/M=1,W=11,layout=nhwc,fill=random
    - conv-depthwise-sparse/threads=2,clamp=0x6,lifecycle=repeat,fill=random,dtype=f32,layout=nchw,memory=padded

- backend: acl
  reason: 'acl-deconv-wide-pads: NEDeconvolutionLayer misplaces its input, or writes outside
    its scratch, if a pad reaches the kernel''s size.'
  recorded:
    mismatch:
    - 2 of acl-deconv-wide-pads
    - 2 of convtranspose-windows/W=5,strides=1x2,pads=0x1x2x0
    - deconv-uneven-pads/K=2,W=3,strides=2x2,layout=nchw,fill=random
    - deconv-uneven-pads/K=2,W=3,strides=2x2,layout=nhwc,fill=exact
    - deconv-uneven-pads/K=2,W=3,strides=3x2,layout=nchw,fill=exact
    - deconv-uneven-pads/K=2,W=3,strides=3x2,layout=nhwc,fill=random
    overrun:
    - convtranspose-all-tiles/C=19,M=19,H=95,W=19,fill=negative,threads=3,memory=padded,inputs=NxCxHxW_CxMxKxK_M,K=1,strides=null,pads=1x1x1x1,clamp=null,dilations=null,dtype=f32,layout=nhwc
    - 4 of convtranspose-blocks-with-pads/dtype=f32
    - 6 of convtranspose-blocks-with-pads/dtype=f32|qs8|qu8,layout=nchw
    - 4 of convtranspose-blocks-with-pads/fill=random,dtype=qs8|qu8
    - 4 of convtranspose-depthwise-blocks-with-pads/dtype=f32
    - 6 of convtranspose-depthwise-blocks-with-pads/dtype=f32|qs8|qu8,layout=nchw
    - 4 of convtranspose-depthwise-blocks-with-pads/fill=random,dtype=qs8|qu8
    - 6 of convtranspose-filter-tails/K=1,clamp=null,dtype=f32,memory=padded|dense
    - 2 of convtranspose-filter-tails/M=10|15,dtype=qs8,fill=random
    - 2 of convtranspose-past-blocks/N=2,fill=special,threads=1
    - 2 of convtranspose-whole-tiles/K=1,pads=1x1x1x1|2x2x2x2,dtype=f32
    - 2 of convtranspose-whole-tiles/strides=2x2,pads=2x2x2x2,dtype=f32
    - convtranspose-wide-windows/KH=1,KW=1,strides=16x16,dilations=null,pads=7x15x8x16,G=1,C=1,M=1,fill=random,dtype=qu8,layout=nchw,threads=1,memory=dense
    - 2 of convtranspose-windows/W=5,C=3,strides=1x2,pads=4x5x4x5
    - 4 of convtranspose-windows/W=18,strides=2x3|3x1,dilations=null,layout=nchw
    - 2 of deconv-uneven-pads/K=2,W=9,strides=1x1,layout=nhwc
    - 2 of deconv-uneven-pads/K=2,W=9,strides=2x2,layout=nchw
    - 4 of deconv-uneven-pads/K=2,W=9,strides=2x2|3x2,fill=random
    - 4 of deconv-uneven-pads/K=2,W=9,strides=3x2

- backend: acl
  reason: 'acl-pool-of-one-row: An NCHW pool of an image that is one row reads that row for
    the padding too.'
  recorded:
    mismatch:
    - 2 of acl-pool-of-one-row

- backend: acl
  reason: 'acl-pool-wide-stride: An 8-bit NCHW pool of 2x2 or 3x3 leaves most of each row unwritten
    if its stride is over 2.'
  recorded:
    mismatch:
    - 2 of averagepool-usual-windows/K=4,strides=1x3,dtype=qs8|qu8
    unwritten:
    - 2 of acl-pool-wide-stride
    - averagepool-usual-windows/inputs=1x1x140x37,K=2,strides=1x3,pads=1x1x1x1,dtype=qs8,layout=nchw,threads=1
    - averagepool-usual-windows/inputs=1x1x140x37,K=3,strides=1x3,pads=null,dtype=qu8,layout=nchw,threads=19

- backend: acl
  reason: 'acl-pool-ceil-reads-border: An NCHW pool in ceil mode adds in border that it has
    not cleared.'
  recorded:
    mismatch:
    - 2 of acl-pool-ceil-reads-border
    - 2 of averagepool-one-axis/strides=2,dtype=f32
    - averagepool-windows/KH=3,KW=2,H=4,W=1,C=1,strides=2x3,dilations=null,pads=0x1x2x0,ceil_mode=1,count_include_pad=1,dtype=qu8,layout=nchw,fill=exact
    - 8 of averagepool-windows/W=1|5,dilations=null,pads=null,layout=nchw
    - 4 of averagepool-windows/pads=null,ceil_mode=1,dtype=qu8,layout=nchw
    - maxpool-windows/KH=3,KW=7,H=4,W=18,C=1,strides=2x2,dilations=null,pads=null,ceil_mode=1,dtype=qu8,layout=nchw,fill=exact

- backend: acl
  reason: 'acl-quantize-wraps: NEQuantizationLayer wraps a huge value where it should saturate.'
  recorded:
    mismatch:
    - acl-quantize-wraps
    - 2 of quantizelinear-all-tiles/fill=special,dtype=f32
    - 4 of quantizelinear-past-blocks/fill=special,output=dtype:qu8|dtype:qs8,dtype=f32
    - quantizelinear-scales/output=dtype:qs8+scale:0.25+zero_point:3,A=3,C=9,W=19,memory=dense,fill=wide,dtype=f32,layout=nchw,threads=19
    - quantizelinear-scales/output=dtype:qu8+scale:0.01+zero_point:127,A=1,C=9,W=19,memory=misaligned,fill=special,dtype=f32,layout=nhwc,threads=19
    - 3 of quantizelinear-values/fill=special,dtype=f32

- backend: acl
  reason: 'acl-reflect-codes-on-two-axes: Reflecting a quantized tensor on two axes loses its
    scale.'
  recorded:
    mismatch:
    - acl-reflect-codes-on-two-axes
    - 2 of pad-all-tiles/fill=offset|special,mode=reflect
    - 4 of pad-equal-extents/mode=reflect,pads=0x1x0x0x0x0x1x0,dtype=qs8|qu8
    - pad-modes/mode=reflect,A=3,B=0,W=5,axes=1x-1,constant_value=null,dtype=qs8,layout=nchw,fill=random
    - 2 of pad-modes/mode=reflect,constant_value=3,dtype=qu8,layout=nchw
    - 6 of pad-past-blocks/mode=reflect,pads=0x1x0x0x0x0x1x0,dtype=qu8|qs8

- backend: acl
  reason: 'acl-reflect-s32-channels: Reflecting s32 on the third axis passes validate, and configure
    throws.'
  recorded:
    crash:
    - 2 of acl-reflect-s32-channels
    - pad-all-tiles/C=19,H=17,W=95,fill=random,threads=1,memory=padded,mode=reflect,constant_value=3,pads=0x1x0x0x0x0x1x0,dtype=s32,layout=nhwc
    - 2 of pad-equal-extents/mode=reflect,dtype=s32,layout=nhwc
    - 2 of pad-modes/mode=reflect,B=0,W=18|1,dtype=s32
    - 2 of pad-past-blocks/H=2|4127,mode=reflect,dtype=s32

- backend: acl
  reason: 'acl-floor-past-2-31: Floor goes through a 32-bit integer.'
  recorded:
    mismatch:
    - acl-floor-past-2-31
    - 3 of floor-all-tiles/fill=special|wide,dtype=f32
    - 2 of floor-past-blocks/H=2,fill=wide,dtype=f32
    - 4 of floor-values/W=5|35,dtype=f32,layout=nchw
    - 3 of floor-values/fill=special,dtype=f32

- backend: acl
  reason: 'acl-pool-rounds-before-rescaling: A quantized average is rounded to the input''s
    scale before it is rescaled.'
  recorded:
    mismatch:
    - acl-pool-rounds-before-rescaling
    - averagepool-all-tiles/C=19,H=95,W=19,fill=special,threads=3,memory=padded,strides=null,count_include_pad=0,kernel_shape=3x2,pads=1x1x1x1,dilations=null,ceil_mode=0,dtype=qs8,layout=nchw
    - 2 of averagepool-auto-pad-gaps/dtype=qs8,memory=padded
    - 3 of averagepool-channel-tails/C=13|16|32,dtype=qu8,fill=random
    - averagepool-channel-tails/C=63,W=2,H=1,strides=null,count_include_pad=0,dtype=qs8,threads=1,memory=padded,fill=random
    - 8 of averagepool-lifecycles/lifecycle=repeat|rerun|retune,dtype=qu8|qs8,layout=nchw
    - 3 of averagepool-lifecycles/lifecycle=rerun,dtype=qs8
    - 2 of averagepool-long-rows/dtype=qs8|qu8,memory=padded,fill=random
    - 2 of averagepool-memory/C=17,strides=2x2,layout=nchw
    - averagepool-memory/memory=negotiated,N=1,C=17,W=19,threads=2,strides=2x2,count_include_pad=0,dtype=qs8,layout=nhwc,fill=random
    - averagepool-output-placement/output=memory:dense,C=3,W=11,strides=2x2,count_include_pad=0,dtype=qs8,layout=nchw,threads=3,memory=padded,fill=exact
    - averagepool-output-placement/output=memory:dense,C=10,W=4,strides=2x2,count_include_pad=0,dtype=qu8,layout=nchw,threads=19,memory=padded,fill=random
    - 2 of averagepool-replay/threads=2,dtype=qs8|qu8
    - averagepool-threads/H=33,threads=8,N=1,C=5,strides=null,count_include_pad=0,dtype=qu8,layout=nchw,memory=padded,fill=random
    - averagepool-threads/H=65,threads=2,N=1,C=5,strides=null,count_include_pad=1,dtype=qu8,layout=nchw,memory=padded,fill=exact
    - 2 of averagepool-threads/threads=1|18,layout=nchw,memory=padded,fill=exact
    - 2 of averagepool-units/N=1,strides=null,count_include_pad=1,layout=nchw,memory=padded
    - averagepool-units/N=2,C=2,H=1,W=2,strides=null,count_include_pad=1,dtype=qu8,layout=nchw,memory=padded,fill=exact
    - 3 of averagepool-usual-windows/K=3|4,pads=1x1x1x1,dtype=qs8,layout=nchw
    - averagepool-usual-windows/inputs=1x1x140x37,K=4,strides=null,pads=1x1x1x1,dtype=qu8,layout=nchw,threads=3
    - 2 of averagepool-whole-plane/count_include_pad=1,dtype=qs8
    - 4 of averagepool-whole-plane/layout=nchw,memory=padded
    - 6 of averagepool-wide-windows/KH=1|16|31,pads=null,ceil_mode=1,dtype=qu8
    - averagepool-wide-windows/KH=4,KW=16,strides=8x7,dilations=null,pads=null,C=9,ceil_mode=1,count_include_pad=1,dtype=qu8,layout=nhwc,threads=3,memory=padded,fill=random
    - 2 of averagepool-width-tails/W=1|13,memory=padded,fill=exact
    - 14 of averagepool-width-tails/W=6|8|10|15|25|63|64,dtype=qs8
    - averagepool-width-tails/W=9,C=3,H=1,strides=2x2,count_include_pad=0,dtype=qs8,threads=3,memory=padded,fill=exact
    - 2 of averagepool-width-tails/count_include_pad=0,dtype=qu8,memory=padded,fill=random
    - 7 of averagepool-width-tails/strides=null,dtype=qs8,memory=padded,fill=random
    - 2 of averagepool-windows/KH=1,C=3,dilations=null,count_include_pad=0,dtype=qu8,fill=exact
    - averagepool-windows/KH=3,KW=3,H=7,W=5,C=3,strides=2x3,dilations=null,pads=0x1x2x0,ceil_mode=1,count_include_pad=0,dtype=qu8,layout=nhwc,fill=random
    - 2 of averagepool-windows/KW=1,W=9,ceil_mode=0,layout=nchw
    - 2 of averagepool-windows/pads=null,count_include_pad=0,dtype=qu8,layout=nchw
    - globalaveragepool-alike-scales/output=scale:0.1+zero_point:70,layout=nchw,dtype=qs8
    - 12 of globalaveragepool-all-tiles/dtype=qu8|qs8,layout=nchw
    - 4 of globalaveragepool-channel-tails/C=6|13|14|32,dtype=qs8,fill=random
    - globalaveragepool-channel-tails/C=64,W=3,H=1,dtype=qu8,threads=19,memory=dense,fill=random
    - 3 of globalaveragepool-channel-tails/H=1,dtype=qu8,memory=padded,fill=random
    - 4 of globalaveragepool-equal-extents/dtype=qs8|qu8,layout=nchw
    - 6 of globalaveragepool-large-planes/dtype=qu8|qs8,layout=nchw
    - 4 of globalaveragepool-lifecycles/C=10,dtype=qs8
    - 8 of globalaveragepool-lifecycles/dtype=qs8|qu8,layout=nchw
    - 2 of globalaveragepool-lifecycles/lifecycle=repeat,dtype=qu8
    - globalaveragepool-long-axes/N=1,C=1,H=1,W=65567,fill=exact,memory=dense,threads=3,dtype=qs8,layout=nchw
    - 4 of globalaveragepool-long-rows/threads=3,memory=padded|dense
    - 2 of globalaveragepool-memory/N=1,W=5,dtype=qu8
    - 4 of globalaveragepool-memory/dtype=qs8,layout=nchw
    - 2 of globalaveragepool-memory/memory=negotiated,threads=2,fill=random
    - 2 of globalaveragepool-misaligned/memory=misaligned,dtype=qs8|qu8,layout=nchw
    - 4 of globalaveragepool-output-placement/output=layout:nchw|memory:dense,dtype=qu8
    - 10 of globalaveragepool-past-blocks/dtype=qu8,layout=nchw
    - 5 of globalaveragepool-past-blocks/fill=negative|peaks|random|wide,dtype=qs8,layout=nchw
    - 4 of globalaveragepool-replay/dtype=qs8|qu8,layout=nchw
    - 4 of globalaveragepool-rescaled/W=19,threads=1|19
    - 6 of globalaveragepool-small-planes/dtype=qs8|qu8,layout=nchw
    - 8 of globalaveragepool-threads/dtype=qs8,layout=nchw,memory=padded|dense
    - 10 of globalaveragepool-threads/dtype=qu8,layout=nchw
    - 3 of globalaveragepool-units/N=1,H=1,W=2,layout=nchw,fill=exact
    - 2 of globalaveragepool-units/N=1,dtype=qs8,memory=dense,fill=random
    - 13 of globalaveragepool-values/dtype=qu8|qs8,layout=nchw
    - 28 of globalaveragepool-width-tails/W=1|3|4|5|9|11|12|14|16|24|33|63|64|65,dtype=qu8
    - 34 of globalaveragepool-width-tails/W=3|5|6|7|8|10|13|14|15|16|23|24|25|31|32|33|65,dtype=qs8
    - 4 of globalaveragepool-width-tails/dtype=qs8,threads=19,memory=padded,fill=exact

- backend: acl
  reason: 'acl-pool-rounds-zero-point: A pool that rescales cuts the shift of the zero point
    to a whole code.'
  recorded:
    mismatch:
    - acl-pool-rounds-zero-point
    - maxpool-rescaled/output=dtype:qu8+scale:0.0625+zero_point:100,dtype=qu8,C=9,W=3,strides=2x2,layout=nhwc,threads=1,memory=padded,fill=random

- backend: acl
  reason: 'acl-truncated-codes: Quantized activations, a Sub that broadcasts, and the tails
    of Min, Max and PRelu, truncate where they should round.'
  recorded:
    mismatch:
    - acl-truncated-codes
    - 2 of clip-alike-scales/output=scale:0.1+zero_point:70
    - 10 of clip-all-tiles/fill=negative|offset|random|special|wide,dtype=qu8|qs8
    - 8 of clip-blocks-with-max/fill=random,dtype=qs8|qu8
    - 10 of clip-blocks-with-min/fill=random,dtype=qs8|qu8
    - 2 of clip-channel-tails/C=5|65,dtype=qu8
    - 7 of clip-channel-tails/C=8|11|14|16|23|32|64,dtype=qs8
    - 7 of clip-channel-tails/max=null,dtype=qu8,fill=random
    - 7 of clip-equal-extents/fill=random,dtype=qs8|qu8
    - 4 of clip-in-place/dtype=qs8|qu8
    - 6 of clip-lifecycles/W=4,dtype=qs8
    - 12 of clip-lifecycles/dtype=qu8
    - 10 of clip-lifecycles/lifecycle=inplace|reconfigure|repeat|rerun,dtype=qs8
    - 8 of clip-long-axes/fill=random,dtype=qu8|qs8
    - 2 of clip-long-rows/W=1025,dtype=qs8|qu8
    - 3 of clip-memory/max=null,dtype=qu8
    - clip-memory/memory=padded,N=1,C=17,W=19,threads=2,min=null,max=null,dtype=qs8,layout=nchw,fill=random
    - clip-output-placement/output=memory:dense,C=10,W=11,min=-3,max=null,dtype=qs8,layout=nchw,threads=19,memory=padded,fill=random
    - 21 of clip-past-blocks/fill=negative|offset|random|special|wide,dtype=qu8|qs8
    - 3 of clip-ranks/inputs=2x3x1x4x9|2x3x2x1x3x5,dtype=qu8
    - 3 of clip-ranks/max=2,dtype=qs8,fill=random
    - 3 of clip-ranks/memory=far|padded,layout=nhwc,fill=random
    - 2 of clip-rescaled/dtype=qs8,C=9
    - clip-threads/H=1,threads=8,N=3,C=2,min=-3,max=2,dtype=qs8,layout=nchw,memory=dense,fill=random
    - 4 of clip-threads/threads=2|18|32|64,dtype=qu8
    - 3 of clip-units/dtype=qs8,memory=dense|padded,fill=random
    - 3 of clip-units/min=-3,dtype=qu8,fill=random
    - 8 of clip-values/W=5|35,dtype=qs8
    - 12 of clip-values/dtype=qu8
    - 9 of clip-values/fill=negative|offset|wide,dtype=qs8
    - 8 of clip-width-tails/W=1|8|11|14|16|23|32|64,dtype=qs8
    - 2 of clip-width-tails/W=5|65,dtype=qu8
    - 7 of clip-width-tails/max=null,dtype=qu8,fill=random
    - max-alike-scales/output=scale:0.1+zero_point:70,layout=nchw,dtype=qs8
    - 3 of max-all-tiles/fill=wide,dtype=qs8
    - 8 of max-all-tiles/inputs=Nx1xHx1_1xCx1xW|NxCxHxW_Cx1x1|NxCxHxW_empty|empty_NxCxHxW|NxCxHxW_NxCxHxW|NxCxHxW_NxCxHx1,dtype=qs8
    - max-blocks-with-inputs/N=1,C=1,H=1,W=4127,inputs=empty_NxCxHxW,fill=random,memory=dense,threads=2,dtype=qs8,layout=nchw
    - max-blocks-with-inputs/N=1,C=4127,H=1,W=3,inputs=NxCxHxW_W,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - max-channel-tails/C=65,W=3,H=1,dtype=qs8,threads=1,memory=padded,fill=random
    - 2 of max-lifecycles/lifecycle=repeat|rerun,dtype=qs8,layout=nchw
    - 2 of max-long-axes/inputs=NxCxHxW_NxCxHx1|Nx1xHx1_1xCx1xW,dtype=qs8
    - max-long-rows/C=257,W=3,dtype=qs8,layout=nhwc,threads=1,memory=dense,fill=random
    - 2 of max-lower-ranks/inputs=2x1x3x1x2xW_2x1x2x1x1|2x5x3xW_5x1xW,dtype=qs8
    - max-memory/memory=negotiated,N=1,C=17,W=5,threads=2,dtype=qs8,layout=nhwc,fill=random
    - 3 of max-past-blocks/threads=1,inputs=NxCxHxW_NxCxHx1|NxCxHxW_W|Nx1xHx1_1xCx1xW,dtype=qs8
    - max-ranks/inputs=19_19,memory=far,dtype=qs8,layout=nchw,threads=3,fill=random
    - 2 of max-values/W=17,dtype=qs8,layout=nchw
    - 4 of max-values/fill=negative|special|wide,C=17,dtype=qs8
    - max-width-tails/W=65,C=3,H=1,dtype=qs8,threads=1,memory=padded,fill=random
    - min-alike-scales/output=scale:0.1+zero_point:70,layout=nchw,dtype=qs8
    - 8 of min-all-tiles/inputs=empty_NxCxHxW|NxCxHxW_NxCxHx1|NxCxHxW_NxCxHxW|Nx1xHx1_1xCx1xW|NxCxHxW_Cx1x1|NxCxHxW_W,dtype=qs8
    - 2 of min-blocks-with-inputs/H=1,inputs=Nx1xHx1_1xCx1xW|NxCxHxW_empty,fill=random,dtype=qs8
    - min-blocks-with-inputs/N=1,C=4127,H=1,W=3,inputs=NxCxHxW_NxCxHxW,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - 3 of min-channel-tails/C=31|33|64,dtype=qs8
    - min-lifecycles/lifecycle=reconfigure,C=3,W=19,dtype=qs8,layout=nchw
    - min-long-axes/N=1,C=1,H=1,W=65567,fill=random,memory=dense,threads=3,inputs=empty_NxCxHxW,dtype=qs8,layout=nchw
    - min-long-rows/C=2,W=255,dtype=qs8,layout=nchw,threads=1,memory=padded,fill=random
    - min-lower-ranks/inputs=empty_2x5x3xW,W=19,memory=dense,dtype=qs8,layout=nchw,threads=19,fill=random
    - min-memory/memory=negotiated,N=1,C=17,W=19,threads=2,dtype=qs8,layout=nhwc,fill=random
    - min-past-blocks/N=2,C=2,H=2,W=4127,memory=dense,fill=wide,threads=1,inputs=empty_NxCxHxW,dtype=qs8,layout=nchw
    - 3 of min-past-blocks/N=2,H=2,fill=negative|special,dtype=qs8
    - 3 of min-past-blocks/fill=offset|random|wide,threads=2,dtype=qs8
    - min-ranks/inputs=19_19,memory=padded,dtype=qs8,layout=nhwc,threads=19,fill=random
    - 2 of min-values/C=17,dtype=qs8,layout=nhwc
    - 6 of min-values/W=17|35,dtype=qs8,layout=nchw
    - 3 of min-width-tails/W=31|33|64,dtype=qs8
    - 3 of prelu-alike-scales/dtype=qs8
    - 5 of prelu-all-tiles/fill=negative|offset|random|wide,dtype=qs8
    - prelu-blocks-with-inputs/N=1,C=1,H=1,W=4127,inputs=NxCxHxW_NxCxHxW,fill=random,memory=dense,threads=2,dtype=qs8,layout=nchw
    - prelu-blocks-with-inputs/N=1,C=4127,H=1,W=3,inputs=NxCxHxW_W,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - 4 of prelu-channel-tails/C=24|31|63|64,dtype=qs8
    - 2 of prelu-lifecycles/W=19,dtype=qs8,layout=nchw
    - prelu-long-axes/N=1,C=65567,H=1,W=1,fill=random,memory=dense,threads=2,inputs=NxCxHxW_W,dtype=qs8,layout=nhwc
    - prelu-memory/memory=misaligned,N=1,C=17,W=19,threads=19,dtype=qs8,layout=nhwc,fill=random
    - 3 of prelu-past-blocks/C=287|4127,dtype=qs8
    - 3 of prelu-past-blocks/H=2,fill=offset|wide,dtype=qs8
    - 2 of prelu-rescaled/W=19,fill=exact
    - 6 of prelu-values/C=17,dtype=qs8
    - 3 of prelu-values/fill=negative|wide,dtype=qs8,layout=nchw
    - 5 of prelu-width-tails/W=24|31|32|63|64,dtype=qs8
    - 2 of relu-alike-scales/output=scale:0.1+zero_point:70
    - 5 of relu-all-tiles/H=17,dtype=qs8
    - 12 of relu-all-tiles/fill=negative|offset|random|special|wide,dtype=qu8|qs8
    - 11 of relu-channel-tails/C=1|4|5|6|8|9|13|16|31|63|64,dtype=qu8
    - 3 of relu-channel-tails/C=2|33|63,dtype=qs8
    - 4 of relu-equal-extents/fill=random,dtype=qs8|qu8
    - 4 of relu-in-place/dtype=qs8|qu8
    - 20 of relu-lifecycles/dtype=qs8|qu8
    - 8 of relu-long-axes/fill=random,dtype=qs8|qu8
    - relu-long-rows/C=2,W=255,dtype=qs8,layout=nchw,threads=1,memory=dense,fill=random
    - 5 of relu-memory/dtype=qs8|qu8,fill=random
    - relu-output-placement/output=layout:nchw,C=3,W=4,dtype=qs8,layout=nchw,threads=19,memory=padded,fill=random
    - 24 of relu-past-blocks/fill=negative|offset|random|special|wide,dtype=qu8|qs8
    - 6 of relu-ranks/dtype=qs8|qu8,fill=random
    - 2 of relu-rescaled/threads=19,memory=dense|padded
    - 8 of relu-threads/dtype=qu8|qs8,memory=dense|padded,fill=random
    - 6 of relu-units/dtype=qu8|qs8,memory=padded|dense,fill=random
    - 24 of relu-values/dtype=qs8|qu8
    - 11 of relu-width-tails/W=1|4|5|6|8|9|13|16|31|63|64,dtype=qu8
    - 3 of relu-width-tails/W=2|33|63,dtype=qs8
    - sub-all-tiles/C=95,H=17,W=19,fill=offset,threads=2,memory=dense,inputs=empty_NxCxHxW,dtype=qs8,layout=nchw
    - 4 of sub-all-tiles/inputs=Nx1xHx1_1xCx1xW|NxCxHxW_empty|NxCxHxW_Cx1x1,dtype=qs8
    - 3 of sub-all-tiles/inputs=empty_NxCxHxW|NxCxHxW_empty,dtype=qu8
    - 2 of sub-all-tiles/threads=2,dtype=qu8
    - sub-blocks-with-inputs/N=1,C=4127,H=1,W=3,inputs=NxCxHxW_W,fill=random,memory=dense,threads=2,dtype=qu8,layout=nhwc
    - 4 of sub-blocks-with-inputs/N=1,inputs=Nx1xHx1_1xCx1xW|NxCxHxW_empty,fill=random,dtype=qu8
    - 5 of sub-blocks-with-inputs/W=4127,fill=random,dtype=qs8|qu8,layout=nchw
    - 2 of sub-past-blocks/C=287,dtype=qs8
    - sub-past-blocks/N=2,C=2,H=2,W=4127,memory=dense,fill=offset,threads=2,inputs=NxCxHxW_empty,dtype=qs8,layout=nchw
    - sub-past-blocks/N=2,C=287,H=2,W=3,memory=dense,fill=special,threads=1,inputs=NxCxHxW_W,dtype=qu8,layout=nhwc
    - 2 of sub-past-blocks/N=2,fill=negative,dtype=qs8

- backend: acl
  reason: 'acl-clip-rounds-limits: A quantized Clip rounds its limits to the input''s scale.'
  recorded:
    mismatch:
    - acl-clip-rounds-limits
    - 3 of clip-limits/min=2,dtype=qs8|qu8

- backend: acl
  reason: 'acl-exp-overflows-early: Exp gives infinity just below the end of its range.'
  recorded:
    mismatch:
    - acl-exp-overflows-early
    - exp-ranges/fill=min:80+max:120,dtype=f32

- backend: acl
  reason: 'acl-sqrt-of-infinity: The square root of infinity is NaN.'
  recorded:
    mismatch:
    - acl-sqrt-of-infinity
    - lpnormalization-all-tiles/C=19,H=17,W=95,fill=special,threads=3,memory=padded,axis=null,p=2,dtype=f32,layout=nhwc
    - sqrt-all-tiles/C=19,H=17,W=95,fill=special,threads=1,memory=dense,dtype=f32,layout=nhwc
    - sqrt-past-blocks/N=2,C=2,H=2,W=287,memory=dense,fill=special,threads=1,dtype=f32,layout=nchw
    - 2 of sqrt-values/fill=special,W=5|35,dtype=f32

- backend: acl
  reason: 'acl-log-of-zero: Log gives a wrong number for 0, infinity and denormals. Pow and
    LRN are built on it.'
  recorded:
    mismatch:
    - acl-log-of-zero
    - 2 of log-all-tiles/fill=special,dtype=f32
    - 2 of log-values/fill=special,W=5|35,dtype=f32
    - lrn-all-tiles/C=95,H=17,W=19,fill=special,threads=3,memory=dense,size=3,beta=null,bias=null,dtype=f32,layout=nchw
    - 2 of lrn-denormal-base
    - lrn-past-blocks/N=2,C=287,H=2,W=3,memory=dense,fill=special,threads=3,size=5,beta=null,bias=null,dtype=f32,layout=nhwc
    - lrn-usual-window/C=41,bias=null,fill=special,dtype=f32,layout=nchw,threads=1,memory=dense
    - lrn-values/fill=special,C=17,W=35,size=3,dtype=f32,layout=nchw
    - pow-all-tiles/C=19,H=17,W=95,fill=special,threads=1,memory=dense,inputs=NxCxHxW_empty,dtype=f32,layout=nchw
    - 2 of pow-exponents/dtype=f32,fill=special
    - pow-exponents/inputs=3x19_shape:empty+data:-1,dtype=f32,fill=min:-3+max:3,threads=1,memory=padded
    - 2 of pow-values/fill=special,W=5|35,dtype=f32

- backend: acl
  reason: 'acl-lowest-for-infinity: A maximum pool starts from the lowest number, not from -infinity.'
  recorded:
    mismatch:
    - acl-lowest-for-infinity
    - globalmaxpool-corners/dtype=f32,layout=nchw
    - maxpool-corners/dtype=f32,layout=nchw
    - onnxruntime-lowest-for-infinity

- backend: acl
  reason: 'acl-workspace-over-4gib: NEGEMMConvolutionLayer sizes its workspace in 32 bits, and
    writes past it from 19 threads on a 320x320 image.'
  recorded:
    overrun:
    - 6 of conv-workspace-over-4gib/threads=19|20|64

- backend: acl
  reason: 'acl-concat-rescales-one-vector: Joining batches of another scale writes only the
    first vector of each row, and its tail.'
  recorded:
    unwritten:
    - acl-concat-rescales-one-vector
    - 2 of concat-all-tiles/fill=random|special,axis=0
    - 2 of concat-blocks-with-inputs/C=4127,dtype=qs8|qu8,layout=nhwc
    - 4 of concat-blocks-with-inputs/N=1,C=1,H=1,inputs=NxCxHxW_NxCxHxW,dtype=qs8|qu8
    - concat-long-axes/N=1,C=65567,H=1,W=1,fill=random,memory=dense,threads=3,inputs=NxCxHx1_NxCxHxW,axis=0,dtype=qu8,layout=nhwc
    - concat-past-blocks/N=2,C=2,H=2,W=4127,memory=dense,fill=special,threads=1,inputs=NxCxHxW_NxCxHxW,axis=0,dtype=qs8,layout=nchw
    - concat-past-blocks/N=2,C=287,H=2,W=3,memory=dense,fill=negative,threads=3,inputs=NxCxHxW_NxCxHxW,axis=0,dtype=qu8,layout=nhwc
    - 2 of concat-whole-tiles/inputs=NxCxHxW_NxCxHxW,axis=0,dtype=qs8|qu8
