# The findings in ggml that docs/libraries.md lists.

- backend: ggml
  reason: 'ggml-permute-cuts-strides: ggml_permute keeps extents and strides in 32 bits.'
  link: https://github.com/ggml-org/llama.cpp/pull/29227
  recorded:
    overrun:
    - 6 of cast-far/layout=nhwc
    - 2 of cast-memory/memory=far,dtype=qu8|f16
    - cast-ranks/inputs=3x5x9,memory=far,dtype=qs8,layout=nhwc,threads=19,fill=random
    - 3 of concat-axis-0/memory=far,dtype=qu8|s32|f32
    - 3 of concat-axis-1/memory=far,dtype=qu8|s32|f32
    - 3 of concat-axis-2/memory=far,dtype=qu8|s32|f32
    - 3 of concat-axis-3/memory=far,dtype=qu8|s32|f32
    - 8 of concat-far/layout=nhwc
    - 2 of concat-memory/memory=far,layout=nhwc
    - expand-quick-memory/memory=far,layout=nhwc
    - 2 of ggml-permute-cuts-strides
    - instancenormalization-ranks/inputs=1xCx2x1x3x5_C_C,C=1,memory=far,dtype=f16,layout=nhwc,threads=1,fill=random
    - 7 of reshape-far/layout=nhwc
    - 2 of reshape-memory/memory=far,dtype=f32|s32
    - reshape-shapes/shape=1x-1x1,memory=far,dtype=f32,layout=nhwc,threads=19,fill=random
    - 6 of resize-far/layout=nhwc
    - 3 of resize-memory/memory=far,W=5
    - 2 of resize-ranks/coordinate_transformation_mode=align_corners|asymmetric,memory=far
    - 8 of transpose-far/C=2
    - 9 of transpose-far/dtype=f16|f32|s32
    - 5 of transpose-far/perm=0x3x1x2
    - 4 of transpose-memory/memory=far,dtype=f16|qu8|qs8|s32
    - 2 of transpose-ranks/memory=far,dtype=qu8|f16

- backend: ggml
  reason: 'ggml-deconv-batch: A transposed convolution computes only its first image.'
  link: https://github.com/ggml-org/ggml/issues/1448
  recorded:
    mismatch:
    - 14 of convtranspose-bf16
    - 13 of convtranspose-block-axes
    - 72 of convtranspose-block-scales
    - 31 of convtranspose-block-sizes
    - 6 of convtranspose-blocks-with-K/N=4127,dtype=f32|qs8|qu8
    - 6 of convtranspose-blocks-with-clamp/N=4127,dtype=f32|qs8|qu8
    - 8 of convtranspose-blocks-with-dilations/N=4127
    - 6 of convtranspose-blocks-with-inputs/C=1,M=1,H=1,W=3,dtype=f16|f32
    - 5 of convtranspose-blocks-with-inputs/C=1,M=1,H=1,W=3,inputs=NxCxHxW_CxMxKxK_M|NxCxHxW_shape:CxMxKxK+dtype:qs8+axis:1_M,fill=random
    - 4 of convtranspose-blocks-with-inputs/N=4127,inputs=NxCxHxW_CxMxKxK|NxCxHxW_CxMxKxK_M,fill=exact
    - 6 of convtranspose-blocks-with-strides/N=4127,dtype=f32|qs8|qu8
    - 108 of convtranspose-borders
    - 6 of convtranspose-depthwise-blocks-with-K/N=4127,dtype=f32|qs8|qu8
    - 6 of convtranspose-depthwise-blocks-with-clamp/N=4127,dtype=f32|qs8|qu8
    - 8 of convtranspose-depthwise-blocks-with-dilations/N=4127
    - 5 of convtranspose-depthwise-blocks-with-inputs/C=1,H=1,W=3,fill=exact
    - 5 of convtranspose-depthwise-blocks-with-inputs/N=4127,dtype=f16|f32
    - 6 of convtranspose-depthwise-blocks-with-strides/N=4127,dtype=f32|qs8|qu8
    - 32 of convtranspose-depthwise-equal-extents
    - 6 of convtranspose-depthwise-long-axes/N=65567
    - 36 of convtranspose-depthwise-past-blocks
    - 36 of convtranspose-depthwise-scales
    - 30 of convtranspose-depthwise-volumes
    - 108 of convtranspose-depthwise-windows/N=2
    - 33 of convtranspose-equal-extents/dtype=qs8|qu8|f32
    - 30 of convtranspose-equal-extents/inputs=NxCxHxW_CxMxKxK_M|NxCxHxW_shape:CxMxKxK+dtype:qs8+axis:1_M
    - 19 of convtranspose-equal-extents/pads=1x1x1x1
    - 18 of convtranspose-extreme-codes/layout=nchw
    - 12 of convtranspose-far/N=2
    - 42 of convtranspose-filter-scales
    - 50 of convtranspose-groups/N=2
    - 14 of convtranspose-integers
    - 30 of convtranspose-lifecycles/dtype=qu8|f16|f32
    - 21 of convtranspose-lifecycles/layout=nchw
    - 29 of convtranspose-lifecycles/lifecycle=reconfigure|rerun|retune
    - 20 of convtranspose-lifecycles/strides=null
    - 32 of convtranspose-lone-borders
    - 6 of convtranspose-long-axes/N=65567
    - 6 of convtranspose-many-threads
    - 28 of convtranspose-memory/N=2
    - 36 of convtranspose-mixed-placements
    - 17 of convtranspose-mixed-sizes
    - 14 of convtranspose-mixed-specials
    - 18 of convtranspose-mixes-to-bf16
    - 18 of convtranspose-mixes-to-f16
    - 52 of convtranspose-mixes-to-f32
    - 28 of convtranspose-mixes-to-s32
    - 27 of convtranspose-narrow-results
    - 12 of convtranspose-no-borders
    - 20 of convtranspose-odd-scales
    - 48 of convtranspose-one-axis
    - 60 of convtranspose-output-padding
    - 34 of convtranspose-output-placement
    - 33 of convtranspose-packed-rows
    - 76 of convtranspose-past-blocks
    - 112 of convtranspose-pointwise/N=2
    - 6 of convtranspose-region-scales/G=19,dtype=qu8
    - 8 of convtranspose-region-scales/M=19,dtype=qs8
    - 14 of convtranspose-region-scales/layout=nchw
    - 20 of convtranspose-regions/dtype=f32|f16
    - 12 of convtranspose-regions/memory=dense
    - 4 of convtranspose-regions/region=start:-1x-2x2x-3+shape:9x5x99x11,strides=1x2
    - 24 of convtranspose-regions/region=start:0x0x0x0+shape:1x1x1x1|start:0x1x1x2+shape:1x3x2x9|start:1x2x-1x5+shape:4x99x3x99
    - 8 of convtranspose-replay/N=3
    - 3 of convtranspose-steps-chains/then=op:Add+inputs:Nx1x1_op:Relu
    - 5 of convtranspose-steps-mixes/then=op:Add+inputs:Nx1x1_op:Relu
    - convtranspose-steps-short-sums/then=op:Add+inputs:Nx1x1_op:Relu,K=1
    - 6 of convtranspose-steps-whole-tiles/M=8|48
    - 6 of convtranspose-steps-whole-tiles/N=16|64
    - 56 of convtranspose-threads/N=3
    - 26 of convtranspose-three-axes/C=3
    - 16 of convtranspose-units/N=2,H=1
    - 22 of convtranspose-units/N=2,dtype=f16|qu8|qs8
    - 8 of convtranspose-units/N=2,memory=dense
    - 20 of convtranspose-zero-points
    - 24 of deconv-batch/C=1,M=1
    - 48 of deconv-batch/layout=nchw
    - 2 of ggml-deconv-batch

