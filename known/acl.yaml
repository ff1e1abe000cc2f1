# The findings in Arm Compute Library 20.08 that docs/libraries.md lists.

- backend: acl
  reason: 'acl-conv-padded-output: An NHWC convolution ignores the top and bottom padding of
    its output, so rows land in the wrong place.'
  recorded:
    mismatch:
    - 7 of conv-all-tiles/M=19,fill=negative|random|special|wide,memory=padded,layout=nhwc
    - 3 of conv-all-tiles/fill=exact|negative,dtype=f16
    - 2 of conv-auto-pad/dilations=2x1,dtype=qu8,layout=nhwc,fill=random
    - conv-centred/inputs=h0704390d2f49,K=1,layout=nhwc,threads=1,memory=padded,fill=random
    - conv-channel-tails/C=65,W=2,H=2,strides=null,dtype=f16,threads=1,memory=padded,fill=exact
    - conv-depthwise-channels/C=3,K=5,W=3,strides=null,clamp=-0.5x0.75,dtype=f16,layout=nhwc,threads=1,memory=padded,fill=random
    - 2 of conv-depthwise-channels/C=9,W=6
    - conv-depthwise-windows/W=4,K=3,C=9,N=1,H=6,strides=2x3,dilations=null,pads=2x0x0x3,memory=padded,threads=18,lifecycle=rerun,schedule=threads,dtype=f16,layout=nhwc,fill=random
    - 3 of conv-depthwise-windows/W=15|16|65,memory=padded,layout=nhwc,fill=random
    - 2 of conv-far-strides/S=2_31,layout=nhwc,fill=random
    - 3 of conv-filter-scales/K=1,lifecycle=once,layout=nhwc,fill=random
    - 4 of conv-lifecycles/lifecycle=reconfigure|rerun|retune,dtype=f16,layout=nhwc
    - 7 of conv-lifecycles/lifecycle=repeat|rerun,dtype=qu8|f32,layout=nhwc
    - 4 of conv-lifecycles/strides=null,dtype=qu8|qs8,layout=nhwc
    - conv-output-placement/output=layout:nchw,C=3,W=11,strides=null,dtype=f16,layout=nhwc,threads=19,memory=padded,fill=random
    - 12 of conv-pointwise/W=1|5|6|10|15|33,memory=padded
    - conv-pointwise/W=25,M=4,C=5,N=2,strides=null,clamp=null,memory=padded,dtype=qu8,layout=nhwc,threads=3,fill=random
    - 2 of conv-quantized/fill=random|offset,clamp=0x6,memory=padded
    - 4 of conv-regions/dtype=f32|f16,layout=nhwc,memory=padded
    - 4 of conv-regions/layout=nhwc,memory=padded,fill=random
    - conv-replay/threads=3,N=1,C=10,W=7,strides=2x1,dtype=f32,layout=nhwc,memory=padded
    - 3 of conv-threads/N=3,layout=nhwc,memory=padded,fill=random
    - 2 of conv-threads/threads=1,dtype=f32
    - conv-three-axes/KD=1,KW=3,D=4,W=9,C=3,M=9,strides=1x2x3,dilations=2x1x1,pads=null,memory=padded,dtype=f16,layout=nhwc,threads=1,fill=exact
    - 4 of conv-wide-windows/KW=9|11|17|31,C=1,memory=padded
    - 7 of conv-windows/H=7,C=3,dilations=1x3|2x2,layout=nhwc,fill=random
    - 4 of conv-windows/H=7,M=5,pads=2x0x0x3,layout=nhwc,fill=random
    - 4 of conv-windows/H=7,pads=2x0x0x3,dtype=f32,layout=nhwc
    - conv-windows/KH=1,KW=2,H=1,W=8,C=1,M=5,strides=null,dilations=null,pads=2x0x0x3,dtype=f16,layout=nhwc,fill=exact
    - 5 of conv-windows/KH=1,W=8,dilations=2x2|2x1,layout=nhwc,fill=random
    - 3 of conv-windows/KH=1,pads=2x0x0x3,dtype=f32,layout=nhwc,fill=random
    - conv-windows/KH=2,KW=1,H=7,W=1,C=1,M=5,strides=3x1,dilations=1x3,pads=0x1x2x0,dtype=f32,layout=nhwc,fill=exact
    - 2 of conv-windows/KH=2,KW=1,strides=3x1,pads=1x1x1x1,layout=nhwc,fill=random
    - 4 of conv-windows/KH=2,W=18,M=1,dtype=f16|f32
    - 3 of conv-windows/KH=3,dilations=2x1,pads=4x5x4x5,layout=nhwc,fill=random
    - 3 of conv-windows/KW=1|2|7,H=4,dtype=f16,layout=nhwc,fill=random
    - 4 of conv-windows/KW=1|7,C=3,M=5,dilations=2x1,layout=nhwc
    - 7 of conv-windows/KW=2|3|7,H=7,W=18,layout=nhwc,fill=random
    - 3 of conv-windows/KW=3|7,M=5,dilations=null,dtype=qu8,layout=nhwc,fill=random
    - 4 of conv-windows/KW=7,H=1|4,C=1,M=5,dilations=null
    - 6 of conv-windows/KW=7,H=4,dtype=f32|qs8,layout=nhwc,fill=random
    - 4 of conv-windows/W=1|5|18|13,pads=4x5x4x5,dtype=f16,layout=nhwc,fill=exact
    - 2 of conv-windows/W=18,M=1,strides=null,dilations=2x2
    - convtranspose-all-tiles/C=19,M=95,H=2,W=19,fill=random,threads=1,memory=padded,inputs=NxCxHxW_CxMxKxK_M,K=3,strides=null,pads=1x1x1x1,clamp=-9x20,dilations=2x2,dtype=qu8,layout=nhwc
    - 4 of convtranspose-all-tiles/fill=offset|wide,memory=padded,pads=null
    - convtranspose-auto-pad/KH=1,KW=2,H=1,W=18,C=1,M=5,strides=null,dilations=2x1,auto_pad=VALID,dtype=qs8,layout=nhwc,threads=1,memory=padded,fill=random
    - 6 of convtranspose-auto-pad/strides=1x2|2x2,dilations=2x2|2x1,memory=padded
    - 6 of convtranspose-auto-pad/strides=1x2|3x1,memory=padded,fill=random
    - 2 of convtranspose-centred/layout=nhwc,memory=padded,fill=random
    - 4 of convtranspose-depthwise-all-tiles/fill=random,memory=padded
    - 2 of convtranspose-depthwise-few-wide/clamp=0x6,memory=padded
    - 3 of convtranspose-depthwise-scales/G=19,layout=nhwc,fill=random
    - 4 of convtranspose-depthwise-scales/G=781,M=2,layout=nhwc
    - 6 of convtranspose-depthwise-scales/W=11,layout=nhwc,fill=random
    - 2 of convtranspose-depthwise-sparse/clamp=0x6,memory=padded
    - convtranspose-depthwise-tall/threads=1,clamp=0x6,lifecycle=repeat,fill=random,strides=null,dtype=qs8,layout=nhwc,memory=padded
    - convtranspose-depthwise-volumes/inputs=2xCx3x4x6_Cx1x2x3x2,C=21,auto_pad=VALID,dtype=qu8,layout=nhwc,threads=3,memory=padded,fill=random
    - 2 of convtranspose-depthwise-wide/clamp=0x6,memory=padded
    - 6 of convtranspose-depthwise-windows/H=1,dilations=2x1|1x3|null,memory=padded,layout=nhwc,fill=random
    - 2 of convtranspose-depthwise-windows/memory=padded,lifecycle=once,dtype=f32,fill=exact
    - 4 of convtranspose-filter-scales/G=1,K=1,layout=nhwc
    - 7 of convtranspose-filter-scales/M=2|19,layout=nhwc,fill=random
    - 6 of convtranspose-filter-scales/lifecycle=once,layout=nhwc,fill=random
    - 2 of convtranspose-filter-tails/M=25,C=4
    - 4 of convtranspose-filter-tails/W=7,clamp=-0.5x0.75,memory=padded,fill=random
    - 6 of convtranspose-groups/G=2|8,memory=padded,layout=nhwc
    - 3 of convtranspose-groups/M=1,memory=padded,fill=random
    - 5 of convtranspose-lifecycles/W=4,strides=1x2,layout=nhwc
    - 10 of convtranspose-lifecycles/dtype=qs8|qu8,layout=nhwc
    - 8 of convtranspose-lifecycles/lifecycle=repeat|rerun|retune,strides=1x2,layout=nhwc
    - 2 of convtranspose-long-rows/W=255,dtype=f16
    - 3 of convtranspose-memory/memory=padded,W=19,fill=random
    - 3 of convtranspose-one-axis/dtype=qs8|qu8,memory=padded,fill=random
    - 2 of convtranspose-output-padding/output_padding=0x1|1x0,layout=nhwc,memory=padded,fill=random
    - 2 of convtranspose-output-placement/output=layout:nchw,dtype=f16
    - 2 of convtranspose-output-shape/dtype=f32,memory=padded
    - 4 of convtranspose-output-shape/layout=nhwc,memory=padded,fill=random
    - 4 of convtranspose-pointwise/C=3|1,memory=padded,layout=nhwc,fill=random
    - 8 of convtranspose-pointwise/memory=padded,dtype=f16,layout=nhwc
    - 3 of convtranspose-quantized/layout=nhwc,memory=padded
    - 4 of convtranspose-regions/dtype=f32|f16,layout=nhwc,memory=padded
    - 5 of convtranspose-regions/layout=nhwc,memory=padded,fill=random
    - convtranspose-replay/threads=3,N=3,C=10,W=7,strides=1x2,dtype=f32,layout=nhwc,memory=padded
    - 2 of convtranspose-special-weights/pads=0x1x2x0|null,dtype=f16,memory=padded
    - 7 of convtranspose-threads/H=2|19|65,layout=nhwc,memory=padded,fill=random
    - 4 of convtranspose-threads/threads=3|64,dtype=f32,memory=padded
    - 2 of convtranspose-three-axes/C=1,memory=padded,layout=nhwc
    - convtranspose-three-axes/KD=1,KW=1,D=1,W=9,C=3,M=2,strides=null,dilations=2x1x1,pads=null,memory=padded,dtype=qu8,layout=nhwc,threads=3,fill=random
    - 6 of convtranspose-windows/H=7,W=2|5|8|18,pads=null,layout=nhwc,fill=random
    - convtranspose-windows/KH=1,KW=5,H=4,W=2,C=3,M=5,strides=1x2,dilations=null,pads=null,dtype=f32,layout=nhwc,fill=exact
    - convtranspose-windows/KH=1,KW=7,H=7,W=1,C=3,M=1,strides=null,dilations=1x3,pads=2x0x0x3,dtype=qu8,layout=nhwc,fill=random
    - convtranspose-windows/KH=2,KW=2,H=1,W=5,C=3,M=1,strides=2x2,dilations=2x1,pads=1x1x1x1,dtype=qu8,layout=nhwc,fill=random
    - convtranspose-windows/KH=3,KW=5,H=7,W=2,C=1,M=1,strides=1x2,dilations=2x2,pads=4x5x4x5,dtype=qu8,layout=nhwc,fill=random
    - 8 of convtranspose-windows/KW=1|2,pads=null,dtype=f32,layout=nhwc
    - 6 of convtranspose-windows/KW=1|7,C=3,M=1,dilations=null,layout=nhwc
    - 3 of convtranspose-windows/KW=1|7,C=3,M=1,strides=2x3,layout=nhwc,fill=random
    - 2 of convtranspose-windows/KW=2,W=13,pads=1x1x1x1|4x5x4x5,layout=nhwc,fill=random
    - convtranspose-zero-points/inputs=hc48deab716e9,C=1,K=3,W=3,dtype=qs8,layout=nhwc,threads=3,memory=padded,fill=random
    unwritten:
    - 2 of acl-conv-padded-output
    - conv-all-tiles/C=19,M=95,H=2,W=19,fill=negative,threads=1,memory=padded,inputs=NxCxHxW_MxCxKxK_M,K=1,strides=null,pads=null,clamp=-9x20,dilations=null,dtype=qs8,layout=nhwc
    - 4 of conv-auto-pad/KH=1|2,H=7,threads=1,memory=padded
    - 3 of conv-auto-pad/strides=1x2,dilations=null,fill=random
    - 8 of conv-channel-tails/C=5|6|13|23,memory=padded
    - 10 of conv-channel-tails/H=2,strides=null,memory=padded,fill=random
    - conv-depthwise-channels/C=65,K=1,W=6,strides=2x2,clamp=0x6,dtype=f16,layout=nhwc,threads=1,memory=padded,fill=random
    - 2 of conv-depthwise-windows/K=7,memory=padded,fill=random
    - conv-depthwise-windows/W=4,K=2,C=1,N=2,H=6,strides=2x3,dilations=1x3,pads=null,memory=padded,threads=19,lifecycle=repeat,schedule=threads,dtype=qs8,layout=nhwc,fill=random
    - 2 of conv-filter-scales/K=1,dtype=qs8,lifecycle=reconfigure,layout=nhwc,fill=random
    - 2 of conv-filter-scales/M=261,K=1,W=3,layout=nhwc
    - conv-full-biases/dtype=qu8,layout=nhwc,threads=3,memory=padded
    - conv-lifecycles/lifecycle=retune,C=3,W=4,strides=2x1,dtype=qu8,layout=nhwc
    - 2 of conv-lifecycles/strides=2x1,dtype=qs8,layout=nhwc
    - conv-long-rows/C=257,W=3,strides=null,dtype=qu8,layout=nhwc,threads=3,memory=padded,fill=random
    - 2 of conv-memory/memory=padded,strides=2x1
    - 2 of conv-quantized/inputs=1xCx4x7_shape:MxCx3x3+dtype:qs8+axis:0_M|1xCx4x7_shape:MxCx3x3+dtype:qs8+fill:wide_M,clamp=null,memory=padded
    - 2 of conv-three-axes/C=1,memory=padded
    - 3 of conv-three-axes/memory=padded,layout=nhwc,fill=random
    - conv-wide-windows/KH=4,KW=31,strides=8x7,dilations=4x2,pads=null,G=1,C=2,M=2,fill=random,dtype=f32,layout=nhwc,threads=19,memory=padded
    - 6 of conv-windows/C=1,pads=0x1x2x0|4x5x4x5,dtype=f32,layout=nhwc,fill=random
    - 4 of conv-windows/C=1,pads=4x5x4x5,dtype=qu8,layout=nhwc,fill=random
    - 4 of conv-windows/C=1,strides=1x2,dilations=1x3,layout=nhwc
    - 4 of conv-windows/C=3,M=5,strides=2x3,layout=nhwc,fill=exact
    - 5 of conv-windows/H=4,C=1,pads=1x1x1x1,layout=nhwc,fill=random
    - 6 of conv-windows/KH=1,H=1,C=3,M=5,pads=2x0x0x3|1x1x1x1,layout=nhwc
    - 9 of conv-windows/KH=1,H=4,dtype=f16|f32,layout=nhwc,fill=exact
    - conv-windows/KH=1,KW=1,H=1,W=18,C=1,M=1,strides=2x3,dilations=1x3,pads=2x0x0x3,dtype=f32,layout=nhwc,fill=exact
    - 4 of conv-windows/KH=1|2,KW=3,dilations=1x3,layout=nhwc
    - 6 of conv-windows/KH=2,H=1|7,C=1,dilations=1x3,layout=nhwc,fill=random
    - 3 of conv-windows/KW=1,W=1|2|8,M=5,dilations=null,layout=nhwc,fill=random
    - 4 of conv-windows/KW=1|2,H=7,C=1,dilations=2x1,layout=nhwc,fill=random
    - 4 of conv-windows/KW=1|5,C=3,strides=2x3,dilations=null,layout=nhwc
    - 11 of conv-windows/KW=2|3|5|7,W=2,M=1,layout=nhwc,fill=random
    - 2 of conv-windows/KW=3,H=1,W=18
    - 4 of conv-windows/W=1|2,M=1,dtype=f16,layout=nhwc,fill=exact
    - 8 of conv-windows/W=1|2|5,M=1,dtype=f32,layout=nhwc,fill=exact
    - 4 of conv-windows/W=1|13,C=1,dtype=f16,layout=nhwc
    - 2 of conv-windows/W=1|13,pads=0x1x2x0,dtype=qu8,layout=nhwc,fill=random
    - 6 of conv-windows/W=5,dilations=null,pads=null|0x1x2x0,layout=nhwc
    - 6 of conv-windows/W=5,strides=2x2,dilations=null,layout=nhwc
    - 3 of conv-windows/W=5|18,C=1,strides=2x2,layout=nhwc,fill=random
    - 3 of conv-windows/W=8,M=5,strides=null|2x3,layout=nhwc,fill=random
    - 5 of conv-windows/strides=1x2,dtype=qs8,layout=nhwc,fill=random
    - 5 of conv-windows/strides=1x2,pads=null,layout=nhwc,fill=random
    - conv-zero-points/inputs=hb84ed851b8fa,C=5,K=3,W=3,dtype=qs8,layout=nhwc,threads=3,memory=padded,fill=random
    - convtranspose-auto-pad/KH=3,KW=2,H=1,W=8,C=3,M=5,strides=null,dilations=null,auto_pad=VALID,dtype=qs8,layout=nhwc,threads=1,memory=padded,fill=random
    - 2 of convtranspose-auto-pad/dilations=1x3,auto_pad=SAME_LOWER
    - 2 of convtranspose-auto-pad/threads=3,memory=padded,fill=random
    - 19 of convtranspose-channel-tails/C=1|2|3|4|8|9|11|12|13|14|24|31|33|63|64|65,H=2,memory=padded,fill=random
    - 8 of convtranspose-channel-tails/C=1|4|11|12,dtype=f32
    - 2 of convtranspose-depthwise-deep/threads=1|19,memory=padded
    - convtranspose-depthwise-scales/G=3,M=2,K=1,W=3,dtype=qs8,layout=nhwc,fill=random
    - 2 of convtranspose-depthwise-scales/M=1,W=3,layout=nhwc
    - 2 of convtranspose-depthwise-windows/W=1,strides=null
    - convtranspose-filter-scales/G=3,M=261,K=3,W=3,dtype=qu8,lifecycle=reconfigure,layout=nhwc,fill=random
    - 2 of convtranspose-filter-tails/M=63,clamp=null
    - convtranspose-lifecycles/lifecycle=retune,C=3,W=4,strides=null,dtype=f32,layout=nhwc
    - convtranspose-output-padding/output_padding=1x2,strides=3x1,dilations=1x3,pads=1x1x1x1,K=4,W=1,lifecycle=once,dtype=qs8,layout=nhwc,threads=3,memory=padded,fill=random
    - 3 of convtranspose-units/H=2,layout=nhwc,memory=padded,fill=random
    - 2 of convtranspose-units/dtype=f16,layout=nhwc,memory=padded
    - 2 of convtranspose-wide-windows/strides=4x4|null,threads=19,memory=padded
    - 3 of convtranspose-windows/H=4,W=2,pads=null|4x5x4x5,layout=nhwc,fill=random
    - 2 of convtranspose-windows/H=4,strides=3x1,dilations=2x2,layout=nhwc,fill=random
    - 10 of convtranspose-windows/H=4|7,W=1,dtype=f32,layout=nhwc
    - 12 of convtranspose-windows/H=4|7,W=1,strides=2x2|1x2|2x3|3x1,layout=nhwc,fill=random
    - convtranspose-windows/KH=2,KW=2,H=1,W=2,C=1,M=1,strides=null,dilations=2x1,pads=1x1x1x1,dtype=qs8,layout=nhwc,fill=random
    - 3 of convtranspose-windows/KW=5,W=1|2,M=1,dilations=1x3,fill=random

