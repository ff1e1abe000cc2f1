# The findings in oneDNN 3.13 with AVX2 that docs/libraries.md lists.

- backend: onednn
  reason: 'onednn-deconv-strided-output: The reference deconvolution sizes its scratchpad for
    a dense output, then uses the real strides.'
  flaky: true
  recorded:
    mismatch:
    - convtranspose-channel-tails/C=2,W=2,H=2,strides=null,dtype=qs8,threads=19,memory=padded,fill=random
    - convtranspose-channel-tails/C=24,W=2,H=2,strides=null,dtype=qs8,threads=19,memory=padded,fill=exact
    - 2 of convtranspose-depthwise-all-tiles/threads=1,K=3
    - convtranspose-depthwise-channels/C=14,K=1,W=3,strides=2x2,clamp=0x6,dtype=qs8,layout=nhwc,threads=1,memory=padded,fill=random
    - 8 of convtranspose-depthwise-channels/C=31|32|64,dtype=qs8
    - convtranspose-depthwise-channels/C=63,K=3,W=6,strides=2x2,clamp=-0.5x0.75,dtype=qs8,layout=nchw,threads=1,memory=padded,fill=random
    - 2 of convtranspose-depthwise-deep/threads=1|19,dtype=qs8
    - 12 of convtranspose-depthwise-scales/G=781
    - 2 of convtranspose-depthwise-scales/W=3,dtype=qu8,layout=nhwc,fill=exact
    - 2 of convtranspose-depthwise-volumes/auto_pad=VALID,memory=sliced
    - convtranspose-depthwise-windows/W=15,K=3,C=1,N=1,H=1,strides=3x1,dilations=null,pads=null,memory=sliced,threads=32,lifecycle=repeat,schedule=replay,dtype=qs8,layout=nhwc,fill=random
    - convtranspose-filter-tails/M=11,K=3,C=4,W=7,clamp=-0.5x0.75,dtype=qs8,layout=nhwc,threads=1,memory=sliced,fill=random
    - convtranspose-filter-tails/M=12,K=1,C=1,W=3,clamp=null,dtype=qs8,layout=nchw,threads=1,memory=sliced,fill=random
    - convtranspose-filter-tails/M=24,K=3,C=4,W=3,clamp=0x6,dtype=qs8,layout=nhwc,threads=3,memory=sliced,fill=exact
    - convtranspose-full-biases/dtype=qs8,layout=nchw,threads=3,memory=sliced
    - 4 of convtranspose-mixed-depthwise/inputs=shape:1xKxNxM+dtype:bf16_shape:Kx1x3x3+dtype:bf16_K|shape:1xKxNxM+dtype:qs8+axis:0_shape:Kx1x3x3+dtype:qs8+axis:1_K,memory=sliced
    - convtranspose-mixed-pointwise/inputs=shape:1xKx2xM+dtype:qs8+axis:0_shape:KxNx1x1+dtype:qs8+axis:1,M=9,strides=1x2,clamp=-2x3,layout=nhwc,threads=19,memory=sliced,fill=random
    - 2 of convtranspose-one-axis/K=1|3,C=6,memory=sliced,fill=random
    - convtranspose-output-shape/OH=6,OW=8,auto_pad=SAME_UPPER,dtype=qs8,layout=nhwc,threads=3,memory=sliced,fill=random
    - 2 of convtranspose-output-shape/OW=7|8,auto_pad=null,memory=sliced,fill=exact
    - convtranspose-pointwise/W=1,M=13,C=16,N=1,strides=null,clamp=-0.5x0.75,memory=sliced,dtype=qs8,layout=nchw,threads=19,fill=random
    - convtranspose-pointwise/W=13,M=13,C=3,N=1,strides=null,clamp=-0.5x0.75,memory=sliced,dtype=qs8,layout=nhwc,threads=19,fill=exact
    - convtranspose-replay/threads=3,N=1,C=3,W=7,strides=null,dtype=f16,layout=nchw,memory=sliced
    - convtranspose-threads/H=2,threads=2,N=1,C=2,strides=1x2,dtype=qs8,layout=nchw,memory=sliced,fill=random
    - 2 of convtranspose-width-tails/W=7|25,dtype=qs8,fill=exact
    - 2 of convtranspose-width-tails/W=9|14,threads=1,memory=sliced,fill=random
    - convtranspose-width-tails/W=12,C=3,H=2,strides=null,dtype=qs8,threads=1,memory=padded,fill=random
    - 2 of convtranspose-windows/H=7,W=13,strides=2x2|null,dilations=null,fill=exact
    - convtranspose-windows/KH=1,KW=3,H=4,W=5,C=1,M=1,strides=2x3,dilations=1x3,pads=1x1x1x1,dtype=qu8,layout=nchw,fill=exact
    - convtranspose-windows/KH=1,KW=5,H=4,W=8,C=1,M=5,strides=3x1,dilations=2x1,pads=4x5x4x5,dtype=qs8,layout=nchw,fill=exact
    - 2 of convtranspose-windows/KH=1,W=2,strides=1x2,dtype=f16
    - 2 of convtranspose-windows/KH=2,H=7,W=5,M=1,layout=nchw,fill=exact
    - convtranspose-windows/KH=2,KW=3,H=1,W=5,C=1,M=1,strides=null,dilations=2x2,pads=0x1x2x0,dtype=f16,layout=nhwc,fill=random
    - convtranspose-windows/KH=2,KW=5,H=1,W=2,C=1,M=5,strides=1x2,dilations=2x1,pads=1x1x1x1,dtype=f16,layout=nhwc,fill=exact
    - convtranspose-windows/KH=3,KW=1,H=1,W=2,C=3,M=1,strides=3x1,dilations=2x2,pads=null,dtype=qs8,layout=nchw,fill=random
    - convtranspose-windows/KH=3,KW=1,H=1,W=18,C=1,M=1,strides=1x2,dilations=2x2,pads=null,dtype=qu8,layout=nchw,fill=exact
    - convtranspose-windows/KH=3,KW=3,H=4,W=8,C=1,M=1,strides=2x3,dilations=2x1,pads=4x5x4x5,dtype=f16,layout=nchw,fill=random
    - 2 of convtranspose-windows/KW=1|7,dilations=2x1,pads=2x0x0x3,dtype=qs8,fill=random
    - 2 of convtranspose-windows/W=18,M=1,dilations=1x3,layout=nchw,fill=exact
    overrun:
    - 15 of convtranspose-all-tiles/H=2,memory=padded
    - 19 of convtranspose-all-tiles/fill=exact|negative|random|special|wide,memory=padded
    - 10 of convtranspose-auto-pad/KW=1|2|5|7,layout=nhwc,memory=sliced
    - 3 of convtranspose-auto-pad/W=1,threads=19,fill=exact
    - 8 of convtranspose-auto-pad/auto_pad=SAME_UPPER,memory=sliced
    - 28 of convtranspose-auto-pad/memory=padded
    - 2 of convtranspose-auto-pad/strides=1x2,memory=sliced
    - 9 of convtranspose-bf16/memory=sliced|padded
    - 8 of convtranspose-block-axes/memory=sliced|padded
    - 17 of convtranspose-block-scales/inputs=h01436d846774|h3adfa971a9b7|h1900ed7dafda|h2296f62140eb|ha3163ecc4692|hc76ab2b156cb|hc5355c66f394|he3a3a962bf38,memory=padded
    - 15 of convtranspose-block-scales/inputs=h01436d846774|h1900ed7dafda|h2296f62140eb|ha3163ecc4692|hb1d329cd9996|hc76ab2b156cb|he35a838a8fd8,memory=sliced
    - 2 of convtranspose-block-scales/inputs=hb1d329cd9996|he3a3a962bf38,K=64,fill=exact
    - 5 of convtranspose-block-scales/layout=nhwc,memory=padded,fill=random
    - 9 of convtranspose-block-sizes/B=16|64|128|256|1024,memory=sliced
    - 10 of convtranspose-block-sizes/memory=padded
    - 14 of convtranspose-centred/inputs=h3e916d65a143|h6ed7d4560c1e|h84b6c191b30a|h9727b2f6c005|had22f068f089|haf3f1a6f8ae1|hc478a50dad5c,memory=padded
    - 16 of convtranspose-centred/memory=sliced
    - 3 of convtranspose-channel-tails/C=6|10|16,memory=padded,fill=exact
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
    - 12 of convtranspose-depthwise-windows/C=1,memory=far
    - 50 of convtranspose-depthwise-windows/C=9|2|16,memory=sliced|padded
    - 8 of convtranspose-depthwise-windows/W=1|7|15|16,C=1,N=2,H=6
    - 4 of convtranspose-depthwise-windows/W=1|15,memory=sliced,fill=exact
    - 20 of convtranspose-depthwise-windows/W=4|7|8|31|33|65,N=2,schedule=replay,layout=nchw
    - 17 of convtranspose-depthwise-windows/memory=far,fill=exact
    - 36 of convtranspose-depthwise-windows/memory=padded|far,layout=nhwc
    - 12 of convtranspose-far/C=2
    - 18 of convtranspose-far/dtype=f16|f32|qs8
    - 12 of convtranspose-far/fill=exact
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
    - 32 of convtranspose-groups/memory=sliced|padded
    - 14 of convtranspose-groups/threads=2|32|3|8|19|1|18,memory=far
    - 10 of convtranspose-integers/memory=sliced|padded
    - 28 of convtranspose-lifecycles/dtype=qs8|f16|f32
    - 21 of convtranspose-lifecycles/layout=nchw
    - 31 of convtranspose-lifecycles/lifecycle=reconfigure|repeat|rerun
    - 12 of convtranspose-long-rows/C=2,memory=sliced|padded
    - 6 of convtranspose-long-rows/memory=padded,fill=random|sparse
    - 4 of convtranspose-long-rows/strides=1x2,memory=padded
    - 26 of convtranspose-memory/memory=far|padded|sliced
    - 8 of convtranspose-misaligned/memory=sliced
    - 6 of convtranspose-mixed-depthwise/inputs=h26c10e37c1cd|h8456f429c0a4|hd871c4ad262c,memory=sliced
    - 10 of convtranspose-mixed-depthwise/memory=padded
    - 20 of convtranspose-mixed-groups/memory=padded|sliced
    - 3 of convtranspose-mixed-placements/memory=far,lifecycle=reconfigure|rerun|repeat
    - 13 of convtranspose-mixed-placements/memory=padded|sliced
    - 4 of convtranspose-mixed-pointwise/clamp=-2x3,memory=padded
    - 6 of convtranspose-mixed-pointwise/inputs=h64f098ce1777|h146ea46ff41b|shape:1xKx2xM+dtype:bf16_shape:KxNx1x1+dtype:bf16,memory=sliced
    - 4 of convtranspose-mixed-pointwise/inputs=shape:1xKx2xM+dtype:bf16_shape:KxNx1x1+dtype:bf16,strides=1x2
    - 10 of convtranspose-mixes-to-bf16/memory=padded
    - 10 of convtranspose-mixes-to-f16/memory=padded
    - 24 of convtranspose-mixes-to-f32/inputs=hd51f682c7ee9|shape:2xKx1xM+dtype:bf16_shape:KxNx1x3+dtype:bf16_N|shape:2xKx1xM+dtype:f8e5m2_shape:KxNx1x3+dtype:f8e4m3_N|shape:2xKx1xM+dtype:f16_shape:KxNx1x3+dtype:f16_N|shape:2xKx1xM+dtype:f32_shape:KxNx1x3+dtype:bf16_N|shape:2xKx1xM+dtype:f32_shape:KxNx1x3+dtype:f16_N|shape:2xKx1xM+dtype:f32_shape:KxNx1x3+dtype:qs8+axis:1_N|shape:2xKx1xM+dtype:f32_shape:KxNx1x3+dtype:qu4+axis:1_N|shape:2xKx1xM+dtype:qs8+axis:0_shape:KxNx1x3+dtype:qs8+axis:1_N|shape:2xKx1xM+dtype:qu8_shape:KxNx1x3+dtype:qs8+axis:1_N|shape:2xKx1xM+dtype:u8_shape:KxNx1x3+dtype:s8_N,memory=padded
    - 12 of convtranspose-mixes-to-s32/memory=padded
    - 11 of convtranspose-narrow-results/memory=padded
    - 10 of convtranspose-one-axis/K=1|9|24,M=17
    - 2 of convtranspose-one-axis/K=2|3,strides=3,fill=random
    - 10 of convtranspose-one-axis/dilations=2,memory=padded
    - 3 of convtranspose-one-axis/pads=null,memory=sliced,fill=exact
    - 2 of convtranspose-one-axis/strides=2,dtype=f16,memory=sliced
    - 40 of convtranspose-output-padding/memory=sliced|padded
    - 14 of convtranspose-output-placement/layout=nchw,memory=sliced|padded
    - 8 of convtranspose-output-placement/output=layout:nchw|memory:sliced,layout=nhwc
    - 2 of convtranspose-output-shape/OH=5,memory=sliced
    - convtranspose-output-shape/OH=6,OW=8,auto_pad=SAME_UPPER,dtype=qs8,layout=nhwc,threads=3,memory=sliced,fill=exact
    - convtranspose-output-shape/OH=7,OW=8,auto_pad=null,dtype=qu8,layout=nchw,threads=1,memory=sliced,fill=random
    - 6 of convtranspose-output-shape/auto_pad=SAME_UPPER,dtype=qu8
    - 14 of convtranspose-output-shape/dtype=qu8|f16|qs8,memory=padded
    - 18 of convtranspose-packed-rows/N=2|3|8|17,memory=sliced|padded
    - 5 of convtranspose-packed-rows/layout=nhwc,memory=padded
    - 6 of convtranspose-pointwise/C=3|5,memory=sliced,fill=random
    - convtranspose-pointwise/W=1,M=13,C=16,N=1,strides=null,clamp=-0.5x0.75,memory=sliced,dtype=qs8,layout=nchw,threads=19,fill=exact
    - 28 of convtranspose-pointwise/W=2|3|4|5|6|7|8|9|10|11|13|15|17|33,memory=far
    - 24 of convtranspose-pointwise/W=2|5|6|7|9|10|11|12|15|16|17|33,memory=sliced
    - 18 of convtranspose-pointwise/memory=far,fill=random
    - 38 of convtranspose-pointwise/memory=padded
    - 9 of convtranspose-quantized/M=17|5,memory=sliced|padded
    - convtranspose-quantized/inputs=1xCx4x7_shape:CxMx3x3+dtype:qs8+fill:wide_M,C=1,M=1,fill=random,dtype=qs8,output=dtype:qu8,pads=0x1x2x0,clamp=-0.5x0.75,layout=nhwc,threads=1,memory=padded
    - 18 of convtranspose-regions/layout=nhwc,memory=sliced|padded
    - 14 of convtranspose-regions/memory=padded
    - 14 of convtranspose-regions/region=start:-1x-2x2x-3+shape:9x5x99x11|start:1x2x-1x5+shape:4x99x3x99,memory=sliced|padded
    - 6 of convtranspose-replay/dtype=f32|qs8,memory=sliced|padded
    - 5 of convtranspose-replay/memory=padded
    - 5 of convtranspose-replay/threads=2|8,strides=null
    - 2 of convtranspose-special-weights/C=1,M=2
    - 6 of convtranspose-special-weights/C=3,memory=sliced|padded
    - 12 of convtranspose-steps-chains/then=h6dbc2d5f10ad|hbd9b9dfeafe5|op:Add+inputs:Nx1x1_op:Relu|op:Swish_op:Mul+inputs:2xNx2xM
    - 16 of convtranspose-steps-depthwise
    - 16 of convtranspose-steps-first-layer
    - 16 of convtranspose-steps-groups
    - 5 of convtranspose-steps-mixes/then=op:Add+inputs:Nx1x1_op:Relu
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
    - 14 of convtranspose-width-tails/C=3,dtype=qu8|f16,memory=sliced
    - 4 of convtranspose-width-tails/W=1|12,H=2,threads=3
    - 56 of convtranspose-width-tails/W=2|3|4|5|6|8|9|10|11|13|14|15|16|17|23|24|25|31|32|33|63|64|65,memory=padded
    - 44 of convtranspose-width-tails/W=4|5|8|11|13|16|17|23|24|31|32|33|63|64|65,memory=sliced
    - 6 of convtranspose-width-tails/W=6|10|12|25,memory=sliced,fill=random
    - 2 of convtranspose-width-tails/W=10,dtype=f16
    - 2 of convtranspose-width-tails/W=15,memory=sliced,fill=exact
    - 33 of convtranspose-width-tails/memory=padded,fill=exact
    - 6 of convtranspose-width-tails/strides=1x2,threads=3,memory=sliced,fill=random
    - 6 of convtranspose-windows/C=1,M=1,dtype=qs8,layout=nchw
    - 22 of convtranspose-windows/C=1,pads=null,layout=nhwc
    - 11 of convtranspose-windows/C=1,strides=2x2,layout=nchw,fill=exact
    - 80 of convtranspose-windows/C=3,M=5,dilations=null|1x3
    - 42 of convtranspose-windows/H=4,M=5,layout=nhwc
    - 38 of convtranspose-windows/H=4,strides=2x2|3x1,dtype=f16|f32
    - 24 of convtranspose-windows/H=4,strides=3x1,pads=null|2x0x0x3|1x1x1x1|0x1x2x0
    - 46 of convtranspose-windows/H=4|7,W=1,C=3
    - 2 of convtranspose-windows/H=7,W=18,C=3,dtype=qu8,fill=random
    - 27 of convtranspose-windows/H=7,strides=2x3,fill=exact
    - 5 of convtranspose-windows/KH=1,C=1,strides=null,fill=exact
    - 14 of convtranspose-windows/KH=1|2,H=4,strides=2x2,fill=exact
    - 30 of convtranspose-windows/KH=1|3,H=7,strides=2x3
    - 28 of convtranspose-windows/KH=3,H=1,M=5
    - 42 of convtranspose-windows/KW=1,H=7
    - 6 of convtranspose-windows/KW=1,dilations=2x1,dtype=f32
    - 38 of convtranspose-windows/KW=1|2|5|7,H=4|7,C=1,M=1,layout=nhwc
    - 30 of convtranspose-windows/KW=1|3|5|7,H=7,strides=3x1
    - 56 of convtranspose-windows/KW=2|3|5|7,C=3,M=1,layout=nhwc
    - 27 of convtranspose-windows/KW=5,C=1,fill=random
    - 24 of convtranspose-windows/M=1,pads=1x1x1x1,dtype=f16|f32|qu8,layout=nhwc
    - 122 of convtranspose-windows/M=5,strides=2x2|1x2|2x3|null,layout=nchw
    - 60 of convtranspose-windows/M=5,strides=2x3
    - 6 of convtranspose-windows/W=1,strides=1x2,layout=nhwc
    - 6 of convtranspose-windows/W=1|2,C=1,dilations=2x1,layout=nchw,fill=random
    - 54 of convtranspose-windows/W=1|2|5|8|18,M=5,dilations=null
    - 6 of convtranspose-windows/W=1|5,C=1,pads=4x5x4x5,layout=nhwc,fill=exact
    - 16 of convtranspose-windows/W=1|5|18,C=3,dilations=2x2,layout=nhwc
    - 2 of convtranspose-windows/strides=2x2,dilations=null,dtype=f16,fill=random
    - 28 of convtranspose-windows/strides=null|3x1,pads=null,layout=nhwc
    - 14 of convtranspose-zero-points/memory=sliced|padded
    - onednn-deconv-strided-output/fill=exact

