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
    - 12 of convtranspose-depthwise-scales/G=781
    - 4 of convtranspose-depthwise-scales/W=3,dtype=qu8,layout=nhwc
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
    - 15 of convtranspose-all-tiles/H=2,memory=padded
    - 19 of convtranspose-all-tiles/fill=exact|negative|random|special|wide,memory=padded
    - 10 of convtranspose-auto-pad/KW=1|2|5|7,layout=nhwc,memory=sliced
    - 3 of convtranspose-auto-pad/W=1,threads=19,fill=exact
    - 8 of convtranspose-auto-pad/auto_pad=SAME_UPPER,memory=sliced
    - 28 of convtranspose-auto-pad/memory=padded
    - 2 of convtranspose-auto-pad/strides=1x2,memory=sliced
    - 14 of convtranspose-centred/inputs=h3e916d65a143|h6ed7d4560c1e|h84b6c191b30a|h9727b2f6c005|had22f068f089|haf3f1a6f8ae1|hc478a50dad5c,memory=padded
    - 16 of convtranspose-centred/memory=sliced
    - 5 of convtranspose-channel-tails/C=6|10|16|24,memory=padded,fill=exact
    - 3 of convtranspose-channel-tails/C=7|25|32,memory=padded,fill=random
    - 6 of convtranspose-channel-tails/C=13|17,strides=1x2,memory=padded
    - 2 of convtranspose-channel-tails/C=15|16,dtype=f32,fill=random
    - 32 of convtranspose-channel-tails/H=2,dtype=qu8|f32|f16,memory=padded
    - 5 of convtranspose-depthwise-all-tiles/C=19,memory=padded
    - 6 of convtranspose-depthwise-all-tiles/threads=2|3,memory=padded
    - 58 of convtranspose-depthwise-channels/C=1|2|4|5|6|7|8|9|11|12|13|15|16|17|24|25|31|32|33|64|65,memory=padded
    - 6 of convtranspose-depthwise-channels/C=2|3|4|7|9,memory=sliced,fill=random
    - 34 of convtranspose-depthwise-channels/C=5|6|10|11|12|13|14|15|16|17|23|24|25|33|63|65,memory=sliced
    - 4 of convtranspose-depthwise-channels/C=7,strides=2x2
    - 8 of convtranspose-depthwise-channels/C=8|31|32|64,layout=nchw,memory=sliced
    - 12 of convtranspose-depthwise-channels/K=3,memory=padded,fill=exact
    - 24 of convtranspose-depthwise-channels/clamp=-0.5x0.75,threads=3,memory=sliced|padded
    - 58 of convtranspose-depthwise-channels/dtype=f32|f16|qu8,memory=padded
    - 2 of convtranspose-depthwise-deep/dtype=f16|f32,memory=padded
    - 5 of convtranspose-depthwise-deep/lifecycle=once,dtype=f16|qu8|f32
    - 9 of convtranspose-depthwise-few-wide/memory=sliced|padded
    - 12 of convtranspose-depthwise-scales/G=3
    - 6 of convtranspose-depthwise-scales/G=19,M=1
    - 6 of convtranspose-depthwise-scales/G=19,dtype=qs8
    - 8 of convtranspose-depthwise-sparse/memory=sliced|padded
    - 9 of convtranspose-depthwise-tall/memory=sliced|padded
    - 4 of convtranspose-depthwise-volumes/inputs=2xCx3x4x6_Cx1x2x3x2,dtype=qu8
    - 10 of convtranspose-depthwise-volumes/inputs=2xCx3x4x6_Cx1x2x3x2,layout=nchw
    - 9 of convtranspose-depthwise-wide/memory=sliced|padded
    - 20 of convtranspose-depthwise-windows/C=9|2|16,memory=sliced
    - 4 of convtranspose-depthwise-windows/W=1|15,memory=sliced,fill=exact
    - 70 of convtranspose-depthwise-windows/memory=padded|far
    - 6 of convtranspose-depthwise-windows/strides=1x2|3x1,memory=sliced,layout=nchw
    - 24 of convtranspose-far
    - 42 of convtranspose-filter-scales
    - 34 of convtranspose-filter-tails/K=1,clamp=-0.5x0.75|0x6,layout=nchw,memory=sliced|padded
    - 5 of convtranspose-filter-tails/K=3,W=3,dtype=qs8,fill=random
    - 3 of convtranspose-filter-tails/K=3,clamp=-0.5x0.75,dtype=qs8,layout=nhwc,fill=exact
    - 10 of convtranspose-filter-tails/K=3,dtype=qu8|f16,layout=nhwc,memory=sliced
    - convtranspose-filter-tails/M=1,K=3,C=1,W=13,clamp=-0.5x0.75,dtype=qu8,layout=nchw,threads=1,memory=padded,fill=random
    - 46 of convtranspose-filter-tails/M=3|4|5|6|7|9|10|12|16|23|25|32|33|64,memory=padded
    - 26 of convtranspose-filter-tails/M=3|4|7|8|13|14|15|16|32|33|63,memory=sliced
    - 2 of convtranspose-filter-tails/M=8|12,dtype=qs8,fill=exact
    - convtranspose-full-biases/dtype=qs8,layout=nhwc,threads=1,memory=padded
    - 48 of convtranspose-groups/memory=far|sliced|padded
    - 28 of convtranspose-lifecycles/dtype=qs8|f16|f32
    - 21 of convtranspose-lifecycles/layout=nchw
    - 31 of convtranspose-lifecycles/lifecycle=reconfigure|repeat|rerun
    - 12 of convtranspose-long-rows/C=2,memory=sliced|padded
    - 6 of convtranspose-long-rows/memory=padded,fill=random|sparse
    - 4 of convtranspose-long-rows/strides=1x2,memory=padded
    - 26 of convtranspose-memory/memory=far|padded|sliced
    - 8 of convtranspose-misaligned/memory=sliced
    - 2 of convtranspose-one-axis/K=2|3,strides=3,fill=random
    - 4 of convtranspose-one-axis/W=1,M=17
    - 10 of convtranspose-one-axis/dilations=2,memory=padded
    - 4 of convtranspose-one-axis/dilations=null,pads=null|1x2,memory=sliced
    - 5 of convtranspose-one-axis/pads=null,memory=padded|sliced,fill=exact
    - 40 of convtranspose-output-padding/memory=sliced|padded
    - 14 of convtranspose-output-placement/layout=nchw,memory=sliced|padded
    - 8 of convtranspose-output-placement/output=layout:nchw|memory:sliced,layout=nhwc
    - 2 of convtranspose-output-shape/OH=5,memory=sliced
    - convtranspose-output-shape/OH=6,OW=8,auto_pad=SAME_UPPER,dtype=qs8,layout=nhwc,threads=3,memory=sliced,fill=exact
    - convtranspose-output-shape/OH=7,OW=8,auto_pad=null,dtype=qu8,layout=nchw,threads=1,memory=sliced,fill=random
    - 6 of convtranspose-output-shape/auto_pad=SAME_UPPER,dtype=qu8
    - 14 of convtranspose-output-shape/dtype=qu8|f16|qs8,memory=padded
    - 3 of convtranspose-pointwise/M=4,memory=sliced,fill=random
    - convtranspose-pointwise/W=1,M=13,C=16,N=1,strides=null,clamp=-0.5x0.75,memory=sliced,dtype=qs8,layout=nchw,threads=19,fill=exact
    - 26 of convtranspose-pointwise/W=2|5|6|7|9|10|11|12|13|15|16|17|33,memory=sliced
    - 74 of convtranspose-pointwise/memory=far|padded
    - 5 of convtranspose-quantized/M=17|5,memory=sliced
    - 6 of convtranspose-quantized/fill=offset|wide|random,memory=padded
    - 18 of convtranspose-regions/layout=nhwc,memory=sliced|padded
    - 14 of convtranspose-regions/memory=padded
    - 14 of convtranspose-regions/region=start:-1x-2x2x-3+shape:9x5x99x11|start:1x2x-1x5+shape:4x99x3x99,memory=sliced|padded
    - 6 of convtranspose-replay/dtype=f32|qs8,memory=sliced|padded
    - 5 of convtranspose-replay/memory=padded
    - 5 of convtranspose-replay/threads=2|8,strides=null
    - 2 of convtranspose-special-weights/C=1,M=2
    - 6 of convtranspose-special-weights/C=3,memory=sliced|padded
    - 8 of convtranspose-steps-chains/then=h6dbc2d5f10ad|hbd9b9dfeafe5|op:Add+inputs:Nx1x1_op:Relu|op:Swish_op:Mul+inputs:2xNx2xM,dtype=f16|f32
    - 16 of convtranspose-steps-depthwise
    - 16 of convtranspose-steps-first-layer
    - 16 of convtranspose-steps-groups
    - 20 of convtranspose-steps-operands
    - 9 of convtranspose-steps-placements/then=h6dbc2d5f10ad,memory=far|padded|sliced
    - 16 of convtranspose-steps-pointwise
    - convtranspose-steps-regions/then=h6dbc2d5f10ad,region=start:0x1x1x2+shape:1x3x2x9
    - convtranspose-steps-short-sums/then=op:Add+inputs:Nx1x1_op:Relu,K=1
    - 13 of convtranspose-steps-tails
    - 9 of convtranspose-steps-whole-tiles
    - 32 of convtranspose-threads/H=1|17|33,memory=sliced|padded
    - 48 of convtranspose-threads/N=3,memory=sliced|padded
    - 10 of convtranspose-threads/dtype=f16,memory=sliced
    - 34 of convtranspose-threads/memory=padded
    - 20 of convtranspose-threads/memory=sliced,fill=exact
    - 24 of convtranspose-three-axes/memory=padded|sliced|far
    - 6 of convtranspose-units/C=1,memory=padded,fill=exact
    - 4 of convtranspose-units/C=1,strides=1x2,memory=sliced,fill=random
    - 3 of convtranspose-units/N=1,W=1,memory=padded,fill=random
    - 8 of convtranspose-units/N=2,dtype=qu8|f32|qs8,memory=sliced
    - 12 of convtranspose-units/dtype=f16|qu8,memory=padded
    - 14 of convtranspose-units/layout=nchw,memory=padded
    - 21 of convtranspose-wide-windows/KH=1|16|31,memory=padded|sliced
    - convtranspose-wide-windows/KH=4,KW=16,strides=8x7,dilations=4x2,pads=7x15x8x16,G=9,C=1,M=1,fill=random,dtype=f32,layout=nchw,threads=3,memory=sliced
    - 17 of convtranspose-wide-windows/layout=nhwc,memory=padded|sliced
    - 17 of convtranspose-wide-windows/strides=4x4|null|5x8|8x7,memory=padded
    - 56 of convtranspose-width-tails/W=2|3|4|5|6|8|9|10|11|13|14|15|16|17|23|24|25|31|32|33|63|64|65,memory=padded
    - 44 of convtranspose-width-tails/W=4|5|8|11|13|16|17|23|24|25|32|33|63|64|65,memory=sliced
    - 4 of convtranspose-width-tails/W=6|10|12,memory=sliced,fill=random
    - 4 of convtranspose-width-tails/W=7|14,strides=1x2,memory=sliced
    - 4 of convtranspose-width-tails/W=10|31,C=2,memory=sliced
    - 2 of convtranspose-width-tails/W=31,memory=sliced,fill=exact
    - 16 of convtranspose-width-tails/dtype=f32,memory=padded
    - 2 of convtranspose-width-tails/dtype=qs8,threads=19,memory=sliced,fill=exact
    - 33 of convtranspose-width-tails/memory=padded,fill=exact
    - 12 of convtranspose-width-tails/strides=null,dtype=qu8,memory=sliced
    - 27 of convtranspose-windows/C=1,dtype=f16|f32,layout=nhwc,fill=exact
    - 22 of convtranspose-windows/C=1,pads=null,layout=nhwc
    - 52 of convtranspose-windows/C=3,M=1,dilations=2x1|1x3|2x2,layout=nhwc
    - 80 of convtranspose-windows/C=3,M=5,dilations=null|1x3
    - 20 of convtranspose-windows/H=1|4,W=13,C=1
    - 14 of convtranspose-windows/H=1|7,C=1,M=5,strides=3x1
    - 42 of convtranspose-windows/H=4,dilations=2x1|null,pads=null|0x1x2x0
    - 39 of convtranspose-windows/H=4|7,C=3,pads=null|1x1x1x1,fill=exact
    - 46 of convtranspose-windows/H=4|7,W=1,C=3
    - 29 of convtranspose-windows/H=7,C=1,pads=2x0x0x3|1x1x1x1|0x1x2x0,fill=exact
    - 34 of convtranspose-windows/H=7,C=3,strides=2x2|2x3|3x1,fill=random
    - 22 of convtranspose-windows/H=7,W=1|2,dtype=qu8
    - 15 of convtranspose-windows/KH=1,pads=null,dtype=qs8|qu8,fill=exact
    - 84 of convtranspose-windows/KH=1|3,W=2|5|8|18|13,C=3,M=5
    - 22 of convtranspose-windows/KH=3,C=1,pads=1x1x1x1
    - 42 of convtranspose-windows/KW=1,H=7
    - 35 of convtranspose-windows/KW=1|2|5,H=7,C=1,fill=random
    - 38 of convtranspose-windows/KW=1|2|5|7,H=4|7,C=1,M=1,layout=nhwc
    - 12 of convtranspose-windows/KW=1|7,H=4,pads=2x0x0x3
    - 54 of convtranspose-windows/KW=2,M=5
    - 56 of convtranspose-windows/KW=2|3|5|7,C=3,M=1,layout=nhwc
    - 27 of convtranspose-windows/KW=2|5,C=1,M=5,fill=random
    - 15 of convtranspose-windows/KW=5,dtype=f16,fill=random
    - 122 of convtranspose-windows/M=5,strides=2x2|1x2|2x3|null,layout=nchw
    - 32 of convtranspose-windows/W=1|5|8|18|13,C=3,M=5,dilations=2x2
    - 4 of convtranspose-windows/W=2,C=3,pads=2x0x0x3,fill=exact
    - 34 of convtranspose-windows/W=2|5|8|18,C=1,M=5,layout=nhwc
    - 24 of convtranspose-windows/strides=2x2,dtype=f32
    - 14 of convtranspose-zero-points/memory=sliced|padded
    - onednn-deconv-strided-output/fill=exact