- backend: acl
  reason: 'acl-conv-mixed-signs: NEGEMMConvolutionLayer accepts weights of the other signedness,
    and reads them as the input''s type.'
  recorded:
    mismatch:
    - acl-conv-mixed-signs
    - conv-blocks-with-inputs/N=1,C=1,M=1,H=4127,W=3,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,fill=random,memory=dense,threads=2,dtype=qu8,layout=nchw
    - 2 of conv-blocks-with-inputs/N=1,H=1,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,dtype=qu8,layout=nchw
    - 2 of conv-filter-scales/M=261,K=1,dtype=qu8,layout=nhwc
    - conv-long-axes/N=1,C=1,M=1,H=65567,W=1,fill=random,memory=dense,threads=1,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,K=3,strides=2x2,pads=1x1x1x1,clamp=null,dilations=null,dtype=qu8,layout=nchw
    - 3 of conv-quantized/pads=1x1x1x1,threads=3

- backend: acl
  reason: 'acl-tiny-multiplier: A quantized product gives only the zero point if its multiplier
    is below 10^-5.'
  recorded:
    mismatch:
    - acl-tiny-multiplier
    - 5 of conv-depthwise-whole-tiles/K=3|5,pads=2x2x2x2|null,dtype=f16
    - 7 of conv-depthwise-whole-tiles/inputs=NxCxHxW_Cx1xKxK_C,K=5,dtype=qs8|qu8|f16
    - conv-depthwise-windows/W=17,K=5,C=16,N=2,H=6,strides=null,dilations=null,pads=4x5x4x5,memory=sliced,threads=64,lifecycle=rerun,schedule=replay,dtype=f16,layout=nchw,fill=exact
    - 3 of conv-depthwise-windows/dilations=null,pads=1x1x1x1|null,threads=3,fill=exact
    - conv-depthwise-zero-points/inputs=hcdc80dbb9f98,K=3,dtype=qu8,layout=nhwc,threads=3,memory=dense,fill=exact
    - 4 of conv-full-biases/layout=nchw
    - 3 of conv-full-biases/memory=dense
    - 3 of conv-full-biases/threads=1
    - 4 of conv-full-sums
    - 2 of gemm-full-biases/dtype=qs8,threads=1
    - gemm-full-biases/dtype=qu8,threads=19,memory=dense
    - 3 of gemm-full-biases/memory=padded