# What lies beyond its scratchpad differs from run to run.
- backend: onednn
  reason: 'onednn-deconv-strided-output: The reference deconvolution sizes its scratchpad for
    a dense output, then uses the real strides.'
  flaky: true
  fails_as: mismatch
  id: convtranspose-windows/dtype=qs8,KH=1,KW=3,H=4,W=5,C=1,M=1,strides=2x3,dilations=1x3,pads=1x1x1x1,layout=nchw,fill=exact,for=7cdcd19163bb

- backend: onednn
  reason: 'onednn-deconv-strided-batch: A deconvolution takes the images of its input for adjacent.'
  flaky: true
  recorded:
    mismatch:
    - convtranspose-mixed-placements/inputs=hb1d329cd9996,memory=far,lifecycle=once,schedule=threads,threads=19,M=1,strides=1x2,clamp=-2x3,layout=nhwc
    - convtranspose-pointwise/W=25,M=4,C=2,N=2,strides=2x2,clamp=0x6,memory=far,dtype=f32,layout=nhwc,threads=1,fill=exact
    - onednn-deconv-strided-batch/fill=exact
    overrun:
    - convtranspose-depthwise-windows/W=17,K=5,C=2,N=2,H=6,strides=3x1,dilations=null,pads=null,memory=far,threads=32,lifecycle=rerun,schedule=replay,dtype=f32,layout=nchw,fill=random
    - convtranspose-far/N=2,C=9,H=1,W=2,threads=1,strides=null,dtype=qu8,layout=nchw,fill=random
    - 2 of convtranspose-groups/threads=64,memory=far
    - convtranspose-mixed-placements/inputs=he35a838a8fd8,memory=far,lifecycle=retune,schedule=threads,threads=2,M=1,strides=1x2,clamp=-2x3,layout=nhwc
    - convtranspose-pointwise/W=12,M=4,C=1,N=2,strides=null,clamp=null,memory=far,dtype=f16,layout=nchw,threads=1,fill=exact
    - offset-in-signed-32-bits/inputs=shape:2x3x7+memory:far_3x5x4,output=memory:dense,strides=3,dtype=f32,layout=nhwc,fill=random