- backend: ggml
  reason: 'ggml-wrap-wide-pads: A circular pad that is longer than its axis reads before the
    input.'
  recorded:
    mismatch:
    - ggml-wrap-wide-pads/fill=exact
    - onnxruntime-wide-pads-unwritten/fill=exact
    - 3 of pad-modes/mode=wrap,B=9,fill=exact
    - pad-periods/mode=wrap,A=7
    - 2 of pad-wide-pads/mode=wrap,dtype=qu8|s32
    overrun:
    - ggml-wrap-wide-pads/fill=random
    - onnxruntime-wide-pads-unwritten/fill=random
    - 2 of pad-modes/B=9,W=18,dtype=f16|f32
    - 3 of pad-periods/mode=wrap,A=6|8|9
    - 2 of pad-wide-pads/mode=wrap,memory=dense|padded

- backend: ggml
  reason: 'ggml-lowest-for-infinity: A maximum pool starts from the lowest number, not from
    -infinity.'
  recorded:
    mismatch:
    - ggml-lowest-for-infinity
    - 3 of maxpool-bf16/fill=special
    - 2 of maxpool-usual-specials/K=2,layout=nchw

- backend: ggml
  reason: 'ggml-attention-first-score-infinite: Flash attention gives NaN if the first key''s
    score is -infinity. No rule for infinities is documented.'
  recorded:
    mismatch:
    - attention-quick-values/dtype=f16,fill=special,is_causal=null,W=71,layout=nchw
    - 2 of attention-special-operands/inputs=NxG.CxHxW_shape:NxCxLxW+fill:special_NxCxLxV
    - ggml-attention-first-score-infinite

# Only a build that repacks has this.
- backend: ggml
  reason: 'ggml-repacked-strided-rows: A product with repacked weights takes each four rows of its
    input for dense.'
  flaky: true
  recorded:
    mismatch:
    - four-bit-blocks/M=5,N=8,memory=padded,fill=exact
    - four-bit-blocks/M=5,N=8,memory=padded,fill=random
    - 2 of ggml-repacked-strided-rows