- backend: acl
  reason: 'acl-bias-overread: The f32 GEMM reads its bias in whole vectors, past the end.'
  recorded:
    overrun:
    - acl-bias-overread/fill=random
    - 2 of conv-all-tiles/H=2,memory=dense,inputs=NxCxHxW_MxCxKxK_M,dilations=null
    - conv-auto-pad/KH=2,KW=3,H=7,W=5,C=1,M=5,strides=null,dilations=2x2,auto_pad=SAME_UPPER,dtype=f32,layout=nchw,threads=3,memory=dense,fill=random
    - 3 of conv-auto-pad/KH=3,H=1|4,dtype=f32,fill=random
    - 2 of conv-auto-pad/W=8,strides=2x3|1x2,fill=exact
    - 3 of conv-auto-pad/dtype=f16,memory=dense,fill=exact
    - 2 of conv-blocks-with-K/fill=exact,dtype=f32
    - conv-blocks-with-clamp/N=1,C=4127,M=1,H=1,W=3,clamp=-9x20,fill=exact,memory=dense,threads=2,dtype=f32,layout=nhwc
    - conv-blocks-with-dilations/N=1,C=4127,M=1,H=1,W=3,dilations=2x2,fill=exact,memory=dense,threads=2,dtype=f32,layout=nhwc
    - conv-blocks-with-inputs/N=1,C=4127,M=1,H=1,W=3,inputs=NxCxHxW_MxCxKxK_M,fill=exact,memory=dense,threads=2,dtype=f32,layout=nchw
    - conv-blocks-with-pads/N=1,C=4127,M=1,H=1,W=3,pads=1x1x1x1,fill=exact,memory=dense,threads=2,dtype=f32,layout=nhwc
    - conv-blocks-with-strides/N=1,C=4127,M=1,H=1,W=3,strides=2x2,fill=random,memory=dense,threads=2,dtype=f32,layout=nchw
    - 4 of conv-blocks/M=5|97|193,dtype=f32,fill=random
    - 8 of conv-channel-tails/C=1|4|8|10|14|24|65,dtype=f32,fill=random|sparse
    - 3 of conv-channel-tails/C=2|12|24,dtype=f16,fill=exact
    - 9 of conv-channel-tails/C=3|4|7|10|15|16|31|33|63,dtype=f16,fill=random
    - 3 of conv-channel-tails/C=3|23|25,dtype=f32,fill=random
    - 9 of conv-channel-tails/C=5|6|8|9|11|14|17|32|64,dtype=f16,fill=exact
    - 5 of conv-channel-tails/C=9|12|13|17|33,dtype=f32,fill=exact
    - 2 of conv-depthwise-blocks-with-K/fill=exact,dtype=f32
    - 4 of conv-depthwise-channels/C=1|15|33|65,dtype=f32,fill=random
    - 3 of conv-depthwise-channels/C=17|24|25,memory=sliced,fill=exact
    - 4 of conv-depthwise-windows/C=1|2,lifecycle=once,dtype=f32,fill=random
    - 4 of conv-depthwise-windows/N=1,lifecycle=rerun|reconfigure,dtype=f32,layout=nchw,fill=random
    - 4 of conv-depthwise-windows/W=1|7|16|31,K=2,dtype=f32,fill=exact
    - 2 of conv-depthwise-windows/W=65,C=9,N=1
    - 2 of conv-depthwise-windows/strides=null,dilations=null|2x1,dtype=f32,fill=exact
    - 2 of conv-empty/N=0,strides=null,dtype=f32
    - 6 of conv-empty/dtype=f16|f32,layout=nhwc
    - conv-equal-extents/fill=exact,threads=2,memory=dense,inputs=NxCxHxW_MxCxKxK_M,K=3,strides=null,pads=1x1x1x1,clamp=null,dilations=null,dtype=f32,layout=nchw
    - 2 of conv-far/C=9,dtype=f32,fill=exact
    - conv-far/N=2,C=2,H=1,W=9,threads=19,strides=null,dtype=f32,layout=nhwc,fill=random
    - 3 of conv-lifecycles/lifecycle=reconfigure|retune,dtype=f16,layout=nchw
    - 5 of conv-lifecycles/lifecycle=reconfigure|retune,dtype=f32
    - conv-light-blocks/C=3,M=3,W=170,K=2,strides=null,threads=1,dtype=f32,layout=nchw,fill=exact
    - conv-long-axes/N=1,C=1,M=1,H=1,W=65567,fill=exact,memory=dense,threads=2,inputs=NxCxHxW_MxCxKxK_M,K=3,strides=null,pads=1x1x1x1,clamp=-9x20,dilations=null,dtype=f16,layout=nhwc
    - conv-long-rows/C=2,W=1025,strides=null,dtype=f32,layout=nhwc,threads=3,memory=sliced,fill=random
    - conv-long-rows/C=257,W=3,strides=2x1,dtype=f32,layout=nhwc,threads=19,memory=dense,fill=exact
    - 2 of conv-long-sums/dtype=f32,layout=nhwc
    - conv-many-threads/threads=65,strides=null,layout=nhwc
    - 3 of conv-memory/memory=dense|far|misaligned,dtype=f32,fill=random
    - 2 of conv-memory/strides=null,dtype=f32,layout=nhwc,fill=exact
    - 2 of conv-misaligned/dtype=f16,layout=nhwc
    - 2 of conv-misaligned/memory=misaligned,dtype=f32
    - 3 of conv-one-axis/W=16|33,dtype=f32,fill=random
    - 3 of conv-output-placement/dtype=f32,memory=sliced,fill=exact
    - conv-output-placement/output=layout:nchw,C=10,W=4,strides=2x1,dtype=f32,layout=nchw,threads=3,memory=dense,fill=random
    - 3 of conv-past-blocks/fill=exact|offset|wide,inputs=NxCxHxW_MxCxKxK_M,dtype=f32
    - 2 of conv-past-blocks/fill=special|wide,threads=1,inputs=NxCxHxW_MxCxKxK_M,layout=nchw
    - conv-pointwise/W=1,M=13,C=16,N=2,strides=2x2,clamp=-0.5x0.75,memory=negotiated,dtype=f16,layout=nchw,threads=1,fill=exact
    - conv-pointwise/W=3,M=17,C=16,N=1,strides=null,clamp=0x6,memory=negotiated,dtype=f32,layout=nhwc,threads=3,fill=exact
    - conv-pointwise/W=4,M=1,C=16,N=2,strides=null,clamp=-0.5x0.75,memory=dense,dtype=f16,layout=nhwc,threads=19,fill=random
    - 3 of conv-pointwise/W=9|12|25,M=1,fill=random
    - 3 of conv-regions/dtype=f32|f16,memory=dense,fill=random
    - conv-regions/region=start:-1x-2x2x-3+shape:9x5x99x11,strides=null,dtype=f16,layout=nchw,threads=19,memory=sliced,fill=random
    - 2 of conv-regions/strides=null,dtype=f32,threads=19|3,fill=exact
    - conv-replay/threads=19,N=1,C=3,W=7,strides=2x1,dtype=f32,layout=nchw,memory=dense
    - conv-special-weights/inputs=1xG.Cx5x6_shape:G.MxCx3x3+fill:special_G.M,G=1,C=1,M=2,pads=0x1x2x0,strides=null,dilations=null,dtype=f32,layout=nchw,threads=3,memory=dense
    - 5 of conv-threads/H=17|19|20|65,C=2,dtype=f32,fill=exact
    - 5 of conv-threads/threads=2|3|19|32,C=5,strides=2x1,dtype=f32,fill=random
    - 5 of conv-threads/threads=8|18,dtype=f32,fill=exact
    - 3 of conv-threads/threads=19|64,strides=null,dtype=f32,fill=random
    - 2 of conv-three-axes/D=4,C=1,dtype=f32,fill=exact
    - conv-three-axes/KD=2,KW=3,D=4,W=3,C=3,M=2,strides=null,dilations=2x1x1,pads=2x0x1x0x1x2,memory=sliced,dtype=f32,layout=nchw,threads=19,fill=exact
    - 2 of conv-three-axes/W=3,strides=2x1x2|1x2x3,dtype=f16,fill=exact
    - 2 of conv-three-axes/memory=negotiated,dtype=f32|f16,fill=random
    - 3 of conv-three-axes/pads=1x1x1x1x1x1,memory=sliced|far,fill=random
    - conv-units/N=1,C=1,H=2,W=2,strides=2x1,dtype=f32,layout=nchw,memory=padded,fill=exact
    - conv-units/N=2,C=2,H=1,W=2,strides=null,dtype=f32,layout=nchw,memory=dense,fill=exact
    - conv-units/N=2,C=2,H=2,W=2,strides=2x1,dtype=f32,layout=nchw,memory=dense,fill=random
    - 3 of conv-units/dtype=f32,memory=sliced,fill=random
    - 8 of conv-values/W=17,dtype=f16|f32
    - 7 of conv-values/dtype=f16,layout=nchw
    - 4 of conv-values/fill=negative|offset|special,strides=2x1,dtype=f32
    - conv-values/fill=wide,C=17,W=35,strides=null,dtype=f32,layout=nchw
    - 3 of conv-values/fill=wide,dtype=f16
    - 2 of conv-wide-windows/KH=1|16,dtype=f32,layout=nhwc
    - 4 of conv-wide-windows/KH=4|16,dtype=f16
    - conv-wide-windows/KH=8,KW=1,strides=5x8,dilations=4x2,pads=7x15x8x16,G=1,C=2,M=1,fill=random,dtype=f16,layout=nhwc,threads=19,memory=sliced
    - 3 of conv-wide-windows/KH=8,threads=3
    - 10 of conv-width-tails/W=2|3|5|7|10|12|15|31|33|64,dtype=f16,fill=random
    - 10 of conv-width-tails/W=3|4|10|12|14|17|23|24|25|32,dtype=f32,fill=random
    - 5 of conv-width-tails/W=4|16|17|24|63,dtype=f16,fill=exact
    - 4 of conv-width-tails/W=6|8|13|65,strides=2x1,fill=exact
    - 5 of conv-width-tails/W=8|9|11|14|32,dtype=f16,fill=exact
    - conv-width-tails/W=9,C=3,H=2,strides=2x1,dtype=f32,threads=19,memory=dense,fill=exact
    - 2 of conv-windows/H=1|4,C=3,pads=1x1x1x1,dtype=f32,layout=nchw,fill=random
    - conv-windows/KH=2,KW=1,H=1,W=5,C=3,M=1,strides=2x3,dilations=2x1,pads=2x0x0x3,dtype=f16,layout=nhwc,fill=random
    - conv-windows/KH=2,KW=1,H=7,W=2,C=3,M=5,strides=null,dilations=1x3,pads=null,dtype=f16,layout=nchw,fill=exact
    - conv-windows/KH=2,KW=2,H=4,W=18,C=3,M=5,strides=2x3,dilations=null,pads=null,dtype=f32,layout=nchw,fill=exact
    - 2 of conv-windows/KH=2,M=5,dilations=2x2,dtype=f32,fill=exact
    - 2 of conv-windows/KH=3,H=4|7,W=1,pads=4x5x4x5,fill=random
    - conv-windows/KH=3,KW=3,H=7,W=8,C=3,M=1,strides=null,dilations=null,pads=4x5x4x5,dtype=f16,layout=nchw,fill=exact
    - 2 of conv-windows/KW=2,H=4,strides=null|2x2,dtype=f32,fill=random
    - convtranspose-all-tiles/C=19,M=19,H=95,W=19,fill=random,threads=2,memory=padded,inputs=NxCxHxW_CxMxKxK_M,K=1,strides=2x2,pads=null,clamp=null,dilations=null,dtype=f32,layout=nhwc
    - convtranspose-auto-pad/KH=1,KW=2,H=4,W=2,C=1,M=5,strides=3x1,dilations=2x2,auto_pad=SAME_UPPER,dtype=f32,layout=nchw,threads=1,memory=sliced,fill=exact
    - convtranspose-auto-pad/KH=2,KW=5,H=4,W=13,C=3,M=1,strides=2x3,dilations=2x1,auto_pad=SAME_LOWER,dtype=f16,layout=nchw,threads=19,memory=dense,fill=exact
    - convtranspose-auto-pad/KH=2,KW=5,H=7,W=18,C=3,M=1,strides=3x1,dilations=2x2,auto_pad=VALID,dtype=f32,layout=nchw,threads=3,memory=dense,fill=exact
    - convtranspose-auto-pad/KH=3,KW=2,H=7,W=5,C=1,M=1,strides=2x2,dilations=2x2,auto_pad=VALID,dtype=f16,layout=nchw,threads=3,memory=sliced,fill=random
    - 6 of convtranspose-auto-pad/W=2|8|5,C=3,dtype=f16|f32,fill=random
    - 3 of convtranspose-auto-pad/strides=null,memory=sliced,fill=exact
    - 3 of convtranspose-blocks-with-K/C=1,H=1,fill=random,dtype=f32
    - 2 of convtranspose-blocks-with-K/H=4127,dtype=f16
    - 3 of convtranspose-blocks-with-K/N=1,C=1,fill=random,dtype=f16
    - convtranspose-blocks-with-K/N=4127,C=1,M=1,H=1,W=3,K=3,fill=exact,memory=dense,threads=2,dtype=f32,layout=nhwc
    - convtranspose-blocks-with-clamp/N=1,C=4127,M=1,H=1,W=3,clamp=-9x20,fill=random,memory=dense,threads=2,dtype=f32,layout=nhwc
    - convtranspose-blocks-with-dilations/N=1,C=4127,M=1,H=1,W=3,dilations=2x2,fill=random,memory=dense,threads=2,dtype=f32,layout=nhwc
    - convtranspose-blocks-with-inputs/N=1,C=4127,M=1,H=1,W=3,inputs=NxCxHxW_CxMxKxK_M,fill=random,memory=dense,threads=2,dtype=f32,layout=nhwc
    - convtranspose-blocks-with-strides/N=1,C=4127,M=1,H=1,W=3,strides=2x2,fill=exact,memory=dense,threads=2,dtype=f32,layout=nchw
    - convtranspose-blocks/C=645,M=193,W=5,K=1,threads=1,schedule=threads,lifecycle=once,dtype=f32,layout=nchw,fill=exact
    - 2 of convtranspose-blocks/M=5|261,dtype=f32,fill=random
    - 9 of convtranspose-borders/K=3,pads=1x1x1x1,fill=exact
    - 2 of convtranspose-borders/W=3,pads=2x0x0x3,fill=exact
    - 10 of convtranspose-borders/W=3|4|5|33,threads=3,fill=exact
    - 4 of convtranspose-borders/W=3|7|33,pads=0x1x2x0,threads=19|1,fill=random
    - 8 of convtranspose-borders/W=5|8|9,K=5,fill=exact
    - 6 of convtranspose-borders/W=6|7|33,K=5,pads=1x1x1x1,fill=random
    - 4 of convtranspose-borders/W=8|9,pads=0x1x2x0,fill=exact
    - 2 of convtranspose-borders/memory=dense|short-left,K=3,pads=2x0x0x3,fill=random
    - 3 of convtranspose-borders/memory=dense|short-left|short-top,W=16,fill=random
    - 4 of convtranspose-borders/memory=negotiated,W=4|6|7|16,fill=random
    - 5 of convtranspose-borders/memory=short-bottom|short-right,threads=1,fill=exact
    - 2 of convtranspose-borders/memory=short-top,W=6|7,fill=exact
    - 2 of convtranspose-channel-tails/C=2|5,dtype=f32,fill=exact
    - 7 of convtranspose-channel-tails/C=3|6|7|8|9|13|14,dtype=f32,fill=random
    - 2 of convtranspose-depthwise-blocks-with-K/C=1,fill=random,dtype=f16|f32,layout=nchw
    - 2 of convtranspose-depthwise-blocks-with-K/N=1,C=1,dtype=f16,layout=nhwc
    - convtranspose-depthwise-channels/C=1,K=3,W=6,strides=null,clamp=0x6,dtype=f16,layout=nhwc,threads=19,memory=dense,fill=random
    - convtranspose-depthwise-channels/C=5,K=1,W=3,strides=2x2,clamp=0x6,dtype=f16,layout=nchw,threads=19,memory=sliced,fill=exact
    - convtranspose-depthwise-channels/C=5,K=5,W=6,strides=2x2,clamp=-0.5x0.75,dtype=f16,layout=nchw,threads=3,memory=padded,fill=random
    - convtranspose-depthwise-channels/C=9,K=5,W=6,strides=2x2,clamp=-0.5x0.75,dtype=f16,layout=nchw,threads=1,memory=dense,fill=exact
    - convtranspose-depthwise-channels/C=31,K=5,W=6,strides=2x2,clamp=0x6,dtype=f32,layout=nchw,threads=3,memory=sliced,fill=exact
    - convtranspose-depthwise-equal-extents/fill=random,threads=2,memory=dense,inputs=NxCxHxW_Cx1xKxK_C,K=3,strides=2x2,pads=1x1x1x1,clamp=null,dilations=2x2,dtype=f32,layout=nhwc
    - convtranspose-depthwise-few-wide/threads=19,clamp=null,lifecycle=repeat,fill=random,strides=null,dtype=f32,layout=nchw,memory=dense
    - 2 of convtranspose-depthwise-past-blocks/inputs=NxCxHxW_Cx1xKxK_C,dtype=f32
    - convtranspose-depthwise-wide/threads=1,clamp=null,lifecycle=once,fill=exact,C=9,dtype=f32,layout=nchw,memory=sliced
    - 2 of convtranspose-depthwise-windows/C=1,strides=1x2,dtype=f32,fill=random
    - 2 of convtranspose-depthwise-windows/K=2,dilations=2x2,dtype=f32,fill=random
    - 4 of convtranspose-depthwise-windows/K=2|7,H=6,schedule=replay,dtype=f32,layout=nchw
    - 5 of convtranspose-depthwise-windows/W=1|17,H=6,dtype=f32,fill=random
    - 5 of convtranspose-depthwise-windows/W=8|9|16|32|65,schedule=threads,dtype=f32,fill=exact
    - convtranspose-depthwise-windows/W=33,K=5,C=9,N=2,H=6,strides=1x2,dilations=2x2,pads=1x1x1x1,memory=far,threads=32,lifecycle=repeat,schedule=replay,dtype=f32,layout=nchw,fill=exact
    - 3 of convtranspose-depthwise-windows/pads=0x1x2x0,threads=64|2,dtype=f32,fill=random
    - 2 of convtranspose-empty/N=2,dtype=f32
    - 2 of convtranspose-empty/dtype=f32,layout=nhwc
    - convtranspose-equal-extents/fill=random,threads=2,memory=dense,inputs=NxCxHxW_CxMxKxK_M,K=3,strides=2x2,pads=1x1x1x1,clamp=-9x20,dilations=2x2,dtype=f16,layout=nhwc
    - 2 of convtranspose-equal-extents/inputs=NxCxHxW_CxMxKxK_M,strides=null,dtype=f32
    - convtranspose-far/N=1,C=2,H=1,W=9,threads=1,strides=null,dtype=f32,layout=nhwc,fill=exact
    - 3 of convtranspose-far/dtype=f16,fill=exact
    - 2 of convtranspose-far/strides=1x2,dtype=f32,fill=random
    - convtranspose-groups/G=2,C=2,M=1,K=1,N=1,strides=2x1,threads=64,memory=negotiated,clamp=null,dtype=f32,layout=nhwc,fill=exact
    - 4 of convtranspose-groups/G=3,threads=2|32|1|18,dtype=f32,fill=exact
    - 2 of convtranspose-groups/M=9,memory=far|sliced,dtype=f32,fill=random
    - 2 of convtranspose-lifecycles/W=19,dtype=f32,layout=nchw
    - 2 of convtranspose-lifecycles/lifecycle=reconfigure,dtype=f16,layout=nhwc
    - convtranspose-lifecycles/lifecycle=retune,C=3,W=19,strides=null,dtype=f16,layout=nchw
    - 8 of convtranspose-lone-borders/W=11,fill=exact
    - 4 of convtranspose-lone-borders/pads=0x0x0x1|0x1x0x0,W=10,fill=random
    - 8 of convtranspose-lone-borders/pads=0x0x1x0|1x0x0x0,fill=exact
    - convtranspose-long-axes/N=1,C=1,M=1,H=65567,W=1,fill=random,memory=dense,threads=2,inputs=NxCxHxW_CxMxKxK_M,K=3,strides=null,pads=1x1x1x1,clamp=-9x20,dilations=2x2,dtype=f32,layout=nchw
    - 2 of convtranspose-long-rows/C=2,dtype=f32,fill=exact
    - 3 of convtranspose-many-threads/strides=1x2
    - 4 of convtranspose-many-threads/threads=19|1024
    - 2 of convtranspose-memory/C=3,dtype=f32,fill=random
    - 3 of convtranspose-no-borders/W=5,fill=exact
    - 3 of convtranspose-no-borders/W=19,fill=random
    - 2 of convtranspose-no-borders/strides=1x2|2x2,output=layout:nhwc,fill=exact
    - convtranspose-one-axis/K=2,W=7,C=6,M=17,strides=2,dilations=2,pads=null,dtype=f32,layout=nchw,threads=3,memory=padded,fill=exact
    - convtranspose-one-axis/K=24,W=16,C=6,M=17,strides=2,dilations=2,pads=1x2,dtype=f32,layout=nchw,threads=1,memory=padded,fill=random
    - 2 of convtranspose-one-axis/M=1|6,dtype=f32,fill=random
    - 4 of convtranspose-output-padding/K=4|2,dtype=f32,fill=exact
    - 2 of convtranspose-output-padding/output_padding=0x1,dtype=f32,layout=nchw,fill=exact
    - convtranspose-output-padding/output_padding=1x2,strides=2x3,dilations=null,pads=0x1x2x0,K=3,W=9,lifecycle=reconfigure,dtype=f32,layout=nchw,threads=1,memory=padded,fill=random
    - 2 of convtranspose-output-padding/pads=2x0x0x3,threads=3,memory=sliced
    - 2 of convtranspose-output-placement/C=3,dtype=f16,fill=random
    - 3 of convtranspose-output-placement/output=layout:nchw|layout:nhwc|memory:sliced,dtype=f32,fill=random
    - convtranspose-output-placement/output=memory:dense,C=10,W=4,strides=1x2,dtype=f16,layout=nchw,threads=1,memory=dense,fill=exact
    - convtranspose-past-blocks/N=4127,C=3,M=2,H=2,W=3,memory=dense,fill=negative,threads=2,inputs=NxCxHxW_CxMxKxK_M,K=3,strides=2x2,pads=null,clamp=-9x20,dilations=null,dtype=f32,layout=nhwc
    - convtranspose-pointwise/W=3,M=17,C=16,N=2,strides=null,clamp=null,memory=far,dtype=f32,layout=nhwc,threads=19,fill=exact
    - convtranspose-pointwise/W=4,M=17,C=5,N=2,strides=2x2,clamp=-0.5x0.75,memory=misaligned,dtype=f16,layout=nchw,threads=19,fill=random
    - 3 of convtranspose-pointwise/W=6|11|17,C=16,fill=exact
    - convtranspose-pointwise/W=12,M=17,C=5,N=1,strides=null,clamp=0x6,memory=dense,dtype=f32,layout=nchw,threads=19,fill=random
    - convtranspose-pointwise/W=13,M=1,C=5,N=2,strides=2x2,clamp=null,memory=misaligned,dtype=f16,layout=nchw,threads=19,fill=exact
    - convtranspose-pointwise/W=13,M=1,C=16,N=1,strides=2x2,clamp=-0.5x0.75,memory=far,dtype=f32,layout=nhwc,threads=3,fill=random
    - convtranspose-pointwise/W=16,M=17,C=16,N=2,strides=null,clamp=null,memory=misaligned,dtype=f32,layout=nhwc,threads=1,fill=random
    - 4 of convtranspose-regions/region=start:-1x-2x2x-3+shape:9x5x99x11|start:0x0x0x0+shape:1x1x1x1|start:0x0x0x999+shape:9x9x9x9|start:0x1x1x2+shape:1x3x2x9,dtype=f16,fill=random
    - 3 of convtranspose-regions/region=start:-1x-2x2x-3+shape:9x5x99x11|start:0x0x0x999+shape:9x9x9x9|start:1x2x-1x5+shape:4x99x3x99,dtype=f32,fill=random
    - 2 of convtranspose-replay/threads=8|19,dtype=f32
    - 2 of convtranspose-special-weights/strides=null,memory=sliced
    - 4 of convtranspose-threads/H=1|33,dtype=f16|f32,memory=sliced,fill=random
    - convtranspose-threads/H=2,threads=1,N=3,C=5,strides=null,dtype=f32,layout=nhwc,memory=dense,fill=random
    - convtranspose-threads/H=17,threads=18,N=1,C=2,strides=1x2,dtype=f32,layout=nchw,memory=sliced,fill=exact
    - 4 of convtranspose-threads/H=19|65,dtype=f32,memory=dense,fill=exact
    - 3 of convtranspose-threads/H=20,dtype=f32,fill=random
    - convtranspose-threads/H=65,threads=1,N=3,C=5,strides=null,dtype=f16,layout=nchw,memory=sliced,fill=exact
    - 3 of convtranspose-threads/threads=2|3,dtype=f16,fill=exact
    - 3 of convtranspose-threads/threads=8|19|32,dtype=f16,memory=dense,fill=random
    - 2 of convtranspose-threads/threads=18|64,dtype=f16,memory=sliced,fill=random
    - convtranspose-three-axes/KD=2,KW=3,D=4,W=9,C=1,M=2,strides=null,dilations=2x1x1,pads=2x0x1x0x1x2,memory=misaligned,dtype=f32,layout=nhwc,threads=1,fill=random
    - 4 of convtranspose-three-axes/memory=dense|negotiated|sliced|far,dtype=f32,fill=exact
    - 2 of convtranspose-units/C=1,H=2,W=1,fill=random
    - 3 of convtranspose-units/C=2,dtype=f32,memory=dense|sliced,fill=random
    - 2 of convtranspose-units/H=1,dtype=f16,memory=dense,fill=exact
    - convtranspose-units/N=1,C=1,H=2,W=2,strides=1x2,dtype=f16,layout=nchw,memory=dense,fill=random
    - convtranspose-units/N=1,C=1,H=2,W=2,strides=null,dtype=f16,layout=nhwc,memory=sliced,fill=exact
    - convtranspose-units/N=1,C=2,H=1,W=2,strides=null,dtype=f16,layout=nhwc,memory=sliced,fill=random
    - convtranspose-units/N=2,C=1,H=2,W=2,strides=1x2,dtype=f32,layout=nchw,memory=dense,fill=exact
    - 2 of convtranspose-values/C=3,W=5,dtype=f32
    - 8 of convtranspose-values/C=3,dtype=f16|f32,layout=nchw
    - convtranspose-wide-windows/KH=31,KW=31,strides=4x4,dilations=1x16,pads=7x15x8x16,G=1,C=2,M=2,fill=random,dtype=f32,layout=nchw,threads=19,memory=sliced
    - 14 of convtranspose-width-tails/W=2|5|6|8|13|14|16|17|24|31|32|33|63|65,dtype=f32,fill=random
    - 4 of convtranspose-width-tails/W=3|7|9|64,dtype=f32,fill=exact
    - convtranspose-windows/KH=3,KW=3,H=4,W=2,C=3,M=1,strides=3x1,dilations=2x2,pads=2x0x0x3,dtype=f32,layout=nhwc,fill=exact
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
    - gemm-addend/inputs=MxK_KxN_1xN,M=10,N=19,K=18,alpha=2,beta=null,clamp=null,dtype=f32,fill=random
    - gemm-addend/inputs=MxK_KxN_N,M=10,N=1,K=5,alpha=null,beta=3,clamp=0x6,dtype=f32,fill=random
    - gemm-addend/inputs=MxK_KxN_null,M=3,N=19,K=18,alpha=0,beta=-0.35,clamp=0x6,dtype=f32,fill=exact
    - 2 of gemm-all-tiles/K=23,fill=special,dtype=f32
    - 2 of gemm-all-tiles/K=23|95,N=35,fill=random,clamp=-20x30
    - gemm-all-tiles/M=19,K=23,N=95,fill=negative,threads=3,memory=dense,inputs=MxK_KxN_N,alpha=null,beta=null,clamp=null,dtype=f32
    - 2 of gemm-all-tiles/M=95,inputs=MxK_KxN_N
    - gemm-all-tiles/M=287,K=23,N=35,fill=exact,threads=1,memory=dense,inputs=MxK_KxN_N,alpha=2,beta=null,clamp=-20x30,dtype=f16
    - 3 of gemm-all-tiles/N=35,inputs=MxK_KxN_empty|MxK_KxN_Mx1|MxK_KxN,dtype=f16
    - 4 of gemm-all-tiles/memory=dense,dtype=s32
    - gemm-blocks-with-alpha/M=2,K=4127,N=7,alpha=2,fill=exact,memory=dense,threads=2,dtype=f32
    - gemm-blocks-with-beta/M=2,K=4127,N=7,beta=0,fill=exact,memory=dense,threads=2,dtype=f32
    - gemm-blocks-with-clamp/M=2,K=4127,N=7,clamp=-20x30,fill=exact,memory=dense,threads=2,dtype=f32
    - 2 of gemm-blocks-with-inputs/K=4127,inputs=MxK_KxN_Mx1|MxK_KxN_N,dtype=f32
    - gemm-channel-tails/C=64,W=2,H=2,dtype=f32,threads=3,memory=sliced,fill=exact
    - 3 of gemm-channel-tails/H=2,dtype=f32,threads=19|1,memory=sliced|dense,fill=random
    - 2 of gemm-far/N=1,C=9,fill=random
    - gemm-far/N=2,C=9,H=3,W=9,threads=19,dtype=f32,layout=nchw,fill=exact
    - 2 of gemm-lifecycles/lifecycle=rerun,W=19,dtype=f32|s32
    - gemm-long-rows/C=257,W=3,dtype=f16,layout=nhwc,threads=19,memory=sliced,fill=random
    - gemm-long-rows/C=257,W=3,dtype=f32,layout=nchw,threads=1,memory=dense,fill=exact
    - gemm-many-threads/threads=1024,layout=nhwc
    - 4 of gemm-memory/C=17,dtype=f32|s32|f16,layout=nhwc,fill=exact
    - 3 of gemm-memory/C=17,threads=19,layout=nchw,fill=random
    - gemm-memory/memory=padded,N=2,C=17,W=19,threads=2,dtype=f32,layout=nchw,fill=random
    - gemm-memory/memory=sliced,N=1,C=17,W=5,threads=1,dtype=f16,layout=nchw,fill=exact
    - gemm-open-clamps/clamp=-infx0.5,dtype=f32,threads=19,memory=sliced,fill=exact
    - 2 of gemm-open-clamps/dtype=f32,threads=1|3,fill=random
    - 2 of gemm-past-blocks/inputs=MxK_KxN_N,dtype=f32
    - 2 of gemm-regions/dtype=f16,layout=nchw,fill=exact
    - 2 of gemm-regions/dtype=f32|s32,threads=19,memory=sliced,fill=random
    - 3 of gemm-regions/region=start:-1x5+shape:3x99|start:1x2+shape:2x9|start:2x-3+shape:99x11,layout=nhwc,memory=dense,fill=random
    - 2 of gemm-regions/region=start:-1x5+shape:3x99|start:2x-3+shape:99x11,memory=sliced,fill=exact
    - gemm-regions/region=start:0x999+shape:9x9,dtype=f16,layout=nhwc,threads=3,memory=sliced,fill=random
    - gemm-regions/region=start:0x999+shape:9x9,dtype=f32,layout=nchw,threads=1,memory=dense,fill=exact
    - gemm-replay/threads=3,N=3,C=10,W=7,dtype=s32,layout=nhwc,memory=sliced
    - gemm-special-weights/inputs=MxK_shape:KxN+fill:special_N,M=9,N=3,K=9,dtype=f32,threads=19,memory=dense
    - 3 of gemm-threads/C=5,dtype=f32|f16,layout=nhwc,memory=dense,fill=exact
    - gemm-threads/H=2,threads=18,N=3,C=5,dtype=f16,layout=nchw,memory=dense,fill=random
    - 5 of gemm-threads/threads=1|3|8,C=5,memory=sliced,fill=random
    - 2 of gemm-transposed-a/K=5,dtype=f32,fill=random
    - gemm-transposed-a/M=1,N=19,K=18,memory=misaligned,beta=2,dtype=f32,threads=19,fill=exact
    - gemm-transposed-a/M=3,N=6,K=18,memory=sliced,beta=null,dtype=f32,threads=1,fill=exact
    - 2 of gemm-transposed-b/K=5,dtype=f32,fill=random
    - 2 of gemm-transposed-b/K=5,threads=19,fill=random
    - 4 of gemm-transposed-b/K=18,memory=dense|far|sliced|misaligned,beta=null,fill=exact
    - gemm-transposed-b/M=3,N=6,K=5,memory=misaligned,beta=null,dtype=s32,threads=1,fill=exact
    - gemm-transposed-b/M=10,N=6,K=5,memory=dense,beta=2,dtype=s32,threads=1,fill=random
    - 3 of gemm-transposed-both/memory=negotiated|sliced|misaligned,dtype=f32,fill=random
    - 2 of gemm-transposed-equal-extents/fill=exact,transA=null,dtype=f32
    - 4 of gemm-transposed-past-blocks/K=5,threads=2,transA=1,transB=1
    - 2 of gemm-transposed-past-blocks/N=287,threads=2
    - 2 of gemm-transposed-past-blocks/N=4127,dtype=f32|s32
    - 2 of gemm-unread-addend/inputs=MxK_KxN_shape:1xN+fill:special|MxK_KxN_shape:Mx1+fill:special,threads=3
    - gemm-unread-addend/inputs=MxK_KxN_shape:N+fill:special,N=19,alpha=2,dtype=f32,threads=19,memory=padded
    - 7 of gemm-values/C=17,W=17,dtype=f16|s32|f32
    - gemm-values/fill=negative,C=17,W=35,dtype=s32,layout=nhwc
    - gemm-values/fill=offset,C=17,W=35,dtype=f32,layout=nhwc
    - 9 of lost-precision-conv/K=4|256|1024|4096|16384,fill=random|sparse
    - 2 of lost-precision-conv/K=16|64,fill=exact
    - 2 of one-long-product/inputs=MxK_NxK_N,M=3,fill=random|sparse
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
    - conv-blocks/C=3,M=5,W=100,K=1,threads=1,schedule=threads,lifecycle=once,dtype=f16,layout=nhwc,fill=exact
    - conv-blocks/C=129,M=261,W=5,K=1,threads=2,schedule=threads,lifecycle=repeat,dtype=qu8,layout=nhwc,fill=random
    - conv-depthwise-blocks-with-clamp/N=1,C=1,H=1,W=4127,clamp=-9x20,fill=random,memory=dense,threads=2,dtype=qu8,layout=nhwc
    - conv-depthwise-blocks-with-dilations/N=1,C=1,H=1,W=4127,dilations=2x2,fill=random,memory=dense,threads=2,dtype=qu8,layout=nhwc
    - 2 of conv-depthwise-blocks-with-inputs/H=4127,dtype=qu8,layout=nhwc
    - conv-light-blocks/C=1,M=3,W=350,K=1,strides=null,threads=2,dtype=qu8,layout=nhwc,fill=random
    - conv-long-axes/N=1,C=65567,M=1,H=1,W=1,fill=random,memory=dense,threads=3,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,K=1,strides=null,pads=null,clamp=null,dilations=null,dtype=qs8,layout=nhwc
    - conv-pointwise/W=4,M=17,C=3,N=1,strides=null,clamp=null,memory=far,dtype=qu8,layout=nhwc,threads=1,fill=random
    - conv-pointwise/W=16,M=8,C=5,N=2,strides=null,clamp=0x6,memory=dense,dtype=qu8,layout=nhwc,threads=19,fill=random
    - 2 of gemm-all-tiles/K=287,alpha=null,dtype=qu8
    - 5 of gemm-all-tiles/memory=dense,inputs=MxK_KxN_empty|MxK_KxN_MxN|MxK_KxN,alpha=2,dtype=qu8
    - 3 of gemm-blocks-with-alpha/M=2,K=3,fill=exact,dtype=f16|qu8|s32
    - gemm-blocks-with-alpha/M=2,K=4127,N=7,alpha=2,fill=exact,memory=dense,threads=2,dtype=qs8
    - 6 of gemm-blocks-with-alpha/N=7,fill=random,dtype=f16|qu8|s32
    - 2 of gemm-blocks-with-beta/K=3,beta=0,dtype=f16
    - 2 of gemm-blocks-with-beta/K=4127,fill=exact,dtype=qs8
    - 3 of gemm-blocks-with-beta/M=2,K=3,fill=exact,dtype=qu8|s32
    - 9 of gemm-blocks-with-beta/N=7,fill=random,dtype=f16|qu8|s32
    - 3 of gemm-blocks-with-clamp/M=2,K=3,fill=exact,dtype=f16|qu8|s32
    - gemm-blocks-with-clamp/M=2,K=4127,N=7,clamp=-20x30,fill=exact,memory=dense,threads=2,dtype=qs8
    - 6 of gemm-blocks-with-clamp/N=7,fill=random,dtype=f16|qu8|s32
    - 2 of gemm-blocks-with-inputs/K=3,inputs=MxK_KxN_N,dtype=qu8
    - 2 of gemm-blocks-with-inputs/K=4127,fill=random,dtype=s32
    - 3 of gemm-blocks-with-inputs/K=4127,inputs=MxK_KxN_Mx1|MxK_KxN_empty|MxK_shape:KxN+dtype:qs8+axis:1_N,dtype=qs8
    - gemm-blocks-with-inputs/M=2,K=4127,N=7,inputs=MxK_KxN,fill=exact,memory=dense,threads=2,dtype=qu8
    - gemm-blocks-with-inputs/M=2,K=4127,N=7,inputs=MxK_KxN_MxN,fill=random,memory=dense,threads=2,dtype=f16
    - gemm-blocks-with-inputs/M=2,K=4127,N=7,inputs=MxK_shape:KxN+dtype:qs8+axis:1_N,fill=random,memory=dense,threads=2,dtype=qu8
    - gemm-blocks-with-inputs/M=4127,K=3,N=7,inputs=MxK_KxN_Mx1,fill=exact,memory=dense,threads=2,dtype=f16
    - 4 of gemm-blocks/N=3,K=319|641,dtype=qs8,fill=random
    - 2 of gemm-blocks/N=191|255,K=321,dtype=qs8,fill=random
    - 12 of gemm-blocks/threads=1|19|32|2|64|8,dtype=qu8,fill=random
    - 3 of gemm-centred/inputs=h080e334a6328|h91a6ecc7ca2f|he8fe16af5f57,threads=3,fill=random
    - gemm-centred/inputs=h0edbfeb93909,N=3,threads=19,memory=dense,fill=random
    - gemm-centred/inputs=h91a6ecc7ca2f,N=19,threads=1,memory=sliced,fill=random
    - 4 of gemm-channel-tails/C=1|4|11|33,dtype=qu8,fill=random
    - 6 of gemm-channel-tails/C=2|11|12|15|31|33,W=3,memory=sliced,fill=random
    - 3 of gemm-channel-tails/C=5|6|25,dtype=s32,fill=random
    - 3 of gemm-channel-tails/C=5|14|25,dtype=f16,fill=random
    - 6 of gemm-channel-tails/C=9|12|13|31|63,memory=dense,fill=random
    - gemm-column-scales/M=1,N=261,dtype=qu8,lifecycle=reconfigure,threads=1,fill=random
    - 9 of gemm-depth-tails/K=1|4|6|9|10|13|14|63|65,M=1,memory=dense,fill=random
    - 3 of gemm-depth-tails/K=5|9|13,dtype=qu8,fill=random
    - 4 of gemm-depth-tails/K=5|10|15|25,threads=3,memory=sliced,fill=random
    - 3 of gemm-depth-tails/K=6|7|25,dtype=s32,fill=random
    - 2 of gemm-depth-tails/K=12|14,dtype=f16,fill=random
    - 12 of gemm-empty/C=2,W=2,dtype=f16|qu8|s32
    - 12 of gemm-empty/dtype=f16|qu8|s32,layout=nchw
    - 9 of gemm-equal-extents/fill=random,dtype=qu8
    - gemm-full-biases/dtype=qu8,threads=1,memory=dense
    - 2 of gemm-full-biases/threads=3,memory=sliced|dense
    - 2 of gemm-lifecycles/lifecycle=reconfigure|retune,C=10,dtype=qu8
    - 2 of gemm-lifecycles/lifecycle=reconfigure|retune,W=4,dtype=qs8
    - 3 of gemm-long-axes/K=3,threads=1|2,alpha=null,clamp=null
    - 2 of gemm-long-axes/fill=exact,clamp=-20x30,dtype=qu8
    - 4 of gemm-long-axes/fill=random,inputs=MxK_KxN_empty|MxK_KxN,alpha=null
    - 2 of gemm-long-rows/layout=nchw,memory=sliced,fill=random
    - 2 of gemm-long-sums/K=32769,dtype=qs8|qu8
    - 2 of gemm-memory/C=17,dtype=qu8,fill=random
    - 2 of gemm-open-clamps/dtype=qu8|s32,threads=19,fill=random
    - gemm-output-placement/output=layout:nchw,C=3,W=4,dtype=qs8,layout=nhwc,threads=3,memory=sliced,fill=random
    - 3 of gemm-output-placement/output=layout:nchw|layout:nhwc|memory:dense,dtype=qu8,fill=random
    - 8 of gemm-past-blocks/K=4127,fill=negative|offset|random|special|wide
    - gemm-past-blocks/M=3,K=5,N=4127,memory=dense,fill=random,threads=1,inputs=MxK_shape:KxN+dtype:qs8+axis:1_N,alpha=2,beta=0,clamp=null,dtype=qu8
    - 3 of gemm-past-blocks/M=3,threads=2,inputs=MxK_KxN
    - 2 of gemm-past-blocks/M=3|287,N=7,threads=2,inputs=MxK_shape:KxN+dtype:qs8+axis:1_N,beta=null
    - 6 of gemm-past-blocks/M=3|4127,N=7,dtype=s32
    - gemm-past-blocks/M=4127,K=5,N=7,memory=dense,fill=negative,threads=1,inputs=MxK_KxN_Mx1,alpha=null,beta=3,clamp=null,dtype=f32
    - gemm-quantized/inputs=MxK_shape:KxN+dtype:qs8+axis:1,K=7,M=9,N=17,fill=offset,dtype=qu8,output=dtype:qu8,threads=1,memory=sliced
    - 2 of gemm-quantized/inputs=MxK_shape:KxN+dtype:qs8+axis:1|MxK_shape:KxN+dtype:qu8,dtype=qu8,output=null
    - gemm-region-scales/dtype=qu8,threads=3,memory=sliced,fill=random
    - gemm-threads/H=1,threads=8,N=1,C=5,dtype=qu8,layout=nhwc,memory=dense,fill=random
    - gemm-threads/H=20,threads=3,N=1,C=2,dtype=qu8,layout=nhwc,memory=sliced,fill=exact
    - 4 of gemm-tiles/M=1|2|4|10,dtype=qu8,threads=19,memory=dense,fill=random
    - 2 of gemm-tiles/M=1|6,dtype=qs8,memory=dense,fill=random
    - gemm-tiles/M=2,N=2,K=2,dtype=qu8,threads=19,memory=sliced,fill=random
    - gemm-tiles/M=3,N=12,K=5,dtype=qs8,threads=3,memory=dense,fill=random
    - 2 of gemm-tiles/M=3|16,N=13,fill=random
    - gemm-tiles/M=9,N=8,K=1,dtype=qs8,threads=19,memory=dense,fill=random
    - gemm-tiles/M=13,N=25,K=4,dtype=qu8,threads=1,memory=dense,fill=random
    - 3 of gemm-tiles/N=1|11,dtype=qu8,threads=1,memory=sliced,fill=random
    - 8 of gemm-tiles/N=5|8|12|31|32|33,dtype=qu8,memory=sliced,fill=random
    - 3 of gemm-tiles/N=7|8|14,dtype=qu8,threads=3,fill=random
    - 2 of gemm-tiles/N=16,K=9,dtype=qs8,fill=random
    - 4 of gemm-tiles/N=32,memory=sliced,fill=random
    - 3 of gemm-transposed-a/memory=dense|sliced|misaligned,dtype=qu8,fill=random
    - 3 of gemm-transposed-a/memory=far|sliced|misaligned,dtype=f16,fill=random
    - gemm-transposed-all-tiles/M=19,K=287,N=35,fill=random,threads=1,memory=dense,inputs=KxM_NxK_N,transA=1,transB=1,dtype=s32
    - 2 of gemm-transposed-b/memory=far|misaligned,dtype=qu8,fill=random
    - 4 of gemm-transposed-both/K=1|5,beta=null,dtype=s32|f16,fill=random
    - 2 of gemm-transposed-both/memory=negotiated|misaligned,dtype=qu8,fill=random
    - 3 of gemm-transposed-equal-extents/fill=random,dtype=qu8
    - 2 of gemm-transposed-long-axes/K=3,threads=1,inputs=KxM_NxK_N,dtype=qu8
    - 2 of gemm-transposed-long-axes/threads=3,dtype=qs8
    - gemm-transposed-past-blocks/M=3,K=5,N=4127,memory=dense,fill=exact,threads=3,inputs=KxM_KxN,transA=1,transB=null,dtype=qs8
    - gemm-transposed-scales/M=3,N=6,K=5,dtype=qu8,threads=1,memory=sliced,fill=random
    - 3 of gemm-units/N=1,dtype=qu8,memory=sliced|dense,fill=random
    - gemm-unread-addend/inputs=MxK_KxN_shape:empty+fill:special,N=3,alpha=null,dtype=f16,threads=19,memory=sliced
    - 4 of gemm-values/W=17,dtype=qu8
    - 6 of gemm-values/dtype=qu8,layout=nchw
    - 11 of gemm-width-tails/W=1|3|4|9|10|11|15|23|31|33|64,dtype=qu8,fill=random
    - 4 of gemm-width-tails/W=2|7|8|17,threads=1,memory=sliced,fill=random
    - 3 of gemm-width-tails/W=2|10|25,dtype=s32,fill=random
    - 8 of gemm-width-tails/W=3|4|7|9|10|32|63|65,dtype=f16,fill=random
    - 7 of gemm-width-tails/W=5|6|12|16|25|33,memory=sliced,fill=random
    - gemm-width-tails/W=24,C=2,H=1,dtype=qs8,threads=19,memory=sliced,fill=random
    - gemm-zero-points/inputs=h62fb84a4f467,M=1,K=3,dtype=qu8,threads=1,memory=dense,fill=random
    - gemm-zero-points/inputs=h81deedf24b3a,M=1,K=3,dtype=qu8,threads=19,memory=sliced,fill=random
    - 2 of matmul-all-tiles/M=19,K=23,threads=1,dtype=qu8
    - matmul-all-tiles/M=95,K=23,N=35,fill=random,threads=2,memory=dense,inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,layout=nhwc
    - matmul-all-tiles/M=95,K=23,N=35,fill=special,threads=2,memory=dense,inputs=MxK_KxN,dtype=qu8,layout=nchw
    - 2 of matmul-all-tiles/threads=2,inputs=MxK_2xKxN|2xMxK_2xKxN,dtype=qu8
    - 2 of matmul-blocks-with-inputs/K=3,inputs=2xMxK_KxN,dtype=qu8
    - matmul-blocks-with-inputs/M=2,K=4127,N=7,inputs=2xMxK_2xKxN,fill=random,memory=dense,threads=2,dtype=qs8,layout=nchw
    - 2 of matmul-blocks-with-inputs/N=7,inputs=MxK_2xKxN,dtype=qu8
    - 6 of matmul-blocks-with-inputs/inputs=2xMxK_2xKxN|MxK_KxN|MxK_shape:KxN+dtype:qs8+axis:1,fill=random,dtype=qu8
    - 4 of matmul-blocks/K=129,lifecycle=repeat,fill=random
    - 4 of matmul-blocks/K=321,threads=19|64|8,lifecycle=once,fill=random
    - 3 of matmul-blocks/K=641,dtype=s32|qu8,fill=random
    - 4 of matmul-blocks/K=1283,threads=32|18|2,schedule=threads,fill=random
    - 2 of matmul-blocks/M=1|95,K=319,dtype=f16,fill=random
    - 4 of matmul-blocks/M=1|127,N=3|255,K=129,fill=random
    - matmul-blocks/M=260,N=257,K=3,threads=2,schedule=threads,lifecycle=repeat,dtype=qu8,fill=exact
    - 2 of matmul-blocks/N=3,K=641,dtype=qs8,fill=random
    - 5 of matmul-blocks/N=191|770,schedule=threads,dtype=qu8,fill=random
    - 2 of matmul-blocks/N=257|770,schedule=replay,dtype=qu8,fill=random
    - matmul-broadcast/A0=2,A1=1,B0=2,B1=3,N=17,dtype=qu8,layout=nhwc,threads=19,memory=sliced,fill=random
    - 3 of matmul-broadcast/dtype=qu8,threads=3|1,memory=dense,fill=random
    - matmul-centred/inputs=h080e334a6328,N=19,threads=3,memory=sliced,fill=random
    - 2 of matmul-centred/inputs=h0edbfeb93909|h91a6ecc7ca2f,memory=dense,fill=random
    - 9 of matmul-channel-tails/C=4|9|10|11|12|17|23|31|65,dtype=qu8,fill=random
    - matmul-column-scales/M=1,N=33,dtype=qu8,lifecycle=reconfigure,threads=19,fill=random
    - matmul-column-scales/M=9,N=261,dtype=qu8,lifecycle=reconfigure,threads=3,fill=random
    - 2 of matmul-column-scales/N=3,dtype=qu8,lifecycle=reconfigure,fill=random
    - 8 of matmul-depth-tails/K=1|4|9|10|11|12|17|23,dtype=qu8,fill=random
    - 4 of matmul-empty/C=2,H=2,dtype=qu8
    - 3 of matmul-empty/C=2,dtype=qu8,layout=nhwc
    - 3 of matmul-equal-extents/inputs=2xMxK_KxN|MxK_K|MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,layout=nchw
    - 2 of matmul-far/H=1,dtype=qu8,fill=random
    - 6 of matmul-lifecycles/W=4,dtype=f32|f16|qs8,layout=nchw
    - matmul-lifecycles/lifecycle=reconfigure,C=10,W=4,dtype=s32,layout=nhwc
    - 2 of matmul-lifecycles/lifecycle=reconfigure|retune,dtype=qu8,layout=nhwc
    - 3 of matmul-long-axes/K=3,N=4,fill=random,dtype=f16|qu8
    - matmul-long-axes/M=2,K=65567,N=4,fill=exact,memory=dense,threads=3,inputs=MxK_KxN,dtype=qs8,layout=nchw
    - matmul-long-axes/M=65567,K=3,N=4,fill=random,memory=dense,threads=2,inputs=2xMxK_KxN,dtype=f32,layout=nhwc
    - 4 of matmul-long-axes/fill=random,inputs=MxK_2xKxN|2xMxK_2xKxN
    - 2 of matmul-long-sums/K=32769,dtype=f16|qu8
    - 2 of matmul-memory/memory=dense|negotiated,dtype=qu8,fill=random
    - 3 of matmul-output-placement/threads=19|3,memory=sliced,fill=random
    - 3 of matmul-past-blocks/K=287|4127,inputs=MxK_2xKxN
    - matmul-past-blocks/M=3,K=5,N=4127,memory=dense,fill=negative,threads=3,inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,layout=nchw
    - matmul-past-blocks/M=3,K=4127,N=7,memory=dense,fill=exact,threads=2,inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,layout=nchw
    - 2 of matmul-past-blocks/fill=random,inputs=MxK_K|K_KxN,dtype=qu8
    - 6 of matmul-past-blocks/threads=3|1,dtype=qu8,layout=nhwc
    - 2 of matmul-quantized/K=1|2,dtype=qu8,memory=sliced
    - matmul-quantized/inputs=MxK_shape:KxN+dtype:qs8+axis:1,K=1,M=9,N=5,fill=offset,dtype=qu8,output=dtype:qu8,threads=19,memory=padded
    - 5 of matmul-ranks/inputs=2x1x2x3xMxK_2x2x1xKxN|2x3xMxK_KxN|K_K|MxK_K,dtype=qu8,fill=random
    - matmul-region-scales/dtype=qu8,threads=3,memory=dense,fill=random
    - 2 of matmul-threads/H=2|20,dtype=qu8,fill=random
    - 2 of matmul-tiles/M=1|5,dtype=qs8,memory=dense,fill=random
    - 3 of matmul-tiles/M=1|5|7,K=1,threads=1,fill=random
    - matmul-tiles/M=3,N=4,K=9,dtype=qs8,threads=19,memory=dense,fill=random
    - matmul-tiles/M=7,N=8,K=1,dtype=s32,threads=19,memory=sliced,fill=random
    - 6 of matmul-tiles/M=7|9|11|14,dtype=qu8,memory=dense,fill=random
    - matmul-tiles/M=8,N=12,K=5,dtype=f16,threads=3,memory=dense,fill=random
    - matmul-tiles/M=12,N=33,K=1,dtype=qu8,threads=1,memory=dense,fill=random
    - 2 of matmul-tiles/M=12|16,N=32,fill=random
    - 5 of matmul-tiles/N=3|8|25,dtype=qu8,memory=sliced,fill=random
    - 3 of matmul-tiles/N=4|32,dtype=f16,threads=3,fill=random
    - 8 of matmul-tiles/N=5|7|11|13|15|16|32,dtype=qu8,memory=dense,fill=random
    - 3 of matmul-tiles/N=16,dtype=s32|f16,memory=sliced,fill=random
    - 2 of matmul-tiles/N=24,threads=1,memory=sliced,fill=random
    - 2 of matmul-units/N=1,dtype=qu8,memory=dense,fill=random
    - 3 of matmul-values/W=5|35,dtype=qu8,layout=nchw
    - 3 of matmul-values/fill=negative|wide,C=17,dtype=qu8
    - 11 of matmul-width-tails/W=3|4|5|9|12|17|24|25|31|32|64,dtype=qu8,fill=random
    - 2 of matmul-width-tails/W=4|64,dtype=qs8,fill=random
    - 3 of matmul-width-tails/W=8,dtype=f16|f32|qs8,fill=random
    - 4 of matmul-width-tails/W=12|24,dtype=f32|qs8,fill=random
    - 3 of matmul-width-tails/W=12|64,memory=sliced,fill=random
    - matmul-width-tails/W=16,C=3,H=2,dtype=s32,threads=19,memory=sliced,fill=random
    - matmul-zero-points/inputs=h62fb84a4f467,M=9,K=3,dtype=qu8,threads=1,memory=dense,fill=random
    - 2 of one-long-product/inputs=shape:MxK+dtype:qs8_NxK_N,fill=random