- backend: onednn
  reason: 'onednn-deconv-empty-batch: An 8-bit deconvolution of no images, which is documented
    to do nothing, divides by zero.'
  recorded:
    crash:
    - convtranspose-empty/N=0,C=2,H=2,W=2,strides=null,dtype=qs8,layout=nhwc
    - 2 of onednn-deconv-empty-batch

- backend: onednn
  reason: 'onednn-layernorm-strided-output: Layer and RMS normalization take rows with gaps
    for dense ones.'
  recorded:
    mismatch:
    - 4 of layernormalization-output-placement/C=10,layout=nchw
    - 2 of rmsnormalization-output-placement/layout=nchw,threads=1
    overrun:
    - 11 of layernormalization-all-tiles/memory=padded,layout=nchw
    - 4 of layernormalization-bf16/W=5,layout=nchw,threads=3|1
    - 5 of layernormalization-far/layout=nchw
    - 3 of layernormalization-in-place/layout=nchw
    - 18 of layernormalization-lifecycles/layout=nchw
    - 3 of layernormalization-long-rows/layout=nchw,threads=1|3
    - 5 of layernormalization-memory/memory=far|padded|sliced,layout=nchw
    - 3 of layernormalization-misaligned/memory=sliced,layout=nchw
    - 3 of layernormalization-output-placement/output=layout:nhwc|memory:sliced,C=3
    - layernormalization-parameters/inputs=2xCx3xW_1,axis=1,C=1,W=2,stash_type=null,memory=far,dtype=f16,layout=nhwc,threads=1,fill=random
    - 19 of layernormalization-parameters/memory=sliced|far|padded,layout=nchw
    - 2 of layernormalization-ranks/inputs=2x3x2x1x3x5_5|19_19,threads=3
    - 7 of layernormalization-ranks/memory=sliced|padded,fill=random
    - 6 of layernormalization-regions/layout=nchw,memory=padded|sliced
    - 4 of layernormalization-replay/layout=nchw,memory=sliced|padded
    - 16 of layernormalization-threads/layout=nchw,memory=padded|sliced
    - 10 of layernormalization-units/layout=nchw,memory=sliced|padded
    - 53 of layernormalization-width-tails/memory=sliced|padded
    - 2 of onednn-layernorm-strided-output
    - 11 of rmsnormalization-all-tiles/memory=padded,layout=nchw
    - 5 of rmsnormalization-bf16/layout=nchw,memory=sliced|padded
    - 4 of rmsnormalization-far/layout=nchw
    - 2 of rmsnormalization-in-place/dtype=f32,layout=nchw
    - 2 of rmsnormalization-in-place/epsilon=0.25,layout=nchw
    - 18 of rmsnormalization-lifecycles/layout=nchw
    - 2 of rmsnormalization-long-rows/layout=nchw,memory=sliced|padded
    - 4 of rmsnormalization-memory/memory=far|padded|sliced,layout=nchw
    - 3 of rmsnormalization-misaligned/memory=sliced,layout=nchw
    - 3 of rmsnormalization-output-placement/dtype=f32,layout=nchw,threads=3|19
    - 9 of rmsnormalization-parameters/memory=far|sliced|padded,layout=nchw
    - 6 of rmsnormalization-ranks/layout=nchw,memory=padded|sliced
    - 3 of rmsnormalization-ranks/threads=19,memory=padded
    - 7 of rmsnormalization-regions/layout=nchw,memory=sliced|padded
    - 5 of rmsnormalization-replay/layout=nchw,memory=sliced|padded
    - 23 of rmsnormalization-threads/layout=nchw,memory=sliced|padded
    - 2 of rmsnormalization-units/epsilon=0.25,layout=nchw,memory=padded
    - 5 of rmsnormalization-units/layout=nchw,memory=sliced
    - 53 of rmsnormalization-width-tails/memory=padded|sliced

