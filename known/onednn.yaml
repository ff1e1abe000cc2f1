# The findings in oneDNN 2.6 with AVX2 that docs/libraries.md lists.

- backend: onednn
  reason: 'onednn-deconv-strided-output: The reference deconvolution sizes its scratchpad for
    a dense output, then uses the real strides.'
  recorded:
    mismatch:
    - 2 of convtranspose-channel-tails/C=2|5,dtype=qs8,fill=random
    - 2 of convtranspose-depthwise-channels/C=10|63,dtype=qs8,fill=random
    - convtranspose-depthwise-channels/C=14,K=1,W=3,strides=2x2,clamp=0x6,dtype=qs8,layout=nhwc,threads=1,memory=padded,fill=random
    - 8 of convtranspose-depthwise-channels/C=31|32|64,dtype=qs8
    - 2 of convtranspose-depthwise-deep/threads=1|19,dtype=qs8
    - 6 of convtranspose-depthwise-scales/G=781,M=1
    - convtranspose-depthwise-windows/W=15,K=3,C=1,N=1,H=1,strides=3x1,dilations=null,pads=null,memory=sliced,threads=32,lifecycle=repeat,schedule=replay,dtype=qs8,layout=nhwc,fill=random
    - convtranspose-filter-tails/M=11,K=3,C=4,W=7,clamp=-0.5x0.75,dtype=qs8,layout=nhwc,threads=1,memory=sliced,fill=random
    - convtranspose-filter-tails/M=12,K=1,C=1,W=3,clamp=null,dtype=qs8,layout=nchw,threads=1,memory=sliced,fill=random
    - convtranspose-filter-tails/M=24,K=3,C=4,W=3,clamp=0x6,dtype=qs8,layout=nhwc,threads=3,memory=sliced,fill=exact
    - convtranspose-full-biases/dtype=qs8,layout=nchw,threads=3,memory=sliced
    - convtranspose-one-axis/K=3,W=7,C=6,M=17,strides=null,dilations=2,pads=null,dtype=qs8,layout=nhwc,threads=1,memory=sliced,fill=random
    - convtranspose-output-shape/OH=6,OW=8,auto_pad=SAME_UPPER,dtype=qs8,layout=nhwc,threads=3,memory=sliced,fill=random
    - convtranspose-pointwise/W=1,M=13,C=16,N=1,strides=null,clamp=-0.5x0.75,memory=sliced,dtype=qs8,layout=nchw,threads=19,fill=random
    - convtranspose-threads/H=2,threads=2,N=1,C=2,strides=1x2,dtype=qs8,layout=nchw,memory=sliced,fill=random
    - 3 of convtranspose-width-tails/W=9|14|31,dtype=qs8,fill=random
    - 2 of convtranspose-windows/KH=1,KW=3|7,M=1,dtype=qs8,layout=nchw,fill=random
    - convtranspose-windows/KH=1,KW=5,H=4,W=8,C=1,M=5,strides=3x1,dilations=2x1,pads=4x5x4x5,dtype=qs8,layout=nchw,fill=exact
    - convtranspose-windows/KH=2,KW=2,H=4,W=18,C=3,M=1,strides=2x2,dilations=null,pads=1x1x1x1,dtype=qs8,layout=nchw,fill=random
    - convtranspose-windows/KH=3,KW=5,H=1,W=18,C=3,M=1,strides=null,dilations=2x2,pads=1x1x1x1,dtype=qs8,layout=nchw,fill=exact
    - convtranspose-windows/KH=3,KW=7,H=4,W=18,C=3,M=1,strides=3x1,dilations=1x3,pads=4x5x4x5,dtype=qs8,layout=nchw,fill=exact
    - 2 of convtranspose-windows/KW=1,strides=3x1,dilations=2x1|2x2,dtype=qs8,fill=random
    overrun:
    - 10 of convtranspose-auto-pad/C=1,dtype=f32
    - convtranspose-auto-pad/KH=1,KW=3,H=4,W=1,C=3,M=1,strides=null,dilations=2x1,auto_pad=SAME_LOWER,dtype=f32,layout=nhwc,threads=19,memory=sliced,fill=exact
    - 12 of convtranspose-auto-pad/KH=1|3,dtype=qs8,layout=nhwc
    - 4 of convtranspose-auto-pad/auto_pad=SAME_UPPER,dtype=f32,memory=sliced
    - 2 of convtranspose-centred/inputs=haf3f1a6f8ae1,layout=nhwc
    - 4 of convtranspose-centred/inputs=haf3f1a6f8ae1|hc478a50dad5c,threads=1
    - 2 of convtranspose-centred/inputs=hc478a50dad5c,threads=19
    - 10 of convtranspose-channel-tails/C=1|4|11|12|23,dtype=f32
    - convtranspose-channel-tails/C=10,W=3,H=1,strides=null,dtype=f32,threads=1,memory=padded,fill=exact
    - 2 of convtranspose-channel-tails/C=13,dtype=qs8
    - convtranspose-channel-tails/C=16,W=3,H=2,strides=null,dtype=f32,threads=19,memory=sliced,fill=random
    - convtranspose-channel-tails/C=24,W=2,H=2,strides=null,dtype=qs8,threads=19,memory=padded,fill=exact
    - 6 of convtranspose-channel-tails/dtype=f32,threads=19|3,memory=padded,fill=random
    - 18 of convtranspose-depthwise-channels/C=2|3|5|6|10|11|17|31|32,dtype=f32
    - 18 of convtranspose-depthwise-channels/C=4|9|12|13|16|17|25,dtype=f32|qs8,memory=padded
    - 2 of convtranspose-depthwise-channels/C=7,strides=2x2,memory=sliced
    - 3 of convtranspose-depthwise-channels/C=7|9,K=3,fill=random
    - 2 of convtranspose-depthwise-channels/C=14,W=3,threads=3
    - 6 of convtranspose-depthwise-channels/K=3,dtype=qs8,memory=padded,fill=exact
    - 2 of convtranspose-depthwise-deep/threads=1|2,dtype=f32
    - 3 of convtranspose-depthwise-few-wide/clamp=0x6,dtype=qs8|f32
    - convtranspose-depthwise-few-wide/threads=1,clamp=null,lifecycle=once,fill=exact,strides=2x2,dtype=f32,layout=nchw,memory=sliced
    - 12 of convtranspose-depthwise-scales/G=3|19,M=1
    - 2 of convtranspose-depthwise-sparse/clamp=0x6,dtype=qs8
    - 3 of convtranspose-depthwise-sparse/dtype=qs8|f32,layout=nchw
    - 3 of convtranspose-depthwise-tall/clamp=0x6,dtype=qs8|f32
    - convtranspose-depthwise-tall/threads=1,clamp=null,lifecycle=once,fill=exact,strides=2x2,dtype=f32,layout=nchw,memory=sliced
    - 4 of convtranspose-depthwise-volumes/dtype=qs8,layout=nchw
    - 3 of convtranspose-depthwise-wide/clamp=0x6,dtype=qs8|f32
    - convtranspose-depthwise-wide/threads=1,clamp=null,lifecycle=once,fill=exact,C=9,dtype=f32,layout=nchw,memory=sliced
    - convtranspose-depthwise-windows/W=15,K=3,C=1,N=1,H=1,strides=3x1,dilations=null,pads=null,memory=sliced,threads=32,lifecycle=repeat,schedule=replay,dtype=qs8,layout=nhwc,fill=exact
    - 16 of convtranspose-depthwise-windows/memory=padded|far,dtype=qs8
    - 2 of convtranspose-depthwise-windows/memory=sliced,schedule=threads,dtype=qs8
    - 26 of convtranspose-depthwise-windows/memory=sliced|padded|far,dtype=f32
    - 4 of convtranspose-depthwise-windows/threads=64,dtype=qs8
    - 12 of convtranspose-far/dtype=f32|qs8
    - 18 of convtranspose-filter-scales/G=1
    - 2 of convtranspose-filter-tails/C=4,W=7,dtype=qs8,fill=exact
    - 2 of convtranspose-filter-tails/M=3,C=1
    - 22 of convtranspose-filter-tails/M=3|4|6|7|13|16|17|23|32|33|63,dtype=qs8
    - 18 of convtranspose-filter-tails/M=4|7|8|15|32|33|63|64|65,dtype=f32
    - 2 of convtranspose-filter-tails/M=8|12,dtype=qs8,fill=exact
    - convtranspose-filter-tails/M=24,K=3,C=4,W=3,clamp=0x6,dtype=qs8,layout=nhwc,threads=3,memory=sliced,fill=random
    - convtranspose-full-biases/dtype=qs8,layout=nhwc,threads=1,memory=padded
    - 26 of convtranspose-groups/memory=far|sliced|padded,dtype=qs8|f32
    - 18 of convtranspose-lifecycles/dtype=qs8|f32
    - 4 of convtranspose-long-rows/C=2,dtype=qs8
    - 2 of convtranspose-long-rows/W=255,dtype=f32
    - 3 of convtranspose-long-rows/strides=null,dtype=f32,fill=random|sparse
    - 6 of convtranspose-memory/dtype=qs8,layout=nhwc
    - 6 of convtranspose-memory/memory=far|padded|sliced,dtype=f32
    - 10 of convtranspose-one-axis/dtype=qs8|f32,memory=padded
    - 2 of convtranspose-one-axis/strides=null,memory=sliced,fill=exact
    - 10 of convtranspose-output-padding/dilations=null,K=1|4|3
    - 6 of convtranspose-output-padding/strides=2x2,pads=2x0x0x3|1x1x1x1
    - 4 of convtranspose-output-placement/C=3,dtype=qs8
    - 8 of convtranspose-output-placement/output=layout:nchw|memory:sliced,strides=1x2
    - 2 of convtranspose-output-shape/OH=5,memory=sliced
    - convtranspose-output-shape/OH=6,OW=8,auto_pad=SAME_UPPER,dtype=qs8,layout=nhwc,threads=3,memory=sliced,fill=exact
    - 2 of convtranspose-output-shape/OW=7,auto_pad=SAME_UPPER,dtype=qs8
    - convtranspose-pointwise/W=1,M=13,C=16,N=1,strides=null,clamp=-0.5x0.75,memory=sliced,dtype=qs8,layout=nchw,threads=19,fill=exact
    - 12 of convtranspose-pointwise/W=2|6|13|15|16|17,memory=sliced
    - 42 of convtranspose-pointwise/memory=far|padded,dtype=f32|qs8
    - 4 of convtranspose-quantized/clamp=-0.5x0.75,threads=3|1
    - 2 of convtranspose-quantized/inputs=1xCx4x7_shape:CxMx3x3+dtype:qs8+axis:1_M|1xCx4x7_shape:CxMx3x3+dtype:qs8+fill:wide_M,C=16
    - convtranspose-quantized/inputs=1xCx4x7_shape:CxMx3x3+dtype:qs8+fill:wide_M,C=5,M=17,fill=random,dtype=qu8,output=dtype:qs8,pads=0x1x2x0,clamp=null,layout=nhwc,threads=3,memory=sliced
    - 6 of convtranspose-replay/dtype=f32|qs8,memory=sliced|padded
    - 3 of convtranspose-special-weights/M=2,dtype=f32
    - 6 of convtranspose-threads/H=33,memory=sliced
    - 20 of convtranspose-threads/dtype=f32,memory=sliced|padded
    - 5 of convtranspose-threads/dtype=qs8,memory=sliced,fill=exact
    - 12 of convtranspose-threads/threads=1|8|19,dtype=qs8
    - 10 of convtranspose-threads/threads=2|32|64,N=3,layout=nhwc
    - 6 of convtranspose-three-axes/KW=3,W=3,threads=3
    - 6 of convtranspose-three-axes/strides=2x1x2,memory=padded|far
    - 4 of convtranspose-units/C=1,H=2,memory=padded
    - 2 of convtranspose-units/C=1,dtype=f32,memory=padded,fill=exact
    - 2 of convtranspose-units/C=1,strides=1x2,dtype=qs8,layout=nhwc
    - convtranspose-units/N=1,C=2,H=2,W=1,strides=1x2,dtype=qs8,layout=nhwc,memory=padded,fill=random
    - 4 of convtranspose-units/N=2,W=2,strides=null,layout=nchw
    - 28 of convtranspose-width-tails/W=1|4|5|10|11|12|13|15|16|17|23|25|63|65,dtype=f32
    - 4 of convtranspose-width-tails/W=1|12|15|31,dtype=qs8,fill=exact
    - 28 of convtranspose-width-tails/W=2|5|7|11|13|16|17|24|25|32|33|63|64|65,dtype=qs8
    - 2 of convtranspose-width-tails/W=10,C=3,fill=random
    - 14 of convtranspose-windows/H=1|4,W=1,dtype=f32
    - 6 of convtranspose-windows/H=4,strides=2x2,dtype=qs8,fill=exact
    - 4 of convtranspose-windows/KH=1,W=13,dtype=qs8,fill=exact
    - 20 of convtranspose-windows/KW=1|2,C=1,dtype=f32
    - 32 of convtranspose-windows/KW=1|2|5,H=7,M=1,dtype=qs8|f32
    - 40 of convtranspose-windows/KW=3|5|7,M=1,dtype=qs8|f32,layout=nhwc
    - 32 of convtranspose-windows/M=5,dilations=1x3|2x2,dtype=qs8
    - 50 of convtranspose-windows/M=5,dilations=2x1|null|1x3,dtype=f32
    - 38 of convtranspose-windows/M=5,dtype=qs8,fill=random
    - 62 of convtranspose-windows/M=5,pads=null|2x0x0x3|1x1x1x1|0x1x2x0,dtype=qs8
    - 12 of convtranspose-windows/W=1,dtype=f32,fill=exact
    - 32 of convtranspose-windows/W=1|2|8|18|13,M=1,dtype=f32,layout=nhwc
    - 26 of convtranspose-windows/pads=null,dtype=f32
    - 22 of convtranspose-windows/strides=2x2|3x1,dtype=f32,layout=nchw
    - onednn-deconv-strided-output/fill=exact