- backend: acl
  reason: 'acl-quantized-gemm-hang: A shallow quantized GEMM never returns if it has more threads
    than blocks of rows.'
  flaky: true
  when: {op: [Conv, ConvTranspose, Gemm, MatMul, Conv+Relu, Conv+Clip], dtype: [qu8, qs8], threads: 2..1024}
  fails_as: hang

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
    - conv-depthwise-all-tiles/C=95,H=5,W=19,fill=random,threads=3,memory=padded,inputs=NxCxHxW_Cx1xKxK_C,K=3,strides=2x2,pads=null,clamp=-9x20,dilations=null,dtype=f16,layout=nhwc
    - 7 of conv-depthwise-scales/G=3|19,M=1,fill=random
    - 8 of conv-depthwise-scales/G=19|781,M=2,W=11
    - 3 of conv-depthwise-scales/G=781,W=11,fill=exact
    - 5 of conv-depthwise-scales/M=2,W=11,fill=random
    - 2 of conv-depthwise-sparse/dtype=f16|f32,memory=padded
    - 4 of conv-depthwise-windows/K=5,threads=2|32
    - conv-depthwise-windows/W=15,K=5,C=9,N=1,H=6,strides=2x2,dilations=null,pads=2x0x0x3,memory=negotiated,threads=64,lifecycle=once,schedule=threads,dtype=qu8,layout=nchw,fill=exact