- backend: onednn
  reason: 'onednn-rank-six: The reference element-wise, batch and group normalization kernels
    accept six axes, and address five.'
  recorded:
    overrun:
    - abs-ranks/inputs=2x3x2x1x3x5,memory=far,dtype=f16,layout=nchw,threads=3,fill=random
    - 7 of batchnormalization-ranks/inputs=1xCx2x1x3x5_C_C_C_C
    - clip-ranks/inputs=2x3x2x1x3x5,min=-3,max=null,memory=far,dtype=f16,layout=nhwc,threads=1,fill=exact
    - exp-ranks/inputs=2x3x2x1x3x5,memory=far,dtype=qu8,layout=nhwc,threads=19,fill=exact
    - gelu-ranks/inputs=2x3x2x1x3x5,approximate=tanh,memory=far,dtype=f16,layout=nchw,threads=3,fill=exact
    - 6 of instancenormalization-ranks/inputs=1xCx2x1x3x5_C_C
    - 2 of onednn-rank-six
    - relu-ranks/inputs=2x3x2x1x3x5,memory=far,dtype=f32,layout=nhwc,threads=1,fill=random
    - sqrt-ranks/inputs=2x3x2x1x3x5,memory=far,dtype=qs8,layout=nchw,threads=1,fill=random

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
    - 3 of maxpool-values/C=3,W=5,strides=null,layout=nhwc
    - maxpool-wide-windows/KH=8,KW=17,strides=5x8,dilations=null,pads=null,C=1,ceil_mode=0,dtype=qu8,layout=nchw,threads=19,memory=dense,fill=random
    - onednn-int8-pool-underread/fill=exact

- backend: onednn
  reason: 'onednn-int8-strided-conv-overread: With AVX2, a strided 8-bit convolution of 1x1
    reads past the end of its input.'
  flaky: true
  recorded:
    overrun:
    - conv-light-blocks/C=1,M=24,W=170,K=1,strides=1x2,threads=2,dtype=f16,layout=nhwc,fill=exact
    - onednn-int8-strided-conv-overread

- backend: onednn
  reason: 'onednn-int8-column-strided-output: On one thread, a scaled 8-bit product of one column
    takes its output for dense.'
  flaky: true
  recorded:
    overrun:
    - 8 of gemm-addend/inputs=MxK_KxN_1xN|MxK_KxN_N|MxK_KxN_empty|MxK_KxN_null,M=3,N=1,dtype=qs8
    - 2 of gemm-depth-tails/K=23,dtype=qs8
    - 2 of gemm-quantized/N=1,fill=random|exact,threads=1
    - 2 of gemm-tiles/M=9,N=1
    - 2 of gemm-transposed-b/memory=far,dtype=qs8
    - 2 of gemm-transposed-scales/K=1,memory=sliced
    - 2 of gemm-units/H=2,dtype=qs8,memory=padded
    - 4 of matmul-block-scales/inputs=h168e5614e36a|hec532e7b44ef,K=64
    - 12 of matmul-depth-tails/K=3|17|23|25|64|65,M=9,N=1
    - 8 of matmul-tiles/M=4|7|8|16,N=1
    - 2 of onednn-int8-column-strided-output

- backend: onednn
  reason: 'onednn-int4-odd-rows: Rows of an odd number of 4-bit weights are read as if they
    were not padded to bytes.'
  flaky: true
  recorded:
    mismatch:
    - 128 of four-bit-blocks-threads
    - 31 of four-bit-blocks/M=1,N=5|7|9
    - 26 of four-bit-blocks/M=5,N=1|3
    - 36 of four-bit-blocks/N=1|3,fill=random|sparse
    - 113 of four-bit-blocks/N=1|3|5|7|9,memory=misaligned|negotiated|padded|dense|short-bottom|short-left|short-right|short-top|sliced
    - 5 of four-bit-quantized-input/B=16|128,N=1
    - 4 of four-bit-quantized-input/M=2,N=19
    - four-bit-quantized-input/inputs=MxK_shape:KxN+dtype:qu4+axis:0+block_size:B,B=16,K=B+16,M=1,N=19,fill=exact
    - 7 of four-bit-quantized-input/inputs=MxK_shape:KxN+dtype:qu4+axis:0+block_size:B,B=32|64
    - gemm-extreme-codes/inputs=shape:MxK+dtype:f32_shape:NxK+dtype:qu4+axis:0+fill:wide_N
    - 4 of gemm-mixes-to-f32/inputs=shape:MxK+dtype:f32_shape:NxK+dtype:qu4+axis:0_N
    - 2 of gemm-packed-rows/K=3,threads=1
    - gemm-packed-rows/inputs=shape:MxK+dtype:f32_shape:NxK+dtype:qs4_N,N=1,K=17,M=1,threads=1,memory=dense
    - 5 of gemm-packed-rows/inputs=shape:MxK+dtype:f32_shape:NxK+dtype:qs4_N|shape:MxK+dtype:f32_shape:NxK+dtype:qu4_N|shape:MxK+dtype:qs4_shape:NxK+dtype:qs4_N,threads=3
    - 3 of gemm-packed-rows/inputs=shape:MxK+dtype:qs4_shape:NxK+dtype:qs4_N,K=1|17
    - kleidiai-kxn-pack-overread
    - kleidiai-pack-ignores-stride
    - 2 of matmul-block-scales/inputs=h5d8faaba52f6,M=4
    - 9 of matmul-block-scales/inputs=h5d8faaba52f6|h34f485da99fd|h92b949d4fcc6|h963ed2bf20b5,K=64
    - 4 of matmul-block-scales/inputs=hcc30c99f6cd7,K=97|31
    - 10 of matmul-block-sizes/inputs=h34f485da99fd|h963ed2bf20b5,K=2.B|B
    - matmul-extreme-codes/inputs=shape:MxK+dtype:f32_shape:KxN+dtype:qu4+axis:1+fill:wide
    - 2 of matmul-mixes-to-f32/inputs=shape:MxK+dtype:f32_shape:KxN+dtype:qu4+axis:1,M=1
    - 2 of matmul-mixes-to-f32/inputs=shape:MxK+dtype:f32_shape:KxN+dtype:qu4+axis:1,fill=exact
    - 3 of matmul-packed-rows/N=1,threads=1|3
    - 3 of matmul-packed-rows/N=3,K=2|1|8,M=3
    - 2 of matmul-packed-rows/inputs=shape:MxK+dtype:f32_shape:KxN+dtype:qu4|shape:MxK+dtype:qs4_shape:KxN+dtype:qs4,N=17
    - 2 of onednn-int4-odd-rows
    overrun:
    - 2 of four-bit-blocks/N=1|3,memory=far,fill=exact
    - four-bit-quantized-input/inputs=MxK_shape:KxN+dtype:qu4+axis:0+block_size:B,B=16,K=B+16,M=1,N=19,fill=random
    - matmul-mixes-to-f32/inputs=shape:MxK+dtype:f32_shape:KxN+dtype:qu4+axis:1,M=19,N=35,K=7,threads=3,memory=dense,fill=random
    - matmul-packed-rows/inputs=shape:MxK+dtype:f32_shape:KxN+dtype:qs4,N=17,K=3,M=3,threads=1,memory=dense