- backend: onednn
  reason: 'onednn-reorder-strided-output: A reorder loses its zero point if the output has gaps.'
  recorded:
    mismatch:
    - dequantizelinear-output-placement/output=memory:sliced,C=10,W=11,dtype=qu8,layout=nhwc,threads=3,memory=dense,fill=exact
    - 2 of onednn-reorder-strided-output
    - quantizelinear-output-placement/output=dtype:qu8+memory:sliced,C=3,W=11,dtype=f32,layout=nchw,threads=1,memory=dense,fill=random

- backend: onednn
  reason: 'onednn-layernorm-strided-output: Layer normalization takes rows with gaps for dense
    ones.'
  recorded:
    overrun:
    - layernormalization-far/N=2,C=9,H=1,W=9,threads=1,axis=-1,epsilon=0.25,dtype=f32,layout=nchw,fill=exact
    - layernormalization-memory/memory=far,N=1,C=3,W=5,threads=19,axis=-1,epsilon=null,dtype=f32,layout=nchw,fill=exact
    - layernormalization-ranks/inputs=5x19_19,axis=null,dtype=f32,layout=nhwc,threads=19,memory=sliced,fill=random
    - 3 of layernormalization-width-tails/W=7|33|63,memory=sliced
    - onednn-layernorm-strided-output/fill=exact