- backend: acl
  reason: 'acl-deconv-wide-pads: NEDeconvolutionLayer misplaces its input, or writes outside
    its scratch, if a pad reaches the kernel''s size.'
  recorded:
    mismatch:
    - 2 of acl-deconv-wide-pads
    - 10 of convtranspose-borders/W=3|4|5|8|33,pads=2x0x0x3,fill=random
    - 4 of convtranspose-borders/W=6|7|9|16,pads=2x0x0x3,threads=3,fill=exact
    - convtranspose-borders/memory=negotiated,W=16,K=3,pads=2x0x0x3,threads=1,fill=exact
    - 3 of convtranspose-borders/memory=short-right,threads=1,fill=random
    - convtranspose-output-padding/output_padding=0x1,strides=3x1,dilations=2x2,pads=0x1x2x0,K=2,W=1,lifecycle=reconfigure,dtype=f32,layout=nhwc,threads=19,memory=sliced,fill=random
    - 4 of convtranspose-output-padding/pads=0x1x2x0,K=2,memory=dense
    - 2 of convtranspose-windows/W=5,strides=1x2,pads=0x1x2x0
    - deconv-uneven-pads/K=2,W=3,strides=2x2,layout=nchw,fill=random
    - deconv-uneven-pads/K=2,W=3,strides=2x2,layout=nhwc,fill=exact
    - deconv-uneven-pads/K=2,W=3,strides=3x2,layout=nchw,fill=exact
    - deconv-uneven-pads/K=2,W=3,strides=3x2,layout=nhwc,fill=random
    overrun:
    - 9 of convtranspose-all-tiles/K=1,pads=1x1x1x1
    - 4 of convtranspose-blocks-with-pads/dtype=f32
    - 6 of convtranspose-blocks-with-pads/dtype=f32|qs8|qu8,layout=nchw
    - 4 of convtranspose-blocks-with-pads/fill=random,dtype=qs8|qu8
    - convtranspose-depthwise-all-tiles/C=95,H=5,W=19,fill=exact,threads=3,memory=dense,inputs=NxCxHxW_Cx1xKxK,K=1,strides=2x2,pads=1x1x1x1,clamp=null,dilations=null,dtype=qs8,layout=nchw
    - convtranspose-depthwise-all-tiles/C=95,H=5,W=19,fill=random,threads=1,memory=dense,inputs=NxCxHxW_Cx1xKxK,K=1,strides=null,pads=1x1x1x1,clamp=-9x20,dilations=null,dtype=f32,layout=nhwc
    - 4 of convtranspose-depthwise-blocks-with-pads/dtype=f32
    - 6 of convtranspose-depthwise-blocks-with-pads/dtype=f32|qs8|qu8,layout=nchw
    - 4 of convtranspose-depthwise-blocks-with-pads/fill=random,dtype=qs8|qu8
    - 186 of convtranspose-depthwise-channels/C=2|3|4|6|7|8|10|11|12|13|14|15|16|17|23|24|25|32|33|63|64|65
    - 12 of convtranspose-depthwise-channels/W=6,strides=null,layout=nchw
    - 70 of convtranspose-depthwise-channels/clamp=null
    - 10 of convtranspose-depthwise-channels/dtype=f16,threads=3,fill=exact
    - 78 of convtranspose-depthwise-channels/strides=2x2,layout=nhwc
    - 44 of convtranspose-depthwise-channels/strides=2x2,memory=sliced|dense,fill=random
    - 4 of convtranspose-depthwise-equal-extents/inputs=NxCxHxW_Cx1xKxK,K=1,pads=1x1x1x1
    - 2 of convtranspose-depthwise-past-blocks/H=2|4127,K=1,pads=1x1x1x1
    - 3 of convtranspose-depthwise-whole-tiles/inputs=NxCxHxW_Cx1xKxK,K=1,pads=1x1x1x1|2x2x2x2
    - 2 of convtranspose-depthwise-whole-tiles/inputs=NxCxHxW_Cx1xKxK,K=2,pads=2x2x2x2
    - 22 of convtranspose-depthwise-windows/W=4|8|15|16|31|32|33,pads=4x5x4x5
    - 2 of convtranspose-depthwise-windows/W=15,dtype=qu8
    - 2 of convtranspose-equal-extents/K=1,dilations=2x2,dtype=f16
    - 4 of convtranspose-equal-extents/K=1,pads=1x1x1x1,dtype=qs8|qu8
    - 108 of convtranspose-filter-tails/K=1
    - 6 of convtranspose-one-axis/K=1,W=7|16|33
    - 4 of convtranspose-output-padding/pads=0x1x2x0,W=4,layout=nhwc
    - 8 of convtranspose-output-padding/pads=2x0x0x3|0x1x2x0|1x1x1x1,K=1
    - convtranspose-past-blocks/N=2,C=3,M=2,H=2,W=287,memory=dense,fill=offset,threads=3,inputs=NxCxHxW_shape:CxMxKxK+dtype:qs8+axis:1_M,K=1,strides=2x2,pads=1x1x1x1,clamp=null,dilations=null,dtype=qs8,layout=nchw
    - 10 of convtranspose-past-blocks/inputs=NxCxHxW_CxMxKxK|NxCxHxW_CxMxKxK_M,K=1,pads=1x1x1x1
    - 3 of convtranspose-whole-tiles/K=1,strides=null,pads=1x1x1x1
    - 6 of convtranspose-whole-tiles/K=1|2,strides=2x2,pads=2x2x2x2
    - 2 of convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK,K=1,pads=1x1x1x1
    - 5 of convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK|NxCxHxW_CxMxKxK_M,K=2,pads=2x2x2x2
    - 15 of convtranspose-wide-windows/KW=1|4|6|9|11|16|17,pads=7x15x8x16
    - 8 of convtranspose-wide-windows/dilations=4x2,pads=7x15x8x16
    - 16 of convtranspose-windows/H=4,W=18|13,M=5,layout=nchw
    - 38 of convtranspose-windows/H=4|7,W=2|8|13,pads=0x1x2x0
    - 12 of convtranspose-windows/H=4|7,W=8,pads=2x0x0x3
    - 8 of convtranspose-windows/H=7,W=5,C=1,M=1
    - 62 of convtranspose-windows/H=7,W=5|18|13,pads=2x0x0x3|4x5x4x5
    - 44 of convtranspose-windows/H=7,W=8|18,C=3
    - 24 of convtranspose-windows/H=7,W=18|13,M=5,layout=nchw
    - 34 of convtranspose-windows/KH=1,H=4,pads=2x0x0x3|1x1x1x1
    - 6 of convtranspose-windows/KH=1,W=5,pads=0x1x2x0
    - 10 of convtranspose-windows/KH=3,H=4,C=1,M=1
    - 14 of convtranspose-windows/KH=3,H=4,W=18|13,C=3
    - 24 of convtranspose-windows/KW=1,H=7,C=1
    - 14 of convtranspose-windows/KW=1,H=7,M=1,layout=nhwc
    - 16 of convtranspose-windows/KW=1|2,H=7,C=1,M=1,layout=nhwc
    - 18 of convtranspose-windows/KW=1|2|7,H=7,M=5,dtype=f16
    - 14 of convtranspose-windows/KW=3,H=1|7,C=3,M=1
    - 4 of convtranspose-windows/W=2,pads=2x0x0x3,dtype=f16
    - 2 of convtranspose-windows/W=5,C=3,M=5,layout=nchw
    - 18 of convtranspose-windows/W=5|18,pads=2x0x0x3,layout=nhwc
    - 20 of convtranspose-windows/W=8|13,pads=1x1x1x1,layout=nchw
    - 10 of convtranspose-windows/strides=2x2,pads=2x0x0x3,layout=nhwc
    - 10 of convtranspose-zero-points/K=1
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
    - 5 of averagepool-blocks-with-kernel-shape/W=4127,dtype=f32|qs8|qu8,layout=nchw
    - 4 of averagepool-blocks-with-kernel-shape/W=4127,kernel_shape=2x2,layout=nchw
    - 2 of averagepool-long-axes/W=65567,threads=1
    - 4 of averagepool-windows/H=1,W=1,dilations=null,dtype=qu8|qs8
    - 2 of averagepool-windows/H=1,W=9,pads=0x1x2x0
    - 5 of lppool-blocks-with-kernel-shape/W=4127,layout=nchw
    - 2 of lppool-long-axes/W=65567,layout=nchw
    - 14 of lppool-windows/H=1,C=1,dilations=2x1,layout=nchw
    - 6 of lppool-windows/KH=2,H=1,strides=2x2|2x3,ceil_mode=1,layout=nchw
    - 8 of lppool-windows/KW=7,H=1,W=6
    - 4 of lppool-windows/KW=7,H=1,strides=2x2,layout=nchw,fill=exact
    - maxpool-windows/KH=3,KW=7,H=1,W=5,C=3,strides=2x3,dilations=null,pads=2x0x0x3,ceil_mode=1,dtype=qs8,layout=nchw,fill=exact
    - pool-ceil-long-window/op=AveragePool,C=19,H=1,W=2,KH=2,KW=3,strides=3x3,dilations=null,dtype=f32,layout=nchw,fill=random
    - 4 of pool-negative-same-pads/op=AveragePool,C=1,W=15,layout=nchw

- backend: acl
  reason: 'acl-pool-wide-stride: An 8-bit NCHW pool of 2x2 or 3x3 leaves most of each row unwritten
    if its stride is over 2.'
  recorded:
    mismatch:
    - averagepool-auto-pad/KH=3,KW=3,H=1,W=5,C=1,strides=2x3,dilations=null,auto_pad=SAME_UPPER,ceil_mode=0,count_include_pad=0,dtype=qs8,layout=nchw,threads=1,memory=padded,fill=random
    - 2 of averagepool-usual-windows/K=4,strides=1x3,dtype=qs8|qu8
    - averagepool-windows/KH=3,KW=3,H=1,W=5,C=3,strides=2x3,dilations=null,pads=1x1x1x1,ceil_mode=1,count_include_pad=1,dtype=qs8,layout=nchw,fill=exact
    - 2 of pool-negative-same-pads/count_include_pad=1,K=2,layout=nhwc
    unwritten:
    - 2 of acl-pool-wide-stride
    - averagepool-auto-pad/KH=3,KW=3,H=1,W=5,C=1,strides=2x3,dilations=null,auto_pad=SAME_UPPER,ceil_mode=0,count_include_pad=0,dtype=qs8,layout=nchw,threads=1,memory=padded,fill=exact
    - 3 of averagepool-usual-windows/inputs=1x1x140x37,strides=1x3,dtype=qs8|qu8,layout=nchw
    - averagepool-usual-windows/inputs=1x2x4x530,K=2,strides=1x3,pads=1x1x1x1,dtype=qu8,layout=nchw,threads=1
    - averagepool-windows/KH=3,KW=3,H=1,W=5,C=3,strides=2x3,dilations=null,pads=1x1x1x1,ceil_mode=1,count_include_pad=1,dtype=qs8,layout=nchw,fill=random
    - 3 of maxpool-usual-windows/strides=1x3,layout=nchw,threads=3
    - 4 of pool-negative-same-pads/auto_pad=SAME_UPPER,W=15,K=2|3,dtype=qs8
    - 4 of pool-negative-same-pads/op=AveragePool,auto_pad=SAME_LOWER,H=6,layout=nchw
    - 6 of pool-pads-wider-than-window/count_include_pad=1,strides=2x3,dtype=qu8
    - 2 of pool-pads-wider-than-window/op=MaxPool,W=10,pads=0x2.K+1xK+1x0,layout=nchw