- backend: onednn
  reason: 'onednn-reorder-strided-output: A reorder loses its zero point if the output has gaps.'
  recorded:
    mismatch:
    - 3 of cast-output-placement/output=dtype:f16+memory:sliced,dtype=qs8|qu8|f32
    - dequantizelinear-output-placement/output=memory:sliced,C=10,W=11,dtype=qu8,layout=nhwc,threads=3,memory=dense,fill=exact
    - 2 of onednn-reorder-strided-output
    - 2 of quantizelinear-output-placement/output=dtype:qu8+memory:sliced,C=3

- backend: onednn
  reason: 'onednn-layernorm-strided-output: Layer normalization takes rows with gaps for dense
    ones.'
  recorded:
    overrun:
    - 3 of layernormalization-far/H=1,layout=nchw
    - 2 of layernormalization-memory/memory=far,N=1
    - layernormalization-parameters/inputs=2xCx3xW_1_1,axis=null,C=1,W=19,stash_type=1,memory=sliced,dtype=f16,layout=nchw,threads=1,fill=random
    - 6 of layernormalization-parameters/inputs=2xCx3xW_1_1|2xCx3xW_3x1|2xCx3xW_3x1_3x1|2xCx3xW_3xW|2xCx3xW_Cx3xW_Cx3xW|2xCx3xW_W_W,memory=far
    - 2 of layernormalization-ranks/inputs=5x19_19|19_19,memory=sliced
    - layernormalization-regions/region=start:-1x-2x2x-3+shape:9x5x99x11,axis=1,epsilon=null,dtype=f32,layout=nchw,threads=19,memory=sliced,fill=random
    - layernormalization-replay/threads=3,N=1,C=3,W=7,axis=1,epsilon=null,dtype=f32,layout=nchw,memory=sliced
    - 2 of layernormalization-threads/H=2|19,threads=2
    - layernormalization-units/N=1,C=1,H=2,W=1,axis=1,epsilon=0.25,dtype=f16,layout=nchw,memory=sliced,fill=exact
    - 7 of layernormalization-width-tails/W=1|2|3|7|13|33|63,memory=sliced
    - layernormalization-width-tails/W=16,C=2,H=1,axis=1,epsilon=null,dtype=f16,threads=19,memory=padded,fill=random
    - onednn-layernorm-strided-output/fill=exact