- backend: [onednn, onednn@haswell]
  reason: 'onednn-int4-zero-points-use-avx512: The AVX2 product of 4-bit weights with zero points
    has an AVX-512 instruction. --cpu haswell shows it.'
  flaky: true
  recorded:
    illegal-instruction:
    - 10 of four-bit-quantized-input/B=16|64|128|256,N=4
    - onednn-int4-zero-points-use-avx512

- backend: onednn
  reason: 'onednn-reorder-channel-zero-points: A reorder accepts a zero point for each channel,
    and uses the first for all.'
  recorded:
    mismatch:
    - 9 of dequantizelinear-zero-points
    - 2 of onednn-reorder-channel-zero-points
    - 10 of quantizelinear-zero-points

- backend: onednn
  reason: 'onednn-pair-sums-saturate: Without VNNI, pairs of 8-bit products are added in 16
    bits and saturate, or the weights are halved first. int8_computations.md leaves it to the
    caller to keep codes small.'
  flaky: true
  recorded:
    mismatch:
    - conv-all-tiles/C=19,M=19,H=95,W=19,fill=offset,threads=1,memory=dense,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,K=1,strides=null,pads=null,clamp=-9x20,dilations=null,dtype=qu8,layout=nhwc
    - 4 of conv-auto-pad/W=5,strides=2x3|2x2
    - 2 of conv-block-scales/inputs=h78d24713b1f5,K=97
    - 4 of conv-blocks-with-K/dtype=qs8
    - 5 of conv-blocks-with-clamp/fill=exact,dtype=qs8
    - 4 of conv-blocks-with-dilations/N=1,fill=exact,dtype=qs8
    - 3 of conv-blocks-with-inputs/N=1,M=1,fill=exact,dtype=qs8
    - 4 of conv-blocks-with-inputs/W=3,inputs=NxCxHxW_MxCxKxK,dtype=qs8
    - 4 of conv-blocks-with-pads/C=1,M=1,W=3,dtype=qs8
    - 4 of conv-blocks-with-pads/fill=exact,dtype=qs8,layout=nhwc
    - 2 of conv-blocks-with-strides/N=4127,dtype=qs8
    - 4 of conv-blocks-with-strides/W=3,fill=exact,dtype=qs8
    - 16 of conv-blocks/dtype=f16|qu8|qs8,layout=nhwc
    - 8 of conv-centred/layout=nhwc,memory=dense
    - 14 of conv-channel-tails/dtype=qs8,memory=dense
    - conv-depthwise-all-tiles/C=95,H=5,W=19,fill=exact,threads=3,memory=dense,inputs=NxCxHxW_Cx1xKxK_C,K=3,strides=null,pads=null,clamp=-9x20,dilations=2x2,dtype=qs8,layout=nhwc
    - 4 of conv-depthwise-blocks-with-K/dtype=qs8
    - 3 of conv-depthwise-blocks-with-clamp/C=1,fill=exact,dtype=qs8
    - conv-depthwise-blocks-with-clamp/N=1,C=4127,H=1,W=3,clamp=-9x20,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - 2 of conv-depthwise-blocks-with-dilations/N=1,C=1,fill=exact,dtype=qs8
    - conv-depthwise-blocks-with-dilations/N=1,C=4127,H=1,W=3,dilations=2x2,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - 3 of conv-depthwise-blocks-with-inputs/N=1,C=1,inputs=NxCxHxW_Cx1xKxK_C,fill=exact,dtype=f16|qu8|qs8
    - conv-depthwise-blocks-with-inputs/N=4127,C=1,H=1,W=3,inputs=NxCxHxW_Cx1xKxK,fill=exact,memory=dense,threads=2,dtype=qu8,layout=nchw
    - 3 of conv-depthwise-blocks-with-inputs/inputs=NxCxHxW_Cx1xKxK,fill=exact,dtype=qs8
    - 4 of conv-depthwise-blocks-with-pads/C=1,W=3,dtype=qs8
    - 3 of conv-depthwise-blocks-with-pads/W=3,dtype=qs8,layout=nhwc
    - 2 of conv-depthwise-blocks-with-strides/C=1,H=1,W=3,dtype=qs8
    - 2 of conv-depthwise-blocks-with-strides/C=1,W=3,fill=exact,dtype=qs8
    - conv-depthwise-blocks-with-strides/N=1,C=4127,H=1,W=3,strides=2x2,fill=random,memory=dense,threads=2,dtype=qs8,layout=nhwc
    - 2 of conv-depthwise-channels/C=1,dtype=qs8
    - 2 of conv-depthwise-channels/C=1,memory=dense,fill=random
    - 28 of conv-depthwise-channels/C=3|8|11|12|15|17|23|24|25|32|33,layout=nhwc,memory=dense
    - conv-depthwise-deep/threads=19,clamp=null,lifecycle=once,fill=random,C=776,dtype=f16,layout=nhwc,memory=dense
    - 11 of conv-depthwise-equal-extents/dtype=qs8|f16|qu8,layout=nhwc
    - conv-depthwise-few-wide/threads=19,clamp=null,lifecycle=once,fill=random,strides=null,dtype=f16,layout=nhwc,memory=dense
    - 2 of conv-depthwise-long-axes/inputs=NxCxHxW_Cx1xKxK_C,dtype=qs8
    - 14 of conv-depthwise-past-blocks/dtype=qs8|qu8|f16,layout=nhwc
    - 2 of conv-depthwise-small-planes/W=1,dtype=qs8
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
    - 10 of conv-depthwise-windows/pads=0x1x2x0|1x1x1x1|null,memory=misaligned|negotiated,dtype=qs8
    - 8 of conv-depthwise-windows/strides=2x2|null,memory=dense,dtype=qs8
    - conv-empty/N=2,C=0,H=2,W=2,strides=2x1,dtype=qs8,layout=nhwc
    - 5 of conv-equal-extents/K=1,strides=null,layout=nhwc
    - 10 of conv-equal-extents/dtype=f16|qs8,layout=nhwc
    - 4 of conv-equal-extents/inputs=NxCxHxW_MxCxKxK|NxCxHxW_MxCxKxK_M,dtype=qu8,layout=nhwc
    - 5 of conv-extreme-codes/inputs=h2e8337519ced|h5ef800ee05d0|h9e3d2cf52106|h285fe7ad7ad0|h4602eb719166,layout=nhwc
    - 10 of conv-filter-tails/M=11|12|15|23|33,dtype=qs8
    - 2 of conv-full-sums/layout=nhwc
    - 2 of conv-groups/threads=32,memory=negotiated
    - conv-light-blocks/C=1,M=3,W=350,K=1,strides=null,threads=2,dtype=qu8,layout=nhwc,fill=exact
    - conv-light-blocks/C=1,M=24,W=170,K=1,strides=1x2,threads=2,dtype=f16,layout=nhwc,fill=random
    - 4 of conv-light-blocks/C=3,layout=nhwc
    - 5 of conv-long-axes/N=1,H=1,dtype=qs8
    - 5 of conv-long-axes/fill=random,dtype=qs8
    - 4 of conv-long-rows/C=2,layout=nhwc,memory=dense
    - 7 of conv-long-sums/dtype=qs8|qu8|f16,layout=nhwc
    - 6 of conv-memory/memory=dense|misaligned|negotiated,dtype=qs8
    - conv-misaligned/memory=misaligned,strides=2x1,dtype=qs8,layout=nhwc
    - 4 of conv-mixed-depthwise/inputs=shape:1xKxNxM+dtype:bf16_shape:Kx1x3x3+dtype:bf16_K|shape:1xKxNxM+dtype:qs8+axis:0_shape:Kx1x3x3+dtype:qs8+axis:0_K,memory=dense
    - 4 of conv-mixed-placements/inputs=shape:2xKx1xM+dtype:qs8+axis:0_shape:NxKx1x3+dtype:qs8+axis:0_N,memory=dense|misaligned|negotiated
    - 4 of conv-mixed-pointwise/inputs=shape:1xKx2xM+dtype:bf16_shape:NxKx1x1+dtype:bf16|shape:1xKx2xM+dtype:qs8+axis:0_shape:NxKx1x1+dtype:qs8+axis:0,memory=dense
    - conv-mixed-sizes/inputs=shape:2xKx1xM+dtype:qs8+axis:0_shape:NxKx1x3+dtype:qs8+axis:0_N,M=131,N=3,K=33,layout=nhwc
    - 2 of conv-mixes-to-f16/memory=dense,layout=nhwc
    - 4 of conv-mixes-to-f32/inputs=shape:2xKx1xM+dtype:qs8+axis:0_shape:NxKx1x3+dtype:qs4+axis:0_N|shape:2xKx1xM+dtype:qs8+axis:0_shape:NxKx1x3+dtype:qs8+axis:0_N,M=1
    - 3 of conv-narrow-results/inputs=shape:2xKx1xM+dtype:qs8_shape:NxKx1x3+dtype:qs4+axis:0_N,memory=dense
    - 2 of conv-odd-scales/inputs=h85a17679feaf|h405bbe7acd18,M=1
    - 2 of conv-one-axis/W=7,threads=1
    - 10 of conv-one-axis/dtype=qu8|f16,layout=nhwc,memory=dense
    - 2 of conv-open-clamps/G=1,C=1,dtype=qs8
    - 4 of conv-open-clamps/dtype=qs8,layout=nhwc
    - 2 of conv-output-placement/dtype=qu8,threads=3
    - conv-past-blocks/N=2,C=3,M=2,H=287,W=3,memory=dense,fill=offset,threads=2,inputs=NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,K=3,strides=2x2,pads=1x1x1x1,clamp=-9x20,dilations=2x2,dtype=qu8,layout=nhwc
    - 11 of conv-past-blocks/dtype=qs8,layout=nhwc
    - 10 of conv-patches-into-f32/layout=nhwc
    - 6 of conv-pointwise/memory=misaligned|negotiated,dtype=qs8,layout=nhwc
    - 2 of conv-quantized/C=1|16,layout=nhwc,memory=dense
    - 4 of conv-region-scales/G=1,dtype=qs8,layout=nhwc
    - 3 of conv-region-scales/G=1,layout=nhwc,fill=random
    - 2 of conv-region-scales/M=1,dtype=qs8,layout=nhwc
    - 2 of conv-regions/region=start:-1x-2x2x-3+shape:9x5x99x11,dtype=qs8
    - 3 of conv-replay/dtype=f16|qu8|qs8,memory=dense
    - 14 of conv-threads/dtype=f16|qs8|qu8,layout=nhwc,memory=dense
    - 4 of conv-three-axes/dilations=2x1x1,memory=misaligned
    - 8 of conv-three-axes/memory=dense|negotiated,layout=nhwc
    - 4 of conv-units/H=1,W=1,strides=2x1,dtype=qs8
    - 2 of conv-units/W=1,strides=null,dtype=f16,fill=exact
    - 10 of conv-units/dtype=f16|qs8|qu8,layout=nhwc,memory=dense
    - 7 of conv-values/dtype=qs8,layout=nhwc
    - 8 of conv-whole-tiles/K=2|3,dtype=f16
    - 16 of conv-whole-tiles/dtype=qs8
    - 2 of conv-whole-tiles/inputs=NxCxHxW_MxCxKxK,K=1,strides=null
    - 2 of conv-whole-tiles/inputs=NxCxHxW_MxCxKxK,K=2,strides=2x2
    - conv-whole-tiles/inputs=NxCxHxW_MxCxKxK_M,K=1,strides=null,pads=2x2x2x2,dtype=f16
    - 4 of conv-whole-tiles/inputs=NxCxHxW_MxCxKxK_M,dtype=qu8
    - 7 of conv-whole-tiles/inputs=NxCxHxW_MxCxKxK_M|NxCxHxW_shape:MxCxKxK+dtype:qs8+axis:0_M,pads=1x1x1x1,dtype=f16
    - conv-wide-windows/KH=4,KW=31,strides=5x8,dilations=null,pads=null,G=1,C=1,M=1,fill=random,dtype=qs8,layout=nhwc,threads=3,memory=dense
    - 2 of conv-windows/W=18,strides=2x2,dtype=qs8
    - 3 of convtranspose-all-tiles/threads=2|3,memory=dense,dtype=qs8
    - 6 of convtranspose-auto-pad/H=4,memory=dense
    - 2 of convtranspose-auto-pad/KH=1,W=5
    - 4 of convtranspose-block-scales/inputs=h3adfa971a9b7|hc5355c66f394,N=6
    - 8 of convtranspose-blocks-with-K/M=1,dtype=qs8
    - 5 of convtranspose-blocks-with-K/fill=exact,dtype=qs8
    - 2 of convtranspose-blocks-with-clamp/C=4127,dtype=qs8
    - 4 of convtranspose-blocks-with-clamp/N=1,dtype=qs8,layout=nhwc
    - 4 of convtranspose-blocks-with-dilations/N=1,dtype=qs8,layout=nhwc
    - 4 of convtranspose-blocks-with-dilations/W=3,fill=exact,dtype=qs8
    - 5 of convtranspose-blocks-with-inputs/N=1,M=1,W=3,dtype=qs8,layout=nchw
    - 5 of convtranspose-blocks-with-inputs/W=3,inputs=NxCxHxW_CxMxKxK,dtype=qs8
    - 3 of convtranspose-blocks-with-inputs/W=3,inputs=NxCxHxW_CxMxKxK_M,fill=exact,dtype=qs8
    - 6 of convtranspose-blocks-with-strides/M=1,W=3,dtype=qs8
    - 5 of convtranspose-blocks-with-strides/fill=exact,dtype=qs8
    - 6 of convtranspose-blocks/dtype=qs8,layout=nhwc
    - 8 of convtranspose-centred/inputs=h3e916d65a143|had22f068f089|hb9fb1868408c|hc478a50dad5c,memory=dense
    - 8 of convtranspose-channel-tails/dtype=qs8,memory=dense
    - 6 of convtranspose-depthwise-blocks-with-K/C=1,dtype=qs8
    - 2 of convtranspose-depthwise-blocks-with-clamp/N=1,C=1,dtype=qs8,layout=nchw
    - 2 of convtranspose-depthwise-blocks-with-dilations/C=1,W=3,fill=exact,dtype=qs8
    - convtranspose-depthwise-blocks-with-dilations/N=1,C=1,H=1,W=4127,dilations=2x2,fill=random,memory=dense,threads=2,dtype=qs8,layout=nchw
    - 5 of convtranspose-depthwise-blocks-with-inputs/C=1,W=3,dtype=qs8
    - 2 of convtranspose-depthwise-blocks-with-inputs/inputs=NxCxHxW_Cx1xKxK_C,dtype=qs8,layout=nhwc
    - 4 of convtranspose-depthwise-blocks-with-strides/C=1,W=3,dtype=qs8
    - 3 of convtranspose-depthwise-blocks-with-strides/C=1,fill=exact,dtype=qs8
    - 2 of convtranspose-depthwise-long-axes/C=1,threads=1,dtype=qs8
    - convtranspose-depthwise-long-axes/N=1,C=1,H=65567,W=1,fill=random,memory=dense,threads=3,inputs=NxCxHxW_Cx1xKxK,K=1,strides=null,pads=null,clamp=null,dilations=2x2,dtype=qs8,layout=nhwc
    - 2 of convtranspose-depthwise-windows/W=4,K=5
    - convtranspose-empty/N=2,C=0,H=2,W=2,strides=1x2,dtype=qs8,layout=nhwc
    - 7 of convtranspose-equal-extents/K=3,dtype=qs8|f16,layout=nhwc
    - convtranspose-equal-extents/fill=random,threads=2,memory=dense,inputs=NxCxHxW_CxMxKxK_M,K=1,strides=null,pads=null,clamp=-9x20,dilations=null,dtype=f16,layout=nhwc
    - 5 of convtranspose-extreme-codes/inputs=h0303bc0b955a|h2f257312f79e|h60d495f227cc|h908a930f8414|hd4db5145a439,layout=nhwc
    - convtranspose-filter-tails/M=5,K=1,C=4,W=13,clamp=0x6,dtype=qs8,layout=nhwc,threads=3,memory=dense,fill=random
    - 2 of convtranspose-full-sums/layout=nhwc
    - 4 of convtranspose-groups/C=5,dtype=qu8,layout=nhwc,fill=random
    - 2 of convtranspose-groups/strides=null,memory=misaligned|negotiated,dtype=qs8,fill=random
    - 2 of convtranspose-light-blocks/dtype=qs8,layout=nhwc
    - 7 of convtranspose-long-axes/H=1,W=1,clamp=null,dtype=qs8|qu8
    - 3 of convtranspose-long-axes/N=1,H=1,W=1,K=1,dilations=null
    - 4 of convtranspose-long-axes/N=1,inputs=NxCxHxW_CxMxKxK_M,layout=nhwc
    - 2 of convtranspose-memory/memory=dense,dtype=qu8
    - 4 of convtranspose-memory/memory=misaligned,layout=nhwc
    - convtranspose-misaligned/memory=misaligned,strides=1x2,dtype=qs8,layout=nhwc
    - 2 of convtranspose-mixed-placements/inputs=shape:2xKx1xM+dtype:qs8+axis:0_shape:KxNx1x3+dtype:qs8+axis:1_N,memory=dense|negotiated
    - 2 of convtranspose-mixed-pointwise/inputs=shape:1xKx2xM+dtype:bf16_shape:KxNx1x1+dtype:bf16,M=1
    - 2 of convtranspose-mixed-sizes/inputs=shape:2xKx1xM+dtype:qs8+axis:0_shape:KxNx1x3+dtype:qs8+axis:1_N,layout=nhwc
    - 4 of convtranspose-mixes-to-bf16/K=71,memory=dense
    - 2 of convtranspose-mixes-to-bf16/M=1,N=5,fill=random
    - 4 of convtranspose-mixes-to-f16/inputs=shape:2xKx1xM+dtype:qs8+axis:0_shape:KxNx1x3+dtype:qs4+axis:1_N,M=1
    - 2 of convtranspose-mixes-to-f32/inputs=shape:2xKx1xM+dtype:qs8+axis:0_shape:KxNx1x3+dtype:qs8+axis:1_N,M=19
    - convtranspose-mixes-to-f32/inputs=shape:2xKx1xM+dtype:qu8_shape:KxNx1x3+dtype:qs8+axis:1_N,M=1,N=5,K=71,threads=1,memory=dense,layout=nchw,fill=random
    - 6 of convtranspose-narrow-results/inputs=shape:2xKx1xM+dtype:qs8_shape:KxNx1x3+dtype:qs4+axis:1_N,output=dtype:f4e2m1|dtype:f8e5m2|dtype:qs4|dtype:qs8|dtype:qs16|dtype:qu4
    - 4 of convtranspose-odd-scales/inputs=h2837dd6b79c8|h564559be8aac
    - convtranspose-one-axis/K=2,W=33,C=1,M=1,strides=2,dilations=null,pads=null,dtype=f16,layout=nchw,threads=1,memory=dense,fill=random
    - 2 of convtranspose-one-axis/pads=23x0,memory=dense,fill=random
    - 4 of convtranspose-open-clamps/clamp=-infx0.5,G=1,dtype=qs8
    - convtranspose-output-padding/output_padding=1x0,strides=2x3,dilations=1x3,pads=null,K=3,W=4,lifecycle=reconfigure,dtype=qu8,layout=nhwc,threads=19,memory=dense,fill=random
    - 2 of convtranspose-output-placement/dtype=qs8,memory=dense
    - 8 of convtranspose-output-shape/dtype=f16|qs8,memory=dense
    - 8 of convtranspose-past-blocks/H=2,dtype=qs8,layout=nhwc
    - convtranspose-past-blocks/N=2,C=3,M=2,H=2,W=287,memory=dense,fill=offset,threads=3,inputs=NxCxHxW_CxMxKxK_M,K=3,strides=2x2,pads=null,clamp=-9x20,dilations=null,dtype=f16,layout=nhwc
    - 13 of convtranspose-past-blocks/N=2,W=3,K=3,layout=nhwc
    - 2 of convtranspose-pointwise/W=12,M=1
    - convtranspose-pointwise/W=16,M=4,C=3,N=2,strides=null,clamp=0x6,memory=far,dtype=qs8,layout=nhwc,threads=1,fill=exact
    - 16 of convtranspose-pointwise/memory=dense|misaligned|negotiated,dtype=qs8,layout=nhwc
    - 4 of convtranspose-quantized/C=1|2|5,layout=nhwc,memory=dense
    - 4 of convtranspose-region-scales/C=2,layout=nhwc,fill=random
    - 4 of convtranspose-region-scales/M=19,dtype=qs8,layout=nhwc
    - 2 of convtranspose-regions/region=start:-1x-2x2x-3+shape:9x5x99x11,memory=dense
    - 2 of convtranspose-replay/layout=nhwc,memory=dense
    - 4 of convtranspose-threads/H=1|33,threads=18
    - 2 of convtranspose-three-axes/dilations=null,memory=dense
    - 4 of convtranspose-units/dtype=qs8,layout=nhwc,memory=dense
    - 5 of convtranspose-values/dtype=qs8,layout=nhwc
    - 3 of convtranspose-whole-tiles/K=1|3,pads=null,dtype=qs8
    - 6 of convtranspose-whole-tiles/K=2|3|5,strides=2x2,dtype=f16
    - 4 of convtranspose-whole-tiles/K=3,dtype=f16
    - 2 of convtranspose-whole-tiles/K=3,strides=2x2,pads=2x2x2x2
    - 2 of convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK,K=1,pads=null
    - 4 of convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK,dtype=qu8
    - convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK_M,K=1,strides=2x2,pads=null,dtype=qu8
    - 6 of convtranspose-whole-tiles/inputs=NxCxHxW_CxMxKxK_M|NxCxHxW_shape:CxMxKxK+dtype:qs8+axis:1_M,strides=null,dtype=qs8
    - convtranspose-whole-tiles/inputs=NxCxHxW_shape:CxMxKxK+dtype:qs8+axis:1_M,K=5,strides=2x2,pads=1x1x1x1,dtype=qs8
    - 2 of convtranspose-wide-windows/KH=1|4,dtype=qs8,threads=3
    - 2 of convtranspose-windows/KH=1,KW=1,W=2
    - 2 of convtranspose-zero-points/dtype=qs8,memory=dense
    - 8 of deconv-negative-pads/G=1,dtype=qs8,layout=nhwc
    - 2 of deconv-negative-pads/output_shape=11x5.W+2,C=2,dtype=qs8,fill=random
    - 2 of depthwise-dilated/dtype=qs8,layout=nhwc
    - 3 of gemm-all-tiles/inputs=MxK_shape:KxN+dtype:qs8+axis:1_N,dtype=qu8
    - 3 of gemm-blocks-with-inputs/inputs=MxK_shape:KxN+dtype:qs8+axis:1_N,fill=random,dtype=qu8
    - 3 of gemm-centred/inputs=hfeb843cc37bc,fill=random
    - 11 of gemm-column-scales/dtype=qu8,fill=random
    - gemm-equal-extents/fill=random,threads=2,memory=dense,inputs=MxK_shape:KxN+dtype:qs8+axis:1_N,alpha=null,beta=3,clamp=null,dtype=qu8
    - gemm-extreme-codes/inputs=shape:MxK+dtype:qu8_shape:NxK+dtype:qs8+axis:0+fill:wide_N
    - 2 of gemm-full-sums
    - 2 of gemm-mixes-to-f32/inputs=shape:MxK+dtype:qu8_shape:NxK+dtype:qs8+axis:0_N,fill=random
    - 5 of gemm-past-blocks/inputs=MxK_shape:KxN+dtype:qs8+axis:1_N,dtype=qu8
    - 3 of gemm-quantized/N=17,fill=random|offset
    - 5 of gemm-region-scales/dtype=qu8,fill=random
    - 2 of gemm-transposed-scales/M=3,dtype=qu8,fill=random
    - int8-pair-sum-saturates
    - 2 of int8-pair-sum-saturates-conv
    - 5 of matmul-all-tiles/fill=negative|offset|random|special,inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8
    - 3 of matmul-blocks-with-inputs/inputs=MxK_shape:KxN+dtype:qs8+axis:1,fill=random,dtype=qu8
    - 3 of matmul-centred/inputs=hfeb843cc37bc,fill=random
    - 7 of matmul-column-scales/M=9,dtype=qu8,fill=random
    - 5 of matmul-column-scales/N=261,dtype=qu8,fill=random
    - matmul-equal-extents/fill=random,threads=2,memory=dense,inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,layout=nchw
    - matmul-extreme-codes/inputs=shape:MxK+dtype:qu8_shape:KxN+dtype:qs8+axis:1+fill:wide
    - 2 of matmul-full-sums
    - matmul-mixes-to-f32/inputs=shape:MxK+dtype:qu8_shape:KxN+dtype:qs8+axis:1,M=19,N=35,K=71,threads=1,memory=dense,fill=random
    - matmul-past-blocks/M=3,K=5,N=4127,memory=dense,fill=negative,threads=3,inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,layout=nchw
    - 4 of matmul-past-blocks/fill=offset|special|wide,inputs=MxK_shape:KxN+dtype:qs8+axis:1
    - 3 of matmul-quantized/inputs=MxK_shape:KxN+dtype:qs8+axis:1,dtype=qu8,output=null
    - matmul-quantized/inputs=MxK_shape:KxN+dtype:qs8+fill:wide,K=40,M=1,N=1,fill=random,dtype=qu8,output=dtype:qu8,threads=19,memory=padded
    - onednn-pair-sums-saturate