- backend: onednn
  reason: 'onednn-resize-far-output: Resampling writes astray once a stride passes 2^32 elements.'
  recorded:
    overrun:
    - 2 of onednn-resize-far-output
    - resize-far/N=2,C=9,H=1,W=2,threads=1,mode=linear,dtype=f32,layout=nhwc,fill=random

- backend: onednn
  reason: 'onednn-rank-six: The reference element-wise kernel accepts six axes, and addresses
    five.'
  recorded:
    overrun:
    - 2 of onednn-rank-six
    - relu-ranks/inputs=2x3x2x1x3x5,memory=far,dtype=f32,layout=nhwc,threads=1,fill=random

- backend: onednn
  reason: 'onednn-empty-batch: A product with an empty output, which is documented to do nothing,
    divides by zero.'
  recorded:
    crash:
    - convtranspose-empty/N=0,C=2,H=2,W=2,strides=null,dtype=qs8,layout=nhwc
    - 8 of gemm-empty/C=2,W=2,dtype=f32|qs8
    - matmul-empty/N=2,C=2,H=2,W=0,dtype=f32,layout=nchw
    - 2 of matmul-empty/N=2,C=2,dtype=qs8,layout=nchw
    - 4 of matmul-zero-extent/M=0,N=0,dtype=f32,layout=nchw
    - 2 of onednn-empty-batch