- backend: onednn
  reason: 'onednn-resize-far-output: Resampling writes astray once a stride passes 2^32 elements.'
  recorded:
    overrun:
    - 2 of onednn-resize-far-output
    - 11 of resize-far
    - 4 of resize-memory/memory=far
    - 7 of resize-ranks/memory=far

- backend: onednn
  reason: 'onednn-rank-six: The reference element-wise kernel accepts six axes, and addresses
    five.'
  recorded:
    overrun:
    - abs-ranks/inputs=2x3x2x1x3x5,memory=far,dtype=f16,layout=nchw,threads=3,fill=random
    - clip-ranks/inputs=2x3x2x1x3x5,min=-3,max=null,memory=far,dtype=f16,layout=nhwc,threads=1,fill=exact
    - exp-ranks/inputs=2x3x2x1x3x5,memory=far,dtype=qu8,layout=nhwc,threads=19,fill=exact
    - gelu-ranks/inputs=2x3x2x1x3x5,approximate=tanh,memory=far,dtype=f16,layout=nchw,threads=3,fill=exact
    - 2 of onednn-rank-six
    - relu-ranks/inputs=2x3x2x1x3x5,memory=far,dtype=f32,layout=nhwc,threads=1,fill=random
    - sqrt-ranks/inputs=2x3x2x1x3x5,memory=far,dtype=qs8,layout=nchw,threads=1,fill=random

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
    - maxpool-values/fill=special,C=3,W=5,strides=null,dtype=f16,layout=nhwc
    - onednn-int8-pool-underread/fill=exact