- backend: onednn
  reason: 'onednn-int8-gemm-far-rows: Without VNNI, a signed 8-bit product runs out of memory
    if its rows lie far apart. It says so, and gives no wrong result.'
  flaky: true
  recorded:
    crash:
    - 4 of gemm-far/dtype=qs8
    - 2 of gemm-memory/memory=far,dtype=qs8
    - gemm-mixed-placements/inputs=shape:MxK+dtype:qs8+axis:0_shape:NxK+dtype:qs8+axis:0_N,memory=far,lifecycle=reconfigure,schedule=threads,threads=3,M=9,alpha=2,beta=0.5,clamp=null
    - 2 of gemm-transposed-a/memory=far,dtype=qs8
    - 2 of gemm-transposed-both/memory=far,dtype=qs8
    - 2 of matmul-memory/memory=far,dtype=qs8
    - 3 of matmul-mixed-placements/inputs=shape:MxK+dtype:bf16_shape:KxN+dtype:bf16|shape:MxK+dtype:qs8+axis:0_shape:KxN+dtype:qs8+axis:1,memory=far
    - 2 of onednn-int8-gemm-far-rows

- backend: onednn
  reason: 'onednn-reorder-negative-zero: The general reorder turns -0 into 0, in a concatenation
    too. No rule for the sign of zero is documented.'
  recorded:
    mismatch:
    - cast-more-pairs/dtype=f16,output=dtype:f32,C=1,W=1,fill=special,layout=nchw,threads=1,memory=padded
    - cast-ties-f16/threads=1
    - 3 of cast-types/fill=special,dtype=f32|s32|qu8,layout=nhwc
    - 2 of cast-types/output=dtype:f16|dtype:f32,fill=special,dtype=f16
    - 3 of cast-types/output=dtype:s32,fill=special
    - 12 of cast-values/fill=special,dtype=f32|s32|f16|qu8
    - concat-all-tiles/C=95,H=17,W=19,fill=special,threads=2,memory=dense,inputs=NxCxHxW_NxCxHxW,axis=2,dtype=f16,layout=nchw
    - 2 of concat-bf16/C=3,fill=special
    - 4 of concat-values/fill=special,dtype=f16
    - onednn-reorder-negative-zero
    - transpose-all-tiles/C=19,H=95,W=19,fill=special,threads=3,memory=padded,perm=null,dtype=f16,layout=nchw
    - transpose-bf16/C=3,W=5,fill=special,lifecycle=reconfigure,perm=0x1x3x2,layout=nchw,threads=19,memory=padded
    - 3 of transpose-values/fill=special,dtype=f16

- backend: onednn
  reason: 'onednn-log-of-denormal: Log of any denormal is about -88. No rule for denormals is
    documented.'
  recorded:
    mismatch:
    - 5 of log-all-tiles/fill=special
    - 2 of log-bf16/fill=special,threads=1|19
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
    - ggml-lowest-for-infinity
    - 2 of globalmaxpool-corners/dtype=f32
    - 4 of globalmaxpool-empty/N=2,C=2,dtype=f32
    - 2 of maxpool-corners/dtype=f32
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
  reason: 'onednn-groupnorm-overread: Group normalization of a tensor with two axes reads past
    the end of its input.'
  recorded:
    overrun:
    - onednn-groupnorm-overread