- backend: acl
  reason: 'acl-pool-ceil-reads-border: An NCHW pool in ceil mode adds in border that it has
    not cleared.'
  recorded:
    mismatch:
    - 2 of acl-pool-ceil-reads-border
    - 4 of averagepool-auto-pad/KW=1|7,strides=null,ceil_mode=1
    - averagepool-ceil-divisor/dtype=f32,layout=nchw,fill=random
    - averagepool-ceil-divisor/dtype=qu8,layout=nchw,fill=exact
    - averagepool-long-axes/N=1,C=1,H=65567,W=1,fill=random,memory=dense,threads=1,strides=2x2,count_include_pad=1,kernel_shape=3x3,pads=1x1x1x0,dilations=null,ceil_mode=1,dtype=qu8,layout=nchw
    - 2 of averagepool-one-axis/strides=2,dtype=f32
    - averagepool-wide-windows/KH=1,KW=31,strides=16x16,dilations=null,pads=7x15x8x16,C=9,ceil_mode=1,count_include_pad=1,dtype=f32,layout=nchw,threads=19,memory=dense,fill=exact
    - 2 of averagepool-windows/C=1,strides=2x3,dilations=2x2,ceil_mode=1,layout=nchw
    - 6 of averagepool-windows/KH=1|2,strides=1x2,ceil_mode=1,dtype=f32,layout=nchw
    - averagepool-windows/KH=3,KW=2,H=4,W=1,C=1,strides=2x3,dilations=null,pads=0x1x2x0,ceil_mode=1,count_include_pad=1,dtype=qu8,layout=nchw,fill=exact
    - 4 of averagepool-windows/KW=7,W=18,C=3,layout=nchw
    - 8 of averagepool-windows/W=1|5,pads=null,ceil_mode=1,layout=nchw
    - 4 of averagepool-windows/pads=null,ceil_mode=1,dtype=qu8,layout=nchw
    - lppool-one-axis/K=7,W=9,C=10,strides=3,dilations=2,pads=1x2,ceil_mode=1,p=2,mean=1,count_include_pad=0,dtype=f16,layout=nchw,threads=3,memory=padded,fill=random
    - lppool-wide-windows/KH=1,KW=31,strides=16x16,dilations=4x2,pads=7x15x8x16,C=1,ceil_mode=1,p=1,mean=0,count_include_pad=1,dtype=f16,layout=nchw,threads=3,memory=sliced,fill=exact
    - lppool-wide-windows/KH=8,KW=16,strides=16x16,dilations=4x2,pads=null,C=1,ceil_mode=1,p=2,mean=0,count_include_pad=1,dtype=f32,layout=nchw,threads=19,memory=dense,fill=random
    - 2 of lppool-wide-windows/dilations=null,mean=0,layout=nchw,threads=3,fill=exact
    - 2 of lppool-wide-windows/pads=null,mean=0,layout=nchw,memory=padded
    - 8 of lppool-windows/KH=2,H=4,pads=null|0x1x2x0,p=3,layout=nchw
    - 2 of lppool-windows/KW=7,W=2,pads=2x0x0x3
    - 2 of lppool-windows/KW=7,dilations=2x1,ceil_mode=1,dtype=f16,layout=nchw,fill=exact
    - 2 of lppool-windows/dilations=2x1,pads=null,ceil_mode=1,p=1,layout=nchw
    - maxpool-one-axis/K=3,W=1,C=10,strides=3,dilations=2,pads=3x3,ceil_mode=1,dtype=qs8,layout=nchw,threads=19,memory=dense,fill=exact
    - maxpool-wide-windows/KH=8,KW=17,strides=8x7,dilations=null,pads=null,C=9,ceil_mode=1,dtype=qu8,layout=nchw,threads=19,memory=dense,fill=exact
    - 2 of maxpool-wide-windows/KW=31,layout=nchw,memory=dense
    - maxpool-windows/KH=3,KW=7,H=4,W=18,C=1,strides=2x2,dilations=null,pads=null,ceil_mode=1,dtype=qu8,layout=nchw,fill=exact
    - 2 of pool-ceil-long-window/op=MaxPool,H=2,KW=2,layout=nchw,fill=exact

- backend: acl
  reason: 'acl-quantize-wraps: NEQuantizationLayer wraps a huge value where it should saturate.'
  recorded:
    mismatch:
    - acl-quantize-wraps
    - 5 of quantizelinear-all-tiles/fill=special
    - 4 of quantizelinear-past-blocks/fill=special,output=dtype:qu8|dtype:qs8,dtype=f32
    - 6 of quantizelinear-scales/fill=special
    - 2 of quantizelinear-scales/memory=dense|far,fill=wide
    - 3 of quantizelinear-values/fill=special,C=3
    - 4 of quantizelinear-values/fill=special,W=17|35
    - 3 of quantizelinear-values/fill=special,dtype=f32

- backend: acl
  reason: 'acl-reflect-codes-on-two-axes: Reflecting a quantized tensor on two axes loses its
    scale.'
  recorded:
    mismatch:
    - acl-reflect-codes-on-two-axes
    - 2 of pad-all-tiles/fill=offset|special,mode=reflect
    - 5 of pad-equal-extents/mode=reflect,pads=0x1x0x0x0x0x1x0,dtype=f16|qs8|qu8
    - 2 of pad-modes/B=0,W=5,dtype=qs8|qu8
    - pad-modes/mode=reflect,A=1,B=0,W=2,axes=2x3,constant_value=null,dtype=f16,layout=nhwc,fill=exact
    - pad-modes/mode=reflect,A=1,B=9,W=18,axes=2x3,constant_value=3,dtype=qu8,layout=nchw,fill=exact
    - 6 of pad-past-blocks/mode=reflect,pads=0x1x0x0x0x0x1x0,dtype=qu8|qs8

- backend: acl
  reason: 'acl-reflect-s32-channels: Reflecting s32 on the third axis passes validate, and configure
    throws.'
  recorded:
    crash:
    - 2 of acl-reflect-s32-channels
    - pad-all-tiles/C=19,H=17,W=95,fill=random,threads=1,memory=padded,mode=reflect,constant_value=3,pads=0x1x0x0x0x0x1x0,dtype=s32,layout=nhwc
    - 2 of pad-equal-extents/mode=reflect,dtype=s32,layout=nhwc
    - pad-modes/mode=reflect,A=-1,B=-2,W=5,axes=1x-1,constant_value=null,dtype=s32,layout=nchw,fill=exact
    - 2 of pad-modes/mode=reflect,B=0,W=18|1,dtype=s32
    - 2 of pad-past-blocks/H=2|4127,mode=reflect,dtype=s32

- backend: acl
  reason: 'acl-floor-past-2-31: Floor goes through a 32-bit integer.'
  recorded:
    mismatch:
    - acl-floor-past-2-31
    - 2 of floor-all-tiles/C=19,fill=special
    - 4 of floor-all-tiles/fill=special,dtype=qs8|f16|f32
    - 5 of floor-all-tiles/fill=wide
    - 2 of floor-past-blocks/H=2,fill=wide,dtype=f32
    - 14 of floor-values/fill=special|wide,C=17
    - 11 of floor-values/fill=special|wide,layout=nchw

- backend: acl
  reason: 'acl-pool-rounds-before-rescaling: A quantized average is rounded to the input''s
    scale before it is rescaled.'
  recorded:
    mismatch:
    - acl-pool-rounds-before-rescaling
    - 2 of averagepool-alike-scales/output=scale:0.1+zero_point:70
    - 17 of averagepool-all-tiles/W=19,dtype=qu8|qs8|f16
    - 14 of averagepool-all-tiles/dtype=qs8|f16
    - 4 of averagepool-all-tiles/threads=1,dtype=qu8
    - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=2,C=9,H=7,dtype=qu8,layout=nchw,threads=1,memory=sliced,fill=random
    - 4 of averagepool-auto-pad-gaps/dtype=qs8,memory=padded|sliced
    - 6 of averagepool-auto-pad/C=3,dtype=f16
    - 8 of averagepool-auto-pad/KH=1|2,KW=3,count_include_pad=1
    - 12 of averagepool-auto-pad/KW=1|3|7,auto_pad=SAME_LOWER,count_include_pad=1,layout=nchw
    - 10 of averagepool-auto-pad/W=5|2|1|9,C=1,count_include_pad=1,fill=random
    - 12 of averagepool-auto-pad/dtype=f16|qu8|qs8,layout=nhwc,fill=random
    - 4 of averagepool-blocks-with-ceil-mode/C=1,H=1,dtype=qu8
    - 4 of averagepool-blocks-with-ceil-mode/N=1,C=1,dtype=qs8
    - 8 of averagepool-blocks-with-ceil-mode/dtype=qs8|qu8,layout=nchw
    - 16 of averagepool-blocks-with-count-include-pad/dtype=qs8|qu8
    - 6 of averagepool-blocks-with-dilations/dtype=f16|qs8|qu8,layout=nchw
    - 6 of averagepool-blocks-with-dilations/fill=random,dtype=f16|qs8|qu8
    - 8 of averagepool-blocks-with-kernel-shape/W=3,dtype=qs8|qu8,layout=nchw
    - 8 of averagepool-blocks-with-kernel-shape/W=3,fill=random,dtype=qs8|qu8
    - 4 of averagepool-blocks-with-kernel-shape/fill=random,dtype=qu8
    - 4 of averagepool-blocks-with-pads/C=1,H=1,dtype=qu8
    - 4 of averagepool-blocks-with-pads/N=1,C=1,dtype=qs8
    - 8 of averagepool-blocks-with-pads/dtype=qs8|qu8,layout=nchw
    - 11 of averagepool-blocks-with-strides/dtype=qs8|qu8,layout=nchw
    - 10 of averagepool-blocks-with-strides/fill=random,dtype=qs8|qu8
    - 8 of averagepool-channel-tails/C=4|5|8|12|25|31|32|33,dtype=f16,fill=random
    - 88 of averagepool-channel-tails/count_include_pad=1,dtype=f16|qu8|qs8
    - 52 of averagepool-channel-tails/dtype=qu8|qs8,fill=random
    - 3 of averagepool-empty/N=0,dtype=qs8
    - 3 of averagepool-empty/count_include_pad=1,dtype=qs8
    - 3 of averagepool-empty/dtype=qs8,layout=nhwc
    - 12 of averagepool-empty/dtype=qu8|f16
    - 10 of averagepool-equal-extents/ceil_mode=1,dtype=f16|qu8
    - 9 of averagepool-equal-extents/dtype=qs8
    - 9 of averagepool-equal-extents/pads=1x1x1x0,dtype=f16|qu8
    - 9 of averagepool-equal-extents/strides=2x2,dtype=f16|qu8
    - 8 of averagepool-far-strides/dtype=f16|qs8,fill=random
    - 6 of averagepool-far-strides/dtype=f16|qs8|qu8,layout=nchw,fill=exact
    - 3 of averagepool-far-strides/dtype=qu8,memory=padded|dense,fill=random
    - 8 of averagepool-far/count_include_pad=1,dtype=qu8|qs8
    - 6 of averagepool-far/dtype=qu8|qs8,fill=random
    - 6 of averagepool-large-windows/dtype=qu8
    - 4 of averagepool-large-windows/fill=offset|random|special|wide,dtype=qs8
    - 20 of averagepool-lifecycles/dtype=qu8|qs8
    - 6 of averagepool-long-axes/W=1,count_include_pad=1,kernel_shape=2x2|3x2
    - 2 of averagepool-long-axes/kernel_shape=3x2,pads=1x1x1x0
    - 4 of averagepool-long-axes/threads=1|3,dtype=qs8
    - 4 of averagepool-long-rows/count_include_pad=0,threads=3
    - 12 of averagepool-long-rows/count_include_pad=1,dtype=f16|qs8|qu8
    - 7 of averagepool-long-rows/dtype=f16|qs8,fill=random
    - 12 of averagepool-memory/dtype=qs8|qu8,fill=random
    - 14 of averagepool-memory/dtype=qs8|qu8,layout=nchw
    - 2 of averagepool-memory/memory=dense,dtype=qu8
    - 3 of averagepool-misaligned/dtype=qu8,layout=nchw
    - 2 of averagepool-misaligned/memory=misaligned,strides=2x2,dtype=qs8
    - averagepool-misaligned/memory=sliced,strides=null,count_include_pad=1,dtype=qs8,layout=nchw
    - 3 of averagepool-one-axis/K=7,strides=2|null,fill=random
    - 3 of averagepool-one-axis/W=16|35,ceil_mode=1,layout=nhwc,fill=random
    - 8 of averagepool-one-axis/strides=3,layout=nchw
    - 6 of averagepool-one-axis/strides=null,count_include_pad=1
    - 8 of averagepool-output-placement/dtype=qs8|qu8,fill=random
    - 6 of averagepool-output-placement/output=layout:nchw|layout:nhwc|memory:dense,dtype=qs8
    - 4 of averagepool-output-placement/output=layout:nchw|memory:dense,dtype=qu8
    - 5 of averagepool-regions/dtype=qs8,fill=random
    - 10 of averagepool-regions/dtype=qu8
    - 4 of averagepool-regions/region=start:-1x-2x2x-3+shape:9x5x99x11|start:0x0x0x999+shape:9x9x9x9,dtype=qs8
    - 8 of averagepool-replay/count_include_pad=1,dtype=f16|qs8|qu8
    - 3 of averagepool-replay/threads=19,W=41
    - 9 of averagepool-rescaled-rows/count_include_pad=0,fill=random
    - 12 of averagepool-rescaled-rows/dtype=qs8,layout=nchw
    - 7 of averagepool-rescaled-rows/dtype=qu8,fill=random
    - 6 of averagepool-rescaled-rows/output=dtype:qs8+scale:0.0001+zero_point:5,count_include_pad=1
    - 14 of averagepool-rescaled-rows/output=dtype:qs8+scale:0.0001+zero_point:5|dtype:qs8+scale:0.043+zero_point:-7,layout=nchw
    - 4 of averagepool-rescaled-rows/output=dtype:qs8+scale:0.043+zero_point:-7,strides=null
    - 6 of averagepool-rescaled/dtype=qs8,C=2
    - 12 of averagepool-rescaled/fill=random
    - 10 of averagepool-rescaled/output=dtype:qs8+scale:0.043+zero_point:-7,threads=3|1
    - 12 of averagepool-threads/count_include_pad=1,dtype=qs8
    - 28 of averagepool-threads/dtype=qu8|qs8,fill=random
    - 32 of averagepool-threads/dtype=qu8|qs8,layout=nchw
    - 10 of averagepool-threads/threads=1|8|32,dtype=qu8
    - 14 of averagepool-three-axes/W=3,count_include_pad=1,threads=19|1
    - 22 of averagepool-three-axes/dtype=f16|qu8|qs8,fill=random
    - 16 of averagepool-three-axes/dtype=f16|qu8|qs8,layout=nchw
    - 2 of averagepool-three-axes/pads=1x1x1x1x1x1,memory=negotiated
    - 4 of averagepool-units/C=2,dtype=qu8,fill=exact
    - 8 of averagepool-units/H=2,dtype=f16|qs8,layout=nchw
    - 10 of averagepool-units/W=2,count_include_pad=1,dtype=qu8
    - 16 of averagepool-units/count_include_pad=1,dtype=f16|qs8
    - 3 of averagepool-units/strides=null,count_include_pad=0,layout=nhwc,fill=random
    - 11 of averagepool-usual-windows/dtype=qs8|qu8,layout=nhwc
    - 15 of averagepool-usual-windows/strides=2x2|null,dtype=qs8|qu8
    - 25 of averagepool-values/dtype=qu8|qs8
    - 6 of averagepool-whole-plane-padded/dtype=qs8
    - 10 of averagepool-whole-plane-padded/dtype=qs8|qu8,memory=padded|dense
    - 4 of averagepool-whole-plane-padded/dtype=qu8,fill=random
    - 12 of averagepool-whole-plane/dtype=qs8|qu8|f16,fill=random
    - 10 of averagepool-whole-plane/dtype=qs8|qu8|f16,layout=nchw
    - 8 of averagepool-wide-windows/KH=4,KW=1|6|11|31
    - 6 of averagepool-wide-windows/KW=4|9,C=9,ceil_mode=1
    - 2 of averagepool-wide-windows/KW=16,strides=5x8
    - 38 of averagepool-wide-windows/dilations=1x16|null,dtype=f16|qu8|qs8,layout=nchw
    - 28 of averagepool-wide-windows/dtype=qu8|qs8,fill=random
    - 11 of averagepool-wide-windows/strides=4x4|8x7|16x16|null,dtype=f16,fill=random
    - 42 of averagepool-width-tails/C=2,dtype=qu8|qs8
    - 58 of averagepool-width-tails/C=3,dtype=f16|qs8
    - 16 of averagepool-width-tails/H=2,dtype=f16,fill=random
    - 30 of averagepool-width-tails/W=3|4|5|10|12|14|15|17|23|25|31|32|63|64|65,dtype=qu8
    - 18 of averagepool-width-tails/W=6|13|14|15|17|23|32|33|64,dtype=f16
    - 26 of averagepool-width-tails/dtype=qu8,fill=random
    - 13 of averagepool-width-tails/strides=null,dtype=f16,fill=exact
    - 8 of averagepool-windows/C=1,strides=2x2|2x3|3x1|1x2,dilations=null,ceil_mode=0,dtype=qs8
    - 2 of averagepool-windows/H=1,dilations=2x2,ceil_mode=1,dtype=qs8
    - 9 of averagepool-windows/H=1|7,count_include_pad=0,dtype=qu8,layout=nhwc,fill=random
    - 10 of averagepool-windows/H=4,pads=null|1x1x1x1|2x0x0x3,dtype=qu8,layout=nchw
    - 8 of averagepool-windows/H=7,W=2|6,count_include_pad=1,dtype=qu8
    - 12 of averagepool-windows/KH=1,KW=3|7,count_include_pad=0,dtype=qu8|qs8,layout=nchw
    - 2 of averagepool-windows/KH=1,pads=2x0x0x3,dtype=qu8,layout=nchw
    - 14 of averagepool-windows/KH=3,dtype=qu8,layout=nhwc,fill=random
    - 2 of averagepool-windows/KW=1,C=3,strides=3x1,ceil_mode=1,dtype=qs8
    - 3 of averagepool-windows/KW=1,W=9,C=1,fill=exact
    - 6 of averagepool-windows/KW=1|3,strides=null,dilations=null,dtype=qu8
    - 4 of averagepool-windows/KW=2,strides=2x3,pads=0x1x2x0|1x1x1x1|4x5x4x5,ceil_mode=1,fill=random
    - 2 of averagepool-windows/W=1,dilations=2x1,pads=0x1x2x0,fill=random
    - 12 of averagepool-windows/W=1|5|9|18,C=3,dtype=qs8,layout=nhwc,fill=random
    - 4 of averagepool-windows/dilations=null,ceil_mode=1,dtype=qs8,layout=nhwc,fill=random
    - 6 of averagepool-windows/dilations=null,pads=4x5x4x5,count_include_pad=1,dtype=qs8
    - 10 of averagepool-windows/pads=1x1x1x1,dtype=qu8,fill=random
    - 16 of averagepool-windows/strides=null|3x1,dtype=qs8,layout=nhwc,fill=random
    - 26 of averagepool-windows/strides=null|3x1|1x2,ceil_mode=0,dtype=qu8|qs8,layout=nhwc,fill=random
    - globalaveragepool-alike-scales/output=scale:0.0625+zero_point:70,layout=nhwc,dtype=qs8
    - 2 of globalaveragepool-alike-scales/output=scale:0.1+zero_point:70
    - 4 of globalaveragepool-all-tiles/C=19,dtype=f16
    - 3 of globalaveragepool-all-tiles/C=19,threads=3|1,layout=nhwc
    - 16 of globalaveragepool-all-tiles/dtype=qu8|f16|qs8,layout=nchw
    - 3 of globalaveragepool-all-tiles/memory=dense,dtype=qs8
    - 23 of globalaveragepool-channel-tails/C=2|3|4|5|6|7|8|9|10|11|12|13|14|17|23|24|25|31|32|33|63|64|65,dtype=qs8,fill=random
    - 26 of globalaveragepool-channel-tails/dtype=qu8,fill=random
    - 6 of globalaveragepool-empty/H=2,dtype=qu8
    - 6 of globalaveragepool-empty/N=2,dtype=qs8
    - 8 of globalaveragepool-empty/dtype=qs8|qu8,layout=nchw
    - 4 of globalaveragepool-equal-extents/dtype=qs8|qu8,layout=nchw
    - 4 of globalaveragepool-equal-extents/fill=random,dtype=qs8|qu8
    - 2 of globalaveragepool-far/C=9,H=1,layout=nchw
    - 2 of globalaveragepool-far/N=1,dtype=qu8
    - 2 of globalaveragepool-far/dtype=qu8,fill=random
    - 5 of globalaveragepool-large-planes/fill=exact|negative|offset|random|special,dtype=qu8
    - 5 of globalaveragepool-large-planes/fill=negative|offset|random|special|wide,dtype=qs8
    - 4 of globalaveragepool-lifecycles/W=4,dtype=qu8
    - 8 of globalaveragepool-lifecycles/dtype=qs8
    - 4 of globalaveragepool-lifecycles/dtype=qu8,layout=nchw
    - 3 of globalaveragepool-long-axes/H=1,threads=3|1,dtype=qs8
    - 2 of globalaveragepool-long-axes/N=1,C=1,dtype=f16
    - globalaveragepool-long-axes/N=65567,C=1,H=1,W=1,fill=random,memory=dense,threads=3,dtype=qu8,layout=nhwc
    - 8 of globalaveragepool-long-rows/dtype=qs8|qu8,layout=nchw
    - 4 of globalaveragepool-long-rows/dtype=qu8,fill=random
    - 6 of globalaveragepool-memory/dtype=qu8,fill=random
    - 4 of globalaveragepool-memory/dtype=qu8,layout=nchw
    - 4 of globalaveragepool-memory/memory=dense|misaligned,dtype=qs8
    - 3 of globalaveragepool-memory/memory=negotiated|padded|sliced,dtype=qs8,fill=random
    - 4 of globalaveragepool-misaligned/dtype=qs8|qu8,layout=nchw
    - 10 of globalaveragepool-output-placement/dtype=qs8|qu8,layout=nchw
    - 2 of globalaveragepool-output-placement/layout=nhwc,threads=1,fill=random
    - 2 of globalaveragepool-output-placement/output=layout:nchw,dtype=qs8
    - 10 of globalaveragepool-past-blocks/dtype=qu8,layout=nchw
    - 5 of globalaveragepool-past-blocks/fill=negative|peaks|random|wide,dtype=qs8,layout=nchw
    - 12 of globalaveragepool-ranks/W=19,memory=dense|far|sliced,layout=nchw
    - 4 of globalaveragepool-ranks/dtype=f16|qu8,threads=19,fill=random
    - 4 of globalaveragepool-regions/dtype=qs8,layout=nchw
    - 3 of globalaveragepool-regions/dtype=qs8,memory=padded|sliced,fill=random
    - globalaveragepool-regions/region=start:-1x-2x2x-3+shape:9x5x99x11,dtype=qu8,layout=nhwc,threads=19,memory=sliced,fill=random
    - 4 of globalaveragepool-regions/region=start:0x1x1x2+shape:1x3x2x9|start:1x2x-1x5+shape:4x99x3x99,dtype=qu8
    - 4 of globalaveragepool-replay/dtype=qs8|qu8,layout=nchw
    - 5 of globalaveragepool-rescaled/C=9,fill=exact
    - 5 of globalaveragepool-rescaled/dtype=qs8,fill=random
    - 8 of globalaveragepool-rescaled/layout=nchw,threads=1|19
    - 2 of globalaveragepool-small-planes/dtype=qs8,memory=dense
    - 6 of globalaveragepool-small-planes/dtype=qs8|qu8,fill=random
    - 4 of globalaveragepool-small-planes/dtype=qu8,threads=1|19
    - 16 of globalaveragepool-threads/H=19|20|33|65,N=1,fill=random
    - 5 of globalaveragepool-threads/N=3,dtype=f16,fill=random
    - 42 of globalaveragepool-threads/dtype=qs8|f16|qu8,layout=nchw
    - 15 of globalaveragepool-threads/dtype=qu8,fill=random
    - 4 of globalaveragepool-threads/threads=2|19,dtype=qs8,fill=random
    - 4 of globalaveragepool-units/H=2,W=1,layout=nhwc,fill=random
    - 6 of globalaveragepool-units/N=1,dtype=qs8,fill=random
    - 3 of globalaveragepool-units/N=1,dtype=qu8,layout=nhwc,fill=random
    - 3 of globalaveragepool-units/N=2,W=2,dtype=qu8|qs8,layout=nchw,fill=random
    - 3 of globalaveragepool-units/N=2,dtype=f16,fill=random
    - 5 of globalaveragepool-units/W=2,dtype=f16|qu8,layout=nchw,fill=exact
    - 2 of globalaveragepool-units/W=2,dtype=qs8,memory=dense
    - 2 of globalaveragepool-units/dtype=qs8,layout=nchw,memory=padded
    - 8 of globalaveragepool-values/W=5|35,dtype=qu8
    - 12 of globalaveragepool-values/dtype=qs8
    - 9 of globalaveragepool-values/fill=negative|special|wide,dtype=qu8
    - 46 of globalaveragepool-width-tails/W=2|3|5|6|7|8|9|10|12|13|14|15|16|17|23|24|25|31|32|33|63|64|65,dtype=qs8
    - 8 of globalaveragepool-width-tails/dtype=qs8,threads=19,fill=exact
    - 52 of globalaveragepool-width-tails/dtype=qu8
    - 4 of pool-ceil-long-window/op=AveragePool,H=2,dtype=qu8,fill=random
    - 2 of pool-negative-same-pads/op=AveragePool,count_include_pad=null,W=4,fill=random
    - 6 of pool-nhwc-channels/op=AveragePool,count_include_pad=null,dtype=qu8,fill=random
    - 12 of pool-nhwc-channels/op=AveragePool,dtype=qu8,layout=nchw
    - 2 of pool-pads-wider-than-window/op=AveragePool,count_include_pad=null,pads=KxKxKxK,fill=random
    - 4 of pool-pads-wider-than-window/op=AveragePool,pads=0x2.K+1xK+1x0,strides=1x1
    unwritten:
    - averagepool-units/N=2,C=2,H=2,W=1,strides=2x2,count_include_pad=0,dtype=qu8,layout=nchw,memory=dense,fill=random