- backend: onednn
  reason: 'onednn-int8-pool-underread: With AVX2, an 8-bit maximum pool reads before the start
    of its input.'
  flaky: true
  recorded:
    overrun:
    - maxpool-channel-tails/C=11,W=3,H=1,strides=null,dtype=qs8,threads=3,memory=dense,fill=exact
    - maxpool-large-windows/K=9,fill=offset,dtype=qs8,layout=nhwc,threads=3
    - 2 of maxpool-large-windows/dtype=qu8,layout=nhwc
    - maxpool-memory/memory=dense,N=2,C=3,W=5,threads=2,strides=2x2,dtype=qs8,layout=nhwc,fill=exact
    - 2 of maxpool-values/fill=negative|wide,C=3,W=5,strides=null
    - onednn-int8-pool-underread/fill=exact

- backend: onednn
  reason: 'onednn-int8-gemm-far-rows: Without VNNI, a signed 8-bit product with a zero point
    writes nothing if its rows lie far apart.'
  flaky: true
  recorded:
    crash:
    - 2 of matmul-memory/memory=far,dtype=qs8
    unwritten:
    - 4 of gemm-far/dtype=qs8
    - 2 of gemm-memory/memory=far,dtype=qs8
    - 2 of gemm-transposed-a/memory=far,dtype=qs8
    - 2 of gemm-transposed-b/memory=far,dtype=qs8
    - 2 of gemm-transposed-both/memory=far,dtype=qs8
    - 2 of onednn-int8-gemm-far-rows