- backend: onednn
  reason: 'onednn-int8-gemm-far-rows: Without VNNI, a signed 8-bit product with a zero point
    writes nothing if its rows lie far apart.'
  flaky: true
  recorded:
    crash:
    - matmul-memory/memory=far,N=1,C=17,W=19,threads=19,dtype=qu8,layout=nchw,fill=exact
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
    - conv-all-tiles/C=19,M=19,H=95,W=19,fill=offset,threads=1,memory=dense,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,K=1,strides=null,pads=null,clamp=-9x20,dilations=null,dtype=qu8,layout=nhwc
    - 4 of conv-auto-pad/W=5,strides=2x3|2x2
    - 2 of conv-blocks-with-K/dtype=qs8,layout=nhwc
    - 4 of conv-blocks-with-clamp/fill=exact,dtype=qs8,layout=nhwc
    - 3 of conv-blocks-with-dilations/N=1,fill=exact,dtype=qs8,layout=nhwc
    - 3 of conv-blocks-with-inputs/N=1,H=1,W=3,dtype=qs8,layout=nhwc
    - 4 of conv-blocks-with-pads/fill=exact,dtype=qs8,layout=nhwc
    - 4 of conv-blocks-with-strides/fill=exact,dtype=qs8,layout=nhwc
    - 8 of conv-blocks/dtype=f16|qu8,layout=nhwc
    - 8 of conv-blocks/dtype=qs8,layout=nhwc
    - 8 of conv-centred/layout=nhwc,memory=dense
    - 14 of conv-channel-tails/dtype=qs8,memory=dense
    - conv-depthwise-all-tiles/C=95,H=5,W=19,fill=exact,threads=3,memory=dense,inputs=NxCxHxW_Cx1xKxK_C,K=3,strides=null,pads=null,clamp=-9x20,dilations=2x2,dtype=qs8,layout=nhwc
    - 2 of conv-depthwise-blocks-with-K/dtype=qs8,layout=nhwc
    - 2 of conv-depthwise-blocks-with-clamp/H=1,W=3,dtype=qs8,layout=nhwc
    - conv-depthwise-blocks-with-dilations/N=1,C=4127,H=1,W=3,dilations=2x2,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - 2 of conv-depthwise-blocks-with-inputs/N=1,inputs=NxCxHxW_Cx1xKxK_C,fill=exact,layout=nhwc
    - 2 of conv-depthwise-blocks-with-inputs/inputs=NxCxHxW_Cx1xKxK,dtype=qs8,layout=nhwc
    - 3 of conv-depthwise-blocks-with-pads/W=3,dtype=qs8,layout=nhwc
    - 2 of conv-depthwise-blocks-with-strides/H=1,W=3,dtype=qs8,layout=nhwc
    - conv-depthwise-channels/C=1,K=1,W=6,strides=2x2,clamp=0x6,dtype=f16,layout=nhwc,threads=19,memory=dense,fill=random
    - 10 of conv-depthwise-channels/C=11|12|15|23|33,dtype=qs8
    - 6 of conv-depthwise-channels/C=12|25|33,dtype=f16
    - 12 of conv-depthwise-channels/dtype=qu8,layout=nhwc,memory=dense
    - conv-depthwise-deep/threads=19,clamp=null,lifecycle=once,fill=random,C=776,dtype=f16,layout=nhwc,memory=dense
    - 11 of conv-depthwise-equal-extents/dtype=qs8|f16|qu8,layout=nhwc
    - conv-depthwise-few-wide/threads=19,clamp=null,lifecycle=once,fill=random,strides=null,dtype=f16,layout=nhwc,memory=dense
    - 2 of conv-depthwise-long-axes/inputs=NxCxHxW_Cx1xKxK_C,dtype=qs8
    - 14 of conv-depthwise-past-blocks/dtype=qs8|qu8|f16,layout=nhwc
    - conv-depthwise-sparse/threads=2,clamp=null,lifecycle=once,fill=exact,dtype=qs8,layout=nhwc,memory=dense
    - conv-depthwise-tall/threads=19,clamp=null,lifecycle=once,fill=random,strides=null,dtype=f16,layout=nhwc,memory=dense
    - 2 of conv-depthwise-volumes/dtype=qs8,memory=dense
    - 3 of conv-depthwise-whole-tiles/K=3,dtype=qu8
    - 13 of conv-depthwise-whole-tiles/dtype=qs8
    - 3 of conv-depthwise-whole-tiles/inputs=NxCxHxW_Cx1xKxK,pads=null,dtype=qu8|f16
    - 5 of conv-depthwise-whole-tiles/inputs=NxCxHxW_Cx1xKxK_C,K=1,strides=2x2
    - 10 of conv-depthwise-whole-tiles/pads=1x1x1x1,dtype=qu8|f16
    - 3 of conv-depthwise-whole-tiles/strides=2x2,pads=null,dtype=f16
    - 4 of conv-depthwise-whole-tiles/strides=null,pads=2x2x2x2,dtype=qu8|f16
    - conv-depthwise-wide/threads=19,clamp=null,lifecycle=once,fill=random,C=8,dtype=f16,layout=nhwc,memory=dense
    - 2 of conv-depthwise-windows/W=15,memory=misaligned
    - 8 of conv-depthwise-windows/W=16|31|32|33,pads=0x1x2x0,dtype=qs8
    - conv-empty/N=2,C=0,H=2,W=2,strides=2x1,dtype=qs8,layout=nhwc
    - 5 of conv-equal-extents/K=1,strides=null,layout=nhwc
    - 5 of conv-equal-extents/K=3,dtype=f16|qs8,layout=nhwc
    - 2 of conv-equal-extents/inputs=NxCxHxW_MxCxKxK_M,dilations=2x2,dtype=f16|qs8
    - 4 of conv-equal-extents/inputs=NxCxHxW_MxCxKxK|NxCxHxW_MxCxKxK_M,dtype=qu8,layout=nhwc
    - 4 of conv-far-strides/strides=Sx1,memory=dense
    - 10 of conv-filter-tails/M=11|12|15|23|33,dtype=qs8
    - 2 of conv-full-sums/layout=nhwc
    - 2 of conv-groups/threads=32,memory=negotiated
    - conv-light-blocks/C=1,M=3,W=350,K=1,strides=null,threads=2,dtype=qu8,layout=nhwc,fill=exact
    - conv-light-blocks/C=1,M=24,W=170,K=1,strides=1x2,threads=2,dtype=f16,layout=nhwc,fill=random
    - 2 of conv-light-blocks/W=170,threads=1,layout=nhwc
    - 2 of conv-light-blocks/W=171,dtype=qs8
    - 4 of conv-long-axes/M=1,fill=random,dtype=qs8
    - 4 of conv-long-rows/C=2,layout=nhwc,memory=dense
    - 5 of conv-long-sums/dtype=qu8|f16,layout=nhwc
    - 2 of conv-long-sums/fill=exact|wide,dtype=qs8
    - 6 of conv-memory/memory=dense|misaligned|negotiated,dtype=qs8
    - conv-misaligned/memory=misaligned,strides=2x1,dtype=qs8,layout=nhwc
    - 10 of conv-one-axis/dtype=qu8|f16,layout=nhwc,memory=dense
    - 4 of conv-open-clamps/dtype=qs8,layout=nhwc
    - 2 of conv-output-placement/dtype=qu8,threads=3
    - conv-past-blocks/N=2,C=3,M=2,H=287,W=3,memory=dense,fill=offset,threads=2,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,K=3,strides=2x2,pads=1x1x1x1,clamp=-9x20,dilations=2x2,dtype=qu8,layout=nhwc
    - 11 of conv-past-blocks/dtype=qs8,layout=nhwc
    - 6 of conv-pointwise/memory=misaligned|negotiated,dtype=qs8,layout=nhwc
    - 2 of conv-quantized/C=1|16,layout=nhwc,memory=dense
    - 4 of conv-region-scales/G=1,dtype=qs8,layout=nhwc
    - 3 of conv-region-scales/G=1,layout=nhwc,fill=random
    - 2 of conv-region-scales/M=1,dtype=qs8,layout=nhwc
    - 2 of conv-regions/region=start:-1x-2x2x-3+shape:9x5x99x11,dtype=qs8
    - conv-replay/threads=3,N=1,C=3,W=7,strides=null,dtype=qs8,layout=nhwc,memory=dense
    - 2 of conv-replay/threads=8,dtype=f16|qu8
    - 6 of conv-threads/C=5,dtype=qs8,memory=dense
    - 8 of conv-threads/dtype=f16|qu8,layout=nhwc,memory=dense
    - 2 of conv-three-axes/KD=1,memory=negotiated
    - 4 of conv-three-axes/KD=1|2,dtype=qu8,layout=nhwc
    - 6 of conv-three-axes/M=9,dilations=2x1x1,dtype=qs8
    - 2 of conv-units/N=1,dtype=qs8,memory=dense
    - 8 of conv-units/dtype=f16|qu8,layout=nhwc,memory=dense
    - 7 of conv-values/dtype=qs8,layout=nhwc
    - 16 of conv-whole-tiles/dtype=qs8
    - 2 of conv-whole-tiles/inputs=NxCxHxW_MxCxKxK,K=1,strides=null
    - 2 of conv-whole-tiles/inputs=NxCxHxW_MxCxKxK,K=2,strides=2x2
    - conv-whole-tiles/inputs=NxCxHxW_MxCxKxK_M,K=1,strides=null,pads=2x2x2x2,dtype=f16
    - 7 of conv-whole-tiles/inputs=NxCxHxW_MxCxKxK_M,K=1|3|5,pads=1x1x1x1
    - 4 of conv-whole-tiles/inputs=NxCxHxW_MxCxKxK_M,dtype=qu8
    - 6 of conv-whole-tiles/inputs=NxCxHxW_MxCxKxK|NxCxHxW_MxCxKxK_M,K=2|3,dtype=f16
    - conv-wide-windows/KH=4,KW=31,strides=5x8,dilations=null,pads=null,G=1,C=1,M=1,fill=random,dtype=qs8,layout=nhwc,threads=3,memory=dense
    - 3 of convtranspose-all-tiles/threads=2|3,memory=dense,dtype=qs8
    - 4 of convtranspose-auto-pad/KH=3,dtype=qu8
    - 5 of convtranspose-blocks-with-K/dtype=qs8,layout=nhwc
    - 4 of convtranspose-blocks-with-clamp/N=1,dtype=qs8,layout=nhwc
    - 4 of convtranspose-blocks-with-dilations/N=1,dtype=qs8,layout=nhwc
    - 3 of convtranspose-blocks-with-inputs/C=1,M=1,W=3,fill=exact,dtype=qs8
    - 3 of convtranspose-blocks-with-inputs/M=4127,dtype=qs8,layout=nhwc
    - 4 of convtranspose-blocks-with-inputs/inputs=NxCxHxW_CxMxKxK,dtype=qs8,layout=nhwc
    - 4 of convtranspose-blocks-with-strides/W=3,dtype=qs8,layout=nhwc
    - 6 of convtranspose-blocks/dtype=qs8,layout=nhwc
    - 6 of convtranspose-centred/inputs=h3e916d65a143|had22f068f089|hb9fb1868408c,memory=dense
    - 2 of convtranspose-centred/inputs=hc478a50dad5c,layout=nhwc
    - 8 of convtranspose-channel-tails/dtype=qs8,memory=dense
    - 2 of convtranspose-depthwise-all-tiles/threads=1,K=3
    - 3 of convtranspose-depthwise-blocks-with-K/C=1,dtype=qs8,layout=nhwc
    - convtranspose-depthwise-blocks-with-dilations/N=4127,C=1,H=1,W=3,dilations=2x2,fill=exact,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - 3 of convtranspose-depthwise-blocks-with-inputs/C=1,W=3,dtype=qs8,layout=nhwc
    - 2 of convtranspose-depthwise-blocks-with-inputs/inputs=NxCxHxW_Cx1xKxK_C,dtype=qs8,layout=nhwc
    - 3 of convtranspose-depthwise-blocks-with-strides/C=1,dtype=qs8,layout=nhwc
    - 2 of convtranspose-depthwise-long-axes/C=1,threads=1,dtype=qs8
    - convtranspose-depthwise-long-axes/N=1,C=1,H=65567,W=1,fill=random,memory=dense,threads=3,inputs=NxCxHxW_Cx1xKxK,K=1,strides=null,pads=null,clamp=null,dilations=2x2,dtype=qs8,layout=nhwc
    - 2 of convtranspose-depthwise-volumes/auto_pad=VALID,memory=sliced
    - convtranspose-empty/N=2,C=0,H=2,W=2,strides=1x2,dtype=qs8,layout=nhwc
    - 7 of convtranspose-equal-extents/K=3,dtype=qs8|f16,layout=nhwc
    - convtranspose-equal-extents/fill=random,threads=2,memory=dense,inputs=NxCxHxW_CxMxKxK_M,K=1,strides=null,pads=null,clamp=-9x20,dilations=null,dtype=f16,layout=nhwc
    - convtranspose-filter-tails/M=5,K=1,C=4,W=13,clamp=0x6,dtype=qs8,layout=nhwc,threads=3,memory=dense,fill=random
    - 2 of convtranspose-full-sums/layout=nhwc
    - 4 of convtranspose-groups/C=5,dtype=qu8,layout=nhwc,fill=random
    - 2 of convtranspose-groups/strides=null,memory=misaligned|negotiated,dtype=qs8,fill=random
    - 2 of convtranspose-light-blocks/dtype=qs8,layout=nhwc
    - 5 of convtranspose-long-axes/K=3,dtype=f16|qu8,layout=nhwc
    - 2 of convtranspose-long-axes/N=1,dilations=null,dtype=qs8
    - 2 of convtranspose-long-axes/N=65567,threads=1
    - 2 of convtranspose-memory/memory=dense,dtype=qu8
    - 4 of convtranspose-memory/memory=misaligned,layout=nhwc
    - convtranspose-misaligned/memory=misaligned,strides=1x2,dtype=qs8,layout=nhwc
    - 2 of convtranspose-one-axis/K=1|24,dilations=2,dtype=qu8,fill=random
    - convtranspose-one-axis/K=2,W=16,C=6,M=17,strides=2,dilations=null,pads=23x0,dtype=qs8,layout=nhwc,threads=19,memory=dense,fill=random
    - 4 of convtranspose-open-clamps/clamp=-infx0.5,G=1,dtype=qs8
    - convtranspose-output-padding/output_padding=1x0,strides=2x3,dilations=1x3,pads=null,K=3,W=4,lifecycle=reconfigure,dtype=qu8,layout=nhwc,threads=19,memory=dense,fill=random
    - 2 of convtranspose-output-placement/dtype=qs8,memory=dense
    - 2 of convtranspose-output-shape/OH=5,dtype=f16
    - 2 of convtranspose-output-shape/OH=7,OW=7|8,layout=nchw,fill=exact
    - 6 of convtranspose-output-shape/threads=3|19,memory=dense
    - 8 of convtranspose-past-blocks/H=2,dtype=qs8,layout=nhwc
    - convtranspose-past-blocks/N=2,C=3,M=2,H=2,W=287,memory=dense,fill=offset,threads=3,inputs=NxCxHxW_CxMxKxK_M,K=3,strides=2x2,pads=null,clamp=-9x20,dilations=null,dtype=f16,layout=nhwc
    - 13 of convtranspose-past-blocks/N=2,W=3,K=3,layout=nhwc
    - 16 of convtranspose-pointwise/memory=dense|misaligned|negotiated,dtype=qs8,layout=nhwc
    - 3 of convtranspose-quantized/inputs=1xCx4x7_shape:CxMx3x3+dtype:qs8+axis:1_M|1xCx4x7_shape:CxMx3x3+dtype:qs8+fill:wide_M,layout=nhwc,memory=dense
    - convtranspose-quantized/inputs=1xCx4x7_shape:CxMx3x3+dtype:qu8_M,C=1,M=17,fill=offset,dtype=qs8,output=null,pads=1x1x1x1,clamp=null,layout=nhwc,threads=1,memory=dense
    - 4 of convtranspose-region-scales/C=2,layout=nhwc,fill=random
    - 4 of convtranspose-region-scales/M=19,dtype=qs8,layout=nhwc
    - 2 of convtranspose-regions/region=start:-1x-2x2x-3+shape:9x5x99x11,memory=dense
    - 2 of convtranspose-replay/threads=2|3,dtype=f16
    - convtranspose-replay/threads=8,N=3,C=10,W=7,strides=1x2,dtype=qs8,layout=nhwc,memory=dense
    - 4 of convtranspose-threads/H=1|33,threads=18
    - 2 of convtranspose-three-axes/dilations=null,memory=dense
    - 4 of convtranspose-units/dtype=qs8,layout=nhwc,memory=dense
    - 5 of convtranspose-values/dtype=qs8,layout=nhwc
    - 3 of convtranspose-whole-tiles/K=1|3,pads=null,dtype=qs8
    - convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK,K=1,strides=null,pads=null,dtype=f16
    - 3 of convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK,K=2|3,dtype=f16
    - 4 of convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK,dtype=qu8
    - convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK_M,K=1,strides=2x2,pads=null,dtype=qu8
    - 2 of convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK_M,K=3,dtype=f16
    - convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK_M,K=3,strides=2x2,pads=2x2x2x2,dtype=qu8
    - convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK_M,K=5,strides=2x2,pads=1x1x1x1,dtype=f16
    - 6 of convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK_M|NxCxHxW_shape:CxMxKxK+dtype:qs8+axis:1_M,strides=null,dtype=qs8
    - convtranspose-whole-tiles/inputs=NxCxHxW_shape:CxMxKxK+dtype:qs8+axis:1_M,K=5,strides=2x2,pads=1x1x1x1,dtype=qs8
    - convtranspose-windows/KH=1,KW=3,H=4,W=5,C=1,M=1,strides=2x3,dilations=1x3,pads=1x1x1x1,dtype=qu8,layout=nchw,fill=exact
    - 3 of convtranspose-windows/KH=1|2,C=3,M=1,pads=0x1x2x0,layout=nchw,fill=exact
    - convtranspose-windows/KH=2,KW=3,H=1,W=5,C=1,M=1,strides=null,dilations=2x2,pads=0x1x2x0,dtype=f16,layout=nhwc,fill=random
    - convtranspose-windows/KH=3,KW=5,H=4,W=2,C=1,M=1,strides=2x3,dilations=2x1,pads=2x0x0x3,dtype=f16,layout=nchw,fill=exact
    - 2 of convtranspose-windows/W=1|8,C=1,strides=2x3,dtype=f16,layout=nchw,fill=random
    - 2 of convtranspose-windows/strides=1x2,pads=null,dtype=qu8,layout=nchw
    - 2 of convtranspose-zero-points/dtype=qs8,memory=dense
    - deconv-negative-pads/auto_pad=SAME_LOWER,output_shape=11x5.W+2,G=9,C=2,W=9,K=2,strides=5x1,dtype=qs8,layout=nhwc,fill=random
    - 2 of deconv-negative-pads/auto_pad=SAME_UPPER,G=1,C=2,W=1
    - 6 of deconv-negative-pads/output_shape=11x5.W+2,G=1,dtype=qs8
    - 2 of depthwise-dilated/dtype=qs8,layout=nhwc
    - 3 of gemm-all-tiles/inputs=MxK_shape:KxN+dtype:qs8+axis:1_N,dtype=qu8
    - 3 of gemm-blocks-with-inputs/inputs=MxK_shape:KxN+dtype:qs8+axis:1_N,fill=random,dtype=qu8
    - 12 of gemm-centred/inputs=h080e334a6328|h91a6ecc7ca2f|h900a9297105e|hac01f7c8b01d,fill=random
    - 3 of gemm-centred/inputs=hfeb843cc37bc,fill=random
    - 11 of gemm-column-scales/dtype=qu8,fill=random
    - 2 of gemm-equal-extents/inputs=MxK_KxN_N|MxK_shape:KxN+dtype:qs8+axis:1_N,beta=3,dtype=qu8
    - 2 of gemm-full-sums
    - gemm-long-axes/M=2,K=65567,N=4,fill=random,memory=dense,threads=3,inputs=MxK_KxN_empty,alpha=null,beta=null,clamp=-20x30,dtype=s32
    - 5 of gemm-past-blocks/inputs=MxK_shape:KxN+dtype:qs8+axis:1_N,dtype=qu8
    - 4 of gemm-quantized/inputs=MxK_shape:KxN+dtype:qs8+axis:1|MxK_shape:KxN+dtype:qs8+fill:wide,fill=random|offset,dtype=qu8
    - 5 of gemm-region-scales/dtype=qu8,fill=random
    - 2 of gemm-transposed-scales/M=3,dtype=qu8,fill=random
    - int8-pair-sum-saturates
    - int8-pair-sum-saturates-conv/layout=nhwc
    - 5 of matmul-all-tiles/fill=negative|offset|random|special,inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8
    - 3 of matmul-blocks-with-inputs/inputs=MxK_shape:KxN+dtype:qs8+axis:1,fill=random,dtype=qu8
    - 3 of matmul-centred/inputs=h080e334a6328|h91a6ecc7ca2f,N=3,fill=random
    - 4 of matmul-centred/inputs=h080e334a6328|h900a9297105e|hac01f7c8b01d,N=19,fill=random
    - 2 of matmul-centred/inputs=h900a9297105e|hac01f7c8b01d,memory=padded,fill=random
    - 3 of matmul-centred/inputs=hfeb843cc37bc,fill=random
    - 7 of matmul-column-scales/M=9,dtype=qu8,fill=random
    - 5 of matmul-column-scales/N=261,dtype=qu8,fill=random
    - matmul-equal-extents/fill=random,threads=2,memory=dense,inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,layout=nchw
    - 2 of matmul-full-sums
    - matmul-past-blocks/M=3,K=5,N=4127,memory=dense,fill=negative,threads=3,inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,layout=nchw
    - 4 of matmul-past-blocks/fill=offset|special|wide,inputs=MxK_shape:KxN+dtype:qs8+axis:1
    - 3 of matmul-quantized/inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,output=null
    - matmul-quantized/inputs=MxK_shape:KxN+dtype:qs8+fill:wide,K=40,M=1,N=1,fill=random,dtype=qu8,output=dtype:qu8,threads=19,memory=padded
    - onednn-pair-sums-saturate