- backend: acl
  reason: 'acl-pool-rounds-zero-point: A pool that rescales cuts the shift of the zero point
    to a whole code.'
  recorded:
    mismatch:
    - acl-pool-rounds-zero-point
    - globalmaxpool-alike-scales/output=scale:0.1+zero_point:70,layout=nhwc,dtype=qs8
    - 2 of globalmaxpool-rescaled/output=dtype:qs8+scale:0.043+zero_point:-7,dtype=qs8
    - maxpool-alike-scales/output=scale:0.1+zero_point:70,layout=nhwc,dtype=qs8,strides=2x2
    - 2 of maxpool-rescaled-rows/output=dtype:qs8+scale:0.043+zero_point:-7,dtype=qs8,layout=nhwc
    - maxpool-rescaled/output=dtype:qu8+scale:0.0625+zero_point:100,dtype=qu8,C=9,W=3,strides=2x2,layout=nhwc,threads=1,memory=padded,fill=random

- backend: acl
  reason: 'acl-truncated-codes: Quantized activations, a Sub that broadcasts, and the tails
    of Min, Max and PRelu, truncate where they should round.'
  recorded:
    mismatch:
    - acl-truncated-codes
    - 2 of clip-alike-scales/output=scale:0.1+zero_point:70
    - 6 of clip-all-tiles/C=19,fill=random|special,max=null
    - 3 of clip-all-tiles/W=19,dtype=s32
    - 7 of clip-all-tiles/dtype=s32|qs8,layout=nchw
    - 7 of clip-all-tiles/max=2,dtype=s32|qu8
    - 4 of clip-all-tiles/min=null,dtype=f16
    - 8 of clip-blocks-with-max/fill=random,dtype=qs8|qu8
    - 10 of clip-blocks-with-min/fill=random,dtype=qs8|qu8
    - 9 of clip-channel-tails/C=4|6|8|11|14|16|23|32|64,dtype=qs8
    - 13 of clip-channel-tails/dtype=qu8,fill=random
    - 3 of clip-empty/C=2,min=-3,dtype=qs8
    - 7 of clip-empty/W=2,dtype=qu8
    - 6 of clip-empty/dtype=qu8,layout=nchw
    - 9 of clip-empty/max=null,dtype=qu8|qs8
    - 10 of clip-equal-extents/fill=random,dtype=f16|qs8|qu8
    - clip-equal-extents/fill=random,threads=2,memory=dense,min=-3,max=2,dtype=s32,layout=nchw
    - 4 of clip-far/dtype=qs8|qu8,fill=random
    - 8 of clip-in-place/dtype=f16|qs8|qu8|s32
    - 6 of clip-lifecycles/W=4,dtype=qs8
    - 22 of clip-lifecycles/dtype=qu8|s32
    - 10 of clip-lifecycles/lifecycle=inplace|reconfigure|repeat|rerun,dtype=qs8
    - 11 of clip-lifecycles/lifecycle=reconfigure|repeat|rerun|retune,dtype=f16
    - clip-limits/min=-3,max=3,dtype=qu8,threads=19,memory=sliced,fill=random
    - 8 of clip-long-axes/fill=random,dtype=qu8|qs8
    - 8 of clip-long-rows/dtype=qs8|s32|f16|qu8,fill=random
    - 6 of clip-memory/dtype=qs8|qu8,fill=random
    - 9 of clip-output-placement/dtype=qu8|qs8|f16|s32,fill=random
    - 21 of clip-past-blocks/fill=negative|offset|random|special|wide,dtype=qu8|qs8
    - 9 of clip-ranks/dtype=qs8|qu8,fill=random
    - 3 of clip-ranks/memory=dense|sliced,dtype=f16|s32,fill=random
    - 2 of clip-regions/dtype=qs8,fill=random
    - 3 of clip-regions/region=start:0x0x0x0+shape:1x1x1x1|start:0x1x1x2+shape:1x3x2x9|start:1x2x-1x5+shape:4x99x3x99,dtype=qu8
    - 5 of clip-rescaled/output=dtype:qs8+scale:0.043+zero_point:-7
    - 19 of clip-threads/dtype=qu8|f16|s32|qs8,fill=random
    - 6 of clip-units/C=1,W=2,memory=dense|padded,fill=random
    - 5 of clip-units/C=2,dtype=qu8|f16,fill=random
    - 2 of clip-units/H=1,dtype=s32,memory=padded
    - 2 of clip-units/W=1,dtype=qs8,fill=random
    - 3 of clip-units/max=2,dtype=qu8,fill=random
    - 8 of clip-values/W=5|35,dtype=qs8
    - 37 of clip-values/dtype=f16|qu8|s32
    - 9 of clip-values/fill=negative|offset|wide,dtype=qs8
    - 7 of clip-width-tails/W=1|4|6|8|9|11|32,dtype=qs8
    - 16 of clip-width-tails/W=3|5|10|13|14|15|16|23|25|63|64|65,dtype=qu8|qs8,fill=random
    - max-alike-scales/output=scale:0.1+zero_point:70,layout=nchw,dtype=qs8
    - 10 of max-all-tiles/fill=negative|offset|random|special|wide,dtype=qs8
    - max-blocks-with-inputs/N=1,C=1,H=1,W=4127,inputs=empty_NxCxHxW,fill=random,memory=dense,threads=2,dtype=qs8,layout=nchw
    - max-blocks-with-inputs/N=1,C=4127,H=1,W=3,inputs=NxCxHxW_W,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - 4 of max-channel-tails/C=25|32|64|65,dtype=qs8
    - max-in-place/dtype=qs8,layout=nchw
    - 3 of max-lifecycles/lifecycle=inplace|repeat|rerun,dtype=qs8,layout=nchw
    - max-long-axes/N=1,C=65567,H=1,W=1,fill=random,memory=dense,threads=1,inputs=Nx1xHx1_1xCx1xW,dtype=f16,layout=nhwc
    - 2 of max-long-axes/fill=random,inputs=empty_NxCxHxW|NxCxHxW_NxCxHxW,dtype=f16
    - 2 of max-long-axes/inputs=NxCxHxW_NxCxHx1|Nx1xHx1_1xCx1xW,dtype=qs8
    - 2 of max-long-rows/dtype=qs8,threads=1|19
    - 2 of max-lower-ranks/inputs=2x1x3x1x2xW_2x1x2x1x1|2x5x3xW_5x1xW,dtype=qs8
    - max-memory/memory=negotiated,N=1,C=17,W=5,threads=2,dtype=qs8,layout=nhwc,fill=random
    - 3 of max-past-blocks/threads=1,inputs=NxCxHxW_NxCxHx1|NxCxHxW_W|Nx1xHx1_1xCx1xW,dtype=qs8
    - max-ranks/inputs=19_19,memory=far,dtype=qs8,layout=nchw,threads=3,fill=random
    - max-rescaled/output=dtype:qu8+scale:0.0625+zero_point:100,dtype=qs8,C=9,W=19,layout=nchw,threads=1,memory=sliced,fill=random
    - 2 of max-values/W=17,dtype=qs8,layout=nchw
    - 4 of max-values/fill=negative|special|wide,C=17,dtype=qs8
    - 4 of max-width-tails/W=25|32|64|65,dtype=qs8
    - min-alike-scales/output=scale:0.1+zero_point:70,layout=nchw,dtype=qs8
    - 8 of min-all-tiles/inputs=empty_NxCxHxW|NxCxHxW_NxCxHx1|NxCxHxW_NxCxHxW|Nx1xHx1_1xCx1xW|NxCxHxW_Cx1x1|NxCxHxW_W,dtype=qs8
    - 2 of min-blocks-with-inputs/H=1,inputs=Nx1xHx1_1xCx1xW|NxCxHxW_empty,fill=random,dtype=qs8
    - min-blocks-with-inputs/N=1,C=4127,H=1,W=3,inputs=NxCxHxW_NxCxHxW,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - 4 of min-channel-tails/C=31|33|63|64,dtype=qs8
    - min-in-place/dtype=qs8,layout=nchw
    - 2 of min-lifecycles/lifecycle=inplace|reconfigure,dtype=qs8,layout=nchw
    - min-long-axes/N=1,C=1,H=1,W=65567,fill=random,memory=dense,threads=3,inputs=empty_NxCxHxW,dtype=qs8,layout=nchw
    - min-long-rows/C=2,W=255,dtype=qs8,layout=nchw,threads=1,memory=padded,fill=random
    - min-lower-ranks/inputs=empty_2x5x3xW,W=19,memory=dense,dtype=qs8,layout=nchw,threads=19,fill=random
    - min-memory/memory=negotiated,N=1,C=17,W=19,threads=2,dtype=qs8,layout=nhwc,fill=random
    - min-past-blocks/N=2,C=2,H=2,W=4127,memory=dense,fill=wide,threads=1,inputs=empty_NxCxHxW,dtype=qs8,layout=nchw
    - 3 of min-past-blocks/N=2,H=2,fill=negative|special,dtype=qs8
    - 3 of min-past-blocks/fill=offset|random|wide,threads=2,dtype=qs8
    - 2 of min-ranks/inputs=5x19_5x19|19_19,dtype=qs8
    - min-rescaled/output=dtype:qs8+scale:0.043+zero_point:-7,dtype=qs8,C=9,W=19,layout=nchw,threads=1,memory=sliced,fill=random
    - 2 of min-values/C=17,dtype=qs8,layout=nhwc
    - 6 of min-values/W=17|35,dtype=qs8,layout=nchw
    - 4 of min-width-tails/W=31|33|63|64,dtype=qs8
    - 3 of prelu-alike-scales/dtype=qs8
    - 6 of prelu-all-tiles/fill=negative|offset|random|special|wide,dtype=qs8
    - prelu-blocks-with-inputs/N=1,C=1,H=1,W=4127,inputs=NxCxHxW_NxCxHxW,fill=random,memory=dense,threads=2,dtype=qs8,layout=nchw
    - prelu-blocks-with-inputs/N=1,C=4127,H=1,W=3,inputs=NxCxHxW_W,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - 8 of prelu-channel-tails/C=16|24|25|31|32|33|63|64,dtype=qs8
    - 4 of prelu-channel-tails/C=17|23|24|63,dtype=f16
    - prelu-in-place/dtype=qs8,layout=nchw
    - 2 of prelu-lifecycles/W=19,dtype=qs8,layout=nchw
    - prelu-long-axes/N=1,C=65567,H=1,W=1,fill=random,memory=dense,threads=2,inputs=NxCxHxW_W,dtype=qs8,layout=nhwc
    - prelu-long-rows/C=257,W=3,dtype=qs8,layout=nhwc,threads=1,memory=sliced,fill=random
    - prelu-memory/memory=misaligned,N=1,C=17,W=19,threads=19,dtype=qs8,layout=nhwc,fill=random
    - 3 of prelu-past-blocks/C=287|4127,dtype=qs8
    - 3 of prelu-past-blocks/H=2,fill=offset|wide,dtype=qs8
    - 3 of prelu-rescaled/dtype=qs8,W=19,threads=19|1
    - 6 of prelu-values/C=17,dtype=qs8
    - 3 of prelu-values/fill=negative|wide,dtype=qs8,layout=nchw
    - 8 of prelu-width-tails/W=16|24|25|31|32|33|63|64,dtype=qs8
    - 4 of prelu-width-tails/W=17|23|24|63,dtype=f16
    - 9 of reducemean-alike-scales/axes=3|2x3|1
    - 6 of reducemean-alike-scales/layout=nhwc
    - 6 of reduceprod-alike-scales/layout=nhwc,axes=0x2|2x3|3
    - 2 of reduceprod-alike-scales/output=scale:0.0625+zero_point:61|scale:0.1+zero_point:70,axes=1
    - 2 of relu-alike-scales/output=scale:0.1+zero_point:70
    - 5 of relu-all-tiles/H=17,dtype=qs8
    - 12 of relu-all-tiles/fill=negative|offset|random|special|wide,dtype=qu8|qs8
    - 22 of relu-channel-tails/dtype=qu8|qs8,fill=random
    - 16 of relu-empty/dtype=qs8|qu8
    - 4 of relu-equal-extents/fill=random,dtype=qs8|qu8
    - 6 of relu-far/dtype=qs8|f16|s32|qu8,fill=random
    - 4 of relu-in-place/dtype=qs8|qu8
    - 20 of relu-lifecycles/dtype=qs8|qu8
    - 8 of relu-long-axes/fill=random,dtype=qs8|qu8
    - 2 of relu-long-rows/W=255,dtype=qs8|qu8
    - 5 of relu-memory/dtype=qs8|qu8,fill=random
    - 7 of relu-output-placement/dtype=qs8|f16|qu8|s32,fill=random
    - 24 of relu-past-blocks/fill=negative|offset|random|special|wide,dtype=qu8|qs8
    - 6 of relu-ranks/dtype=qs8|qu8,fill=random
    - 2 of relu-regions/dtype=qs8,fill=random
    - 2 of relu-regions/region=start:-1x-2x2x-3+shape:9x5x99x11|start:0x0x0x0+shape:1x1x1x1,dtype=qu8
    - 4 of relu-rescaled/fill=random
    - 2 of relu-rescaled/output=dtype:qs8+scale:0.043+zero_point:-7,dtype=qs8
    - 11 of relu-threads/dtype=qu8|qs8,fill=random
    - 14 of relu-units/dtype=qu8|qs8|f16,fill=random
    - 3 of relu-units/dtype=s32,layout=nhwc,fill=random
    - 3 of relu-values/C=3,W=5,dtype=s32
    - 8 of relu-values/W=17,dtype=f16|s32
    - 6 of relu-values/dtype=f16,layout=nchw
    - 24 of relu-values/dtype=qs8|qu8
    - relu-values/fill=negative,C=17,W=35,dtype=s32,layout=nchw
    - 10 of relu-values/fill=negative|offset|wide,dtype=f16
    - 6 of relu-values/fill=special|wide,dtype=s32
    - 22 of relu-width-tails/dtype=qu8|qs8,fill=random
    - 2 of sub-all-tiles/inputs=Nx1xHx1_1xCx1xW|NxCxHxW_NxCxHx1,dtype=f16
    - 8 of sub-all-tiles/inputs=Nx1xHx1_1xCx1xW|NxCxHxW_empty,dtype=qu8|s32|qs8,layout=nhwc
    - 4 of sub-all-tiles/inputs=Nx1xHx1_1xCx1xW|empty_NxCxHxW|NxCxHxW_Cx1x1,dtype=s32|qs8,layout=nchw
    - 5 of sub-all-tiles/inputs=empty_NxCxHxW,dtype=qu8|s32|f16
    - sub-blocks-with-inputs/N=1,C=4127,H=1,W=3,inputs=NxCxHxW_W,fill=random,memory=dense,threads=2,dtype=qu8,layout=nhwc
    - 4 of sub-blocks-with-inputs/N=1,inputs=Nx1xHx1_1xCx1xW|NxCxHxW_empty,fill=random,dtype=qu8
    - 5 of sub-blocks-with-inputs/W=4127,fill=random,dtype=qs8|qu8,layout=nchw
    - sub-lower-ranks/inputs=2x1x3x1x2xW_2x1x2x1x1,W=19,memory=padded,dtype=qs8,layout=nhwc,threads=1,fill=random
    - sub-lower-ranks/inputs=empty_2x5x3xW,W=19,memory=sliced,dtype=qu8,layout=nchw,threads=3,fill=random
    - 2 of sub-past-blocks/C=287,dtype=qs8
    - sub-past-blocks/N=2,C=2,H=2,W=4127,memory=dense,fill=offset,threads=2,inputs=NxCxHxW_empty,dtype=qs8,layout=nchw
    - sub-past-blocks/N=2,C=287,H=2,W=3,memory=dense,fill=special,threads=1,inputs=NxCxHxW_W,dtype=qu8,layout=nhwc
    - 2 of sub-past-blocks/N=2,fill=negative,dtype=qs8
    unwritten:
    - relu-units/N=2,C=1,H=1,W=1,dtype=s32,layout=nchw,memory=dense,fill=random