- backend: onednn
  reason: 'onednn-pair-sums-saturate: Without VNNI, pairs of 8-bit products are added in 16
    bits and saturate, or the weights are halved first. int8_computations.md leaves it to the
    caller to keep codes small.'
  flaky: true
  recorded:
    mismatch:
    - 4 of conv-auto-pad/W=5,strides=2x3|2x2
    - 8 of conv-blocks/dtype=qs8,layout=nhwc
    - 14 of conv-channel-tails/dtype=qs8,memory=dense
    - 10 of conv-depthwise-channels/C=11|12|15|23|33,dtype=qs8
    - conv-depthwise-sparse/threads=2,clamp=null,lifecycle=once,fill=exact,dtype=qs8,layout=nhwc,memory=dense
    - 2 of conv-depthwise-volumes/dtype=qs8,memory=dense
    - 2 of conv-depthwise-windows/W=15,memory=misaligned
    - 8 of conv-depthwise-windows/W=16|31|32|33,pads=0x1x2x0,dtype=qs8
    - 10 of conv-filter-tails/M=11|12|15|23|33,dtype=qs8
    - 2 of conv-full-sums/layout=nhwc
    - 2 of conv-groups/threads=32,memory=negotiated
    - 2 of conv-light-blocks/W=171,dtype=qs8
    - 2 of conv-long-sums/fill=exact|wide,dtype=qs8
    - 6 of conv-memory/memory=dense|misaligned|negotiated,dtype=qs8
    - 4 of conv-open-clamps/dtype=qs8,layout=nhwc
    - 6 of conv-pointwise/memory=misaligned|negotiated,dtype=qs8,layout=nhwc
    - conv-replay/threads=3,N=1,C=3,W=7,strides=null,dtype=qs8,layout=nhwc,memory=dense
    - 6 of conv-threads/C=5,dtype=qs8,memory=dense
    - 6 of conv-three-axes/M=9,dilations=2x1x1,dtype=qs8
    - 2 of conv-units/N=1,dtype=qs8,memory=dense
    - 7 of conv-values/dtype=qs8,layout=nhwc
    - 6 of convtranspose-blocks/dtype=qs8,layout=nhwc
    - 2 of convtranspose-centred/inputs=hc478a50dad5c,layout=nhwc
    - 8 of convtranspose-channel-tails/dtype=qs8,memory=dense
    - convtranspose-filter-tails/M=5,K=1,C=4,W=13,clamp=0x6,dtype=qs8,layout=nhwc,threads=3,memory=dense,fill=random
    - 2 of convtranspose-full-sums/layout=nhwc
    - 2 of convtranspose-groups/strides=null,memory=misaligned|negotiated,dtype=qs8,fill=random
    - 2 of convtranspose-light-blocks/dtype=qs8,layout=nhwc
    - convtranspose-one-axis/K=2,W=16,C=6,M=17,strides=2,dilations=null,pads=23x0,dtype=qs8,layout=nhwc,threads=19,memory=dense,fill=random
    - 4 of convtranspose-open-clamps/clamp=-infx0.5,G=1,dtype=qs8
    - 2 of convtranspose-output-placement/dtype=qs8,memory=dense
    - 6 of convtranspose-output-shape/threads=3|19,memory=dense
    - 16 of convtranspose-pointwise/memory=dense|misaligned|negotiated,dtype=qs8,layout=nhwc
    - 3 of convtranspose-quantized/inputs=1xCx4x7_shape:CxMx3x3+dtype:qs8+axis:1_M|1xCx4x7_shape:CxMx3x3+dtype:qs8+fill:wide_M,layout=nhwc,memory=dense
    - convtranspose-replay/threads=8,N=3,C=10,W=7,strides=1x2,dtype=qs8,layout=nhwc,memory=dense
    - 4 of convtranspose-threads/H=1|33,threads=18
    - 2 of convtranspose-three-axes/dilations=null,memory=dense
    - 4 of convtranspose-units/dtype=qs8,layout=nhwc,memory=dense
    - 5 of convtranspose-values/dtype=qs8,layout=nhwc
    - 2 of deconv-negative-pads/auto_pad=SAME_UPPER,G=1,C=2,W=1
    - 2 of depthwise-dilated/dtype=qs8,layout=nhwc
    - 3 of gemm-centred/inputs=hfeb843cc37bc,fill=random
    - 11 of gemm-column-scales/dtype=qu8,fill=random
    - 2 of gemm-full-sums
    - 4 of gemm-quantized/inputs=MxK_shape:KxN+dtype:qs8+axis:1|MxK_shape:KxN+dtype:qs8+fill:wide,fill=random|offset,dtype=qu8
    - 2 of gemm-transposed-scales/M=3,dtype=qu8,fill=random
    - int8-pair-sum-saturates
    - 3 of matmul-centred/inputs=hfeb843cc37bc,fill=random
    - 7 of matmul-column-scales/M=9,dtype=qu8,fill=random
    - 5 of matmul-column-scales/N=261,dtype=qu8,fill=random
    - 2 of matmul-full-sums
    - 3 of matmul-quantized/inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,output=null
    - matmul-quantized/inputs=MxK_shape:KxN+dtype:qs8+fill:wide,K=40,M=1,N=1,fill=random,dtype=qu8,output=dtype:qu8,threads=19,memory=padded
    - onednn-pair-sums-saturate