- backend: onednn
  reason: 'onednn-log-of-denormal: Log of any denormal is about -88. No rule for denormals is
    documented.'
  recorded:
    mismatch:
    - 5 of log-all-tiles/fill=special
    - 10 of log-past-blocks/fill=special
    - 12 of log-values/fill=special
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
    - 3 of maxpool-past-blocks/fill=special,strides=null,kernel_shape=2x2
    - 4 of maxpool-usual-specials/K=2
    - onednn-lowest-for-infinity
    - onnxruntime-lowest-for-infinity
    - 2 of reducemax-corners/dtype=f32
    - 6 of reducemax-empty/C=2,W=2,axes=0x2,dtype=f16|f32|s32
    - 2 of reducemax-empty/C=2,axes=2x3|3,dtype=f16,layout=nhwc
    - 4 of reducemax-empty/N=2,C=2,axes=2x3,dtype=f16|f32
    - 2 of reducemax-empty/N=2,H=2,axes=1|3,dtype=f32,layout=nchw
    - 2 of reducemax-empty/W=0,dtype=s32,layout=nhwc
    - 2 of reducemin-corners/dtype=f32
    - 4 of reducemin-empty/C=2,W=2,axes=0x2,dtype=f16|f32
    - reducemin-empty/N=0,C=2,H=2,W=2,axes=0x2,dtype=s32,layout=nchw
    - reducemin-empty/N=2,C=0,H=2,W=2,axes=1,dtype=s32,layout=nhwc
    - reducemin-empty/N=2,C=2,H=2,W=0,axes=2x3,dtype=s32,layout=nhwc
    - 3 of reducemin-empty/N=2,C=2,H=2,axes=3,dtype=f16|f32|s32
    - 4 of reducemin-empty/N=2,C=2,axes=2x3,dtype=f16|f32
    - 2 of reducemin-empty/N=2,H=2,W=2,axes=1,dtype=f16|f32

- backend: onednn
  reason: 'onednn-int8-strided-conv-overread: With AVX2, a strided 8-bit convolution of 1x1
    reads past the end of its input.'
  flaky: true
  recorded:
    overrun:
    - conv-light-blocks/C=1,M=24,W=170,K=1,strides=1x2,threads=2,dtype=f16,layout=nhwc,fill=exact
    - onednn-int8-strided-conv-overread

- backend: onednn
  reason: 'onednn-post-op-strided-operand: A product''s binary post-op takes an operand for
    dense if it is broadcast within each batch.'
  recorded:
    mismatch:
    - matmul-steps-batches/then=op:Add+inputs:N_op:Gelu+approximate:tanh_op:Add+inputs:2x1xMxN,layout=nchw,M=9
    - 2 of onednn-post-op-strided-operand