- backend: acl
  reason: 'acl-clip-rounds-limits: A quantized Clip rounds its limits to the input''s scale.'
  recorded:
    mismatch:
    - acl-clip-rounds-limits
    - clip-channel-tails/C=9,W=3,H=2,min=-3,max=2,dtype=qs8,threads=1,memory=sliced,fill=random
    - clip-empty/N=2,C=2,H=2,W=0,min=-3,max=2,dtype=qu8,layout=nhwc
    - 2 of clip-empty/W=2,max=2,dtype=qs8,layout=nhwc
    - 2 of clip-empty/min=null,dtype=qs8,layout=nhwc
    - clip-lifecycles/lifecycle=inplace,C=10,W=4,min=null,max=2,dtype=f16,layout=nhwc
    - 3 of clip-limits/min=-3|2,dtype=qs8
    - clip-limits/min=2,max=-1,dtype=qu8,threads=1,memory=dense,fill=random
    - clip-ranks/inputs=empty,min=-3,max=2,memory=negotiated,dtype=s32,layout=nchw,threads=19,fill=random
    - clip-units/N=1,C=1,H=2,W=1,min=-3,max=2,dtype=f16,layout=nchw,memory=dense,fill=random
    - clip-units/N=2,C=2,H=2,W=1,min=-3,max=2,dtype=s32,layout=nchw,memory=dense,fill=random
    - clip-units/N=2,C=2,H=2,W=2,min=-3,max=2,dtype=qs8,layout=nhwc,memory=sliced,fill=random
    - clip-width-tails/W=2,C=3,H=1,min=null,max=2,dtype=qu8,threads=1,memory=sliced,fill=random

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
    - 3 of lpnormalization-all-tiles/C=19,fill=special
    - lpnormalization-values/fill=special,C=3,W=5,axis=1,p=1,dtype=f16,layout=nchw
    - 3 of lpnormalization-values/fill=special,axis=2
    - 5 of sqrt-all-tiles/fill=special
    - sqrt-past-blocks/N=2,C=2,H=2,W=287,memory=dense,fill=special,threads=1,dtype=f32,layout=nchw
    - sqrt-values/fill=special,C=3,W=17,dtype=qu8,layout=nchw
    - 6 of sqrt-values/fill=special,C=17
    - 2 of sqrt-values/fill=special,dtype=f32|f16,layout=nchw

- backend: acl
  reason: 'acl-log-of-zero: Log gives a wrong number for 0, infinity and denormals. Pow and
    LRN are built on it.'
  recorded:
    mismatch:
    - acl-log-of-zero
    - 5 of log-all-tiles/fill=special
    - 6 of log-values/fill=special,C=17
    - 6 of log-values/fill=special,layout=nchw
    - 4 of lrn-all-tiles/fill=special
    - 2 of lrn-denormal-base
    - lrn-past-blocks/N=2,C=287,H=2,W=3,memory=dense,fill=special,threads=3,size=5,beta=null,bias=null,dtype=f32,layout=nhwc
    - 4 of lrn-usual-window/fill=special
    - 4 of lrn-values/fill=special,C=17
    - 4 of lrn-values/fill=special,layout=nchw
    - 10 of pow-all-tiles/fill=special
    - 3 of pow-exponents/fill=special|min:-3+max:3,threads=1
    - 2 of pow-exponents/inputs=3x19_shape:3x19+dtype:s32|3x19_shape:empty+data:2,fill=special
    - 8 of pow-values/fill=special,C=17
    - 8 of pow-values/fill=special,layout=nchw

- backend: acl
  reason: 'acl-lowest-for-infinity: A maximum pool starts from the lowest number, not from -infinity.'
  recorded:
    mismatch:
    - acl-lowest-for-infinity
    - ggml-lowest-for-infinity
    - 2 of globalmaxpool-corners/dtype=f32
    - 2 of maxpool-corners/dtype=f32
    - 2 of maxpool-usual-specials/K=2,layout=nhwc
    - onednn-lowest-for-infinity
    - onnxruntime-lowest-for-infinity
    - reducemax-corners/dtype=f32,layout=nchw
    - reducemin-corners/dtype=f32,layout=nchw
    - reducemin-long/inputs=Kx2x3,K=20000,axes=0x2,fill=special,dtype=f32,layout=nchw,threads=3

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

- backend: acl
  reason: 'acl-depthwise-channel-overread: The generic depthwise kernel reads whole vectors
    of channels, and asks for no padding.'
  recorded:
    overrun:
    - acl-depthwise-channel-overread/fill=exact
    - conv-depthwise-all-tiles/C=95,H=5,W=19,fill=random,threads=3,memory=dense,inputs=NxCxHxW_Cx1xKxK,K=1,strides=2x2,pads=1x1x1x1,clamp=null,dilations=2x2,dtype=f32,layout=nhwc
    - 2 of conv-depthwise-blocks-with-inputs/H=1,fill=random,dtype=f16,layout=nhwc
    - conv-depthwise-equal-extents/fill=random,threads=2,memory=dense,inputs=NxCxHxW_Cx1xKxK,K=3,strides=2x2,pads=null,clamp=-9x20,dilations=null,dtype=f32,layout=nhwc
    - 2 of conv-depthwise-long-axes/C=65567,dtype=qu8
    - conv-depthwise-past-blocks/N=2,C=3,H=2,W=4127,memory=dense,fill=exact,threads=3,inputs=NxCxHxW_Cx1xKxK,K=3,strides=null,pads=1x1x1x1,clamp=-9x20,dilations=null,dtype=f32,layout=nhwc
    - conv-depthwise-volumes/inputs=2xCx3x4x6_Cx1x2x3x2,C=8,auto_pad=SAME_LOWER,dtype=qu8,layout=nhwc,threads=3,memory=dense,fill=exact
    - conv-depthwise-volumes/inputs=2xCx9_Cx1x4,C=21,auto_pad=VALID,dtype=f16,layout=nhwc,threads=19,memory=sliced,fill=exact
    - conv-depthwise-zero-points/inputs=h53863da28945,K=1,dtype=qu8,layout=nhwc,threads=1,memory=dense,fill=random
    - conv-depthwise-zero-points/inputs=hcdc80dbb9f98,K=1,dtype=qs8,layout=nhwc,threads=1,memory=sliced,fill=exact
    - conv-pointwise/W=8,M=8,C=1,N=1,strides=null,clamp=0x6,memory=far,dtype=qu8,layout=nhwc,threads=19,fill=random

- backend: acl
  reason: 'acl-depthwise-left-pad-overread: With a pad on the left alone, the generic depthwise
    kernel reads it from past the input.'
  recorded:
    mismatch:
    - acl-depthwise-left-pad-overread/fill=random
    - 2 of conv-depthwise-volumes/auto_pad=SAME_LOWER,threads=1
    - 2 of conv-depthwise-volumes/inputs=2xCx3x4x6_Cx1x2x3x2,auto_pad=SAME_LOWER,fill=random
    overrun:
    - acl-depthwise-left-pad-overread/fill=exact
    - conv-depthwise-windows/W=4,K=2,C=16,N=1,H=1,strides=2x3,dilations=2x2,pads=0x1x2x0,memory=sliced,threads=32,lifecycle=once,schedule=replay,dtype=f32,layout=nhwc,fill=random

- backend: acl
  reason: 'acl-depthwise-of-one-row: The generic depthwise kernel reads one wrong pixel throughout
    an image that is one row.'
  recorded:
    mismatch:
    - 2 of acl-depthwise-of-one-row
    - 3 of conv-depthwise-blocks-with-inputs/C=4127,inputs=NxCxHxW_Cx1xKxK,dtype=f32|qu8|qs8,layout=nhwc
    - conv-depthwise-windows/W=4,K=2,C=16,N=1,H=1,strides=2x3,dilations=2x2,pads=0x1x2x0,memory=sliced,threads=32,lifecycle=once,schedule=replay,dtype=f32,layout=nhwc,fill=exact

- backend: acl
  reason: 'acl-pool-ceil-overread: An NCHW pool in ceil mode asks for too little border, and
    reads past its input.'
  recorded:
    overrun:
    - acl-pool-ceil-overread/fill=random
    - averagepool-ceil-divisor/dtype=f32,layout=nchw,fill=exact
    - averagepool-ceil-divisor/dtype=qu8,layout=nchw,fill=random
    - averagepool-one-axis/K=7,W=9,C=10,strides=2,dilations=2,pads=1x2,ceil_mode=1,count_include_pad=0,dtype=qu8,layout=nchw,threads=3,memory=sliced,fill=exact
    - averagepool-wide-windows/KH=1,KW=31,strides=16x16,dilations=null,pads=7x15x8x16,C=9,ceil_mode=1,count_include_pad=1,dtype=f32,layout=nchw,threads=19,memory=dense,fill=random
    - lppool-one-axis/K=7,W=9,C=10,strides=3,dilations=2,pads=1x2,ceil_mode=1,p=2,mean=1,count_include_pad=0,dtype=f16,layout=nchw,threads=3,memory=padded,fill=exact
    - lppool-wide-windows/KH=1,KW=31,strides=8x7,dilations=null,pads=7x15x8x16,C=9,ceil_mode=1,p=2,mean=0,count_include_pad=0,dtype=f32,layout=nchw,threads=1,memory=sliced,fill=exact
    - 2 of lppool-wide-windows/KH=1|16,KW=31,threads=3,fill=random
    - lppool-wide-windows/KH=8,KW=16,strides=16x16,dilations=4x2,pads=null,C=1,ceil_mode=1,p=2,mean=0,count_include_pad=1,dtype=f32,layout=nchw,threads=19,memory=dense,fill=exact
    - lppool-wide-windows/KH=31,KW=6,strides=5x8,dilations=null,pads=null,C=9,ceil_mode=1,p=1,mean=0,count_include_pad=1,dtype=f32,layout=nchw,threads=3,memory=dense,fill=random
    - lppool-windows/KH=2,KW=7,H=4,W=6,C=1,strides=2x2,dilations=2x1,pads=1x1x1x1,ceil_mode=1,p=1,mean=0,count_include_pad=0,dtype=f16,layout=nchw,fill=random
    - 4 of lppool-windows/KW=7,W=2,C=3,layout=nchw,fill=random
    - maxpool-one-axis/K=2,W=35,C=1,strides=2,dilations=2,pads=null,ceil_mode=1,dtype=f32,layout=nchw,threads=3,memory=dense,fill=exact
    - 2 of pool-ceil-long-window/C=19,W=2|21,dilations=null,layout=nchw,fill=exact
    - 3 of pool-ceil-long-window/op=MaxPool,KH=3,KW=2,layout=nchw,fill=random

- backend: acl
  reason: 'acl-pool-nhwc-of-one-row: An NHWC pool of an image that is one row reads before it,
    for windows that start in a pad.'
  recorded:
    mismatch:
    - acl-pool-nhwc-of-one-row/fill=random
    - averagepool-windows/KH=3,KW=2,H=1,W=1,C=3,strides=1x2,dilations=null,pads=4x5x4x5,ceil_mode=0,count_include_pad=0,dtype=f32,layout=nhwc,fill=random
    - lppool-windows/KH=3,KW=7,H=1,W=1,C=1,strides=null,dilations=null,pads=4x5x4x5,ceil_mode=1,p=2,mean=0,count_include_pad=1,dtype=qu8,layout=nhwc,fill=exact
    - 2 of lppool-windows/KW=1,H=1,W=1,ceil_mode=1
    - pool-negative-same-pads/op=AveragePool,count_include_pad=null,auto_pad=SAME_UPPER,C=1,H=1,W=15,K=1,strides=1x6,dtype=qs8,layout=nhwc,fill=random
    overrun:
    - acl-pool-nhwc-of-one-row/fill=exact
    - averagepool-long-axes/N=1,C=65567,H=1,W=1,fill=exact,memory=dense,threads=2,strides=null,count_include_pad=0,kernel_shape=2x2,pads=1x1x1x1,dilations=2x2,ceil_mode=1,dtype=f16,layout=nhwc
    - averagepool-windows/KH=3,KW=2,H=1,W=1,C=3,strides=1x2,dilations=null,pads=4x5x4x5,ceil_mode=0,count_include_pad=0,dtype=f32,layout=nhwc,fill=exact
    - lppool-windows/KH=3,KW=7,H=1,W=1,C=1,strides=null,dilations=null,pads=4x5x4x5,ceil_mode=1,p=2,mean=0,count_include_pad=1,dtype=qu8,layout=nhwc,fill=random
    - 2 of maxpool-long-axes/C=65567,strides=null

- backend: acl
  reason: 'acl-sum-square-of-codes: A quantized sum of squares passes validate and configure,
    and run throws.'
  recorded:
    crash:
    - acl-sum-square-of-codes
    - 9 of reducesumsquare-alike-scales/axes=1|0x2|3
    - 6 of reducesumsquare-alike-scales/layout=nhwc