- backend: onednn
  reason: 'onednn-log-of-denormal: Log of any denormal is about -88. No rule for denormals is
    documented.'
  recorded:
    mismatch:
    - 3 of log-values/fill=special,dtype=f32
    - onednn-log-of-denormal

- backend: onednn
  reason: 'onednn-lrn-tiny-base: LRN with the default beta gives infinity for a tiny base, whose
    power is finite. No range is documented.'
  recorded:
    mismatch:
    - 2 of lrn-denormal-base
    - onednn-lrn-tiny-base

- backend: onednn
  reason: 'onednn-lowest-for-infinity: A maximum starts from the lowest number, not from -infinity,
    and a minimum likewise. No rule for infinities is documented.'
  recorded:
    mismatch:
    - acl-lowest-for-infinity
    - 2 of globalmaxpool-corners/dtype=f32
    - 4 of globalmaxpool-empty/N=2,C=2,dtype=f32
    - 2 of maxpool-corners/dtype=f32
    - 4 of maxpool-usual-specials/K=2
    - onednn-lowest-for-infinity
    - onnxruntime-lowest-for-infinity
    - 2 of reducemax-corners/dtype=f32
    - 2 of reducemax-empty/C=2,W=2,axes=0x2,dtype=f32
    - 2 of reducemax-empty/C=2,axes=2x3|3,dtype=f32,layout=nchw
    - reducemax-empty/N=2,C=0,H=2,W=2,axes=1,dtype=f32,layout=nchw
    - reducemax-empty/N=2,C=2,H=0,W=2,axes=2x3,dtype=f32,layout=nhwc
    - 2 of reducemin-corners/dtype=f32
    - reducemin-empty/N=0,C=2,H=2,W=2,axes=0x2,dtype=f32,layout=nhwc
    - reducemin-empty/N=2,C=0,H=2,W=2,axes=1,dtype=f32,layout=nchw
    - reducemin-empty/N=2,C=2,H=2,W=0,axes=3,dtype=f32,layout=nhwc
    - 2 of reducemin-empty/N=2,C=2,W=2,dtype=f32,layout=nchw
    - 2 of reducemin-empty/N=2,C=2,axes=2x3,dtype=f32
