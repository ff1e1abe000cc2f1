# The smallest case for each finding of oneDNN 3.13 in docs/libraries.md.
- name: onednn-deconv-strided-output
  about: >-
    The reference deconvolution sizes its scratchpad for a dense output, then uses the real
    strides.
  tags: [library]
  op: ConvTranspose
  inputs: [[1, 1, 1, 1], [1, 1, 2, 2], [1]]
  memory: padded

- name: onednn-layernorm-strided-output
  about: Layer normalization takes rows with gaps for dense ones.
  tags: [library]
  op: LayerNormalization
  inputs: [[2, 1], [1]]
  memory: sliced

- name: onednn-rank-six
  about: The reference element-wise kernel accepts six axes, and addresses five.
  tags: [library]
  op: Relu
  inputs: [[1, 1, 1, 1, 2, 2]]
  memory: {left: 0, right: 1, top: 0, bottom: 0}

- name: onednn-pair-sums-saturate
  about: Without VNNI, pairs of 8-bit products are added in 16 bits, and saturate.
  tags: [library]
  op: MatMul
  inputs:
    - {shape: [4, 4], fill: {min: 250, max: 255}, dtype: qu8, scale: 1, zero_point: 0}
    - {shape: [4, 16], fill: {min: 120, max: 127}, dtype: qs8, scale: 1, zero_point: 0}
  output: {dtype: qu8, scale: 512, zero_point: 0}

- name: onednn-int8-pool-underread
  about: With AVX2, an 8-bit maximum pool reads before the start of its input.
  tags: [library]
  op: MaxPool
  inputs: [[1, 11, 1, 3]]
  kernel_shape: [1, 1]
  dtype: qu8
  layout: nhwc

- name: onednn-int8-gemm-far-rows
  about: Without VNNI, a signed 8-bit product runs out of memory if its rows lie far apart.
  tags: [library]
  op: MatMul
  inputs: [[30, 2], [2, 2]]
  dtype: qs8
  memory: far

- name: onednn-log-of-denormal
  about: Log of any denormal is about -88.
  tags: [library]
  op: Log
  inputs: [{shape: [1], data: [1.0e-42]}]

- name: onednn-lrn-tiny-base
  about: LRN with the default beta gives infinity for a tiny base, whose power is finite.
  tags: [library]
  op: LRN
  inputs: [{shape: [1, 1, 1, 1], data: [1.0e-20]}]
  size: 1
  bias: 1.0e-35

- name: onednn-lowest-for-infinity
  about: A maximum starts from the lowest number, not from -infinity, and a minimum likewise.
  tags: [library]
  op: ReduceMax
  inputs: [{shape: [2], data: [-.inf, -.inf]}]

- name: onednn-int8-strided-conv-overread
  about: With AVX2, a strided 8-bit convolution of 1x1 reads past the end of its input.
  tags: [library]
  op: Conv
  inputs: [[1, 1, 2], [1, 1, 1]]
  strides: [2]
  dtype: qs8
  layout: nhwc
  fill: exact

- name: onednn-int8-column-strided-output
  about: On one thread, a scaled 8-bit product of one column takes its output for dense.
  tags: [library]
  op: MatMul
  inputs: [{shape: [2, 1], dtype: qs8}, [1, 1]]
  output: {dtype: f32, memory: sliced}

- name: onednn-int4-odd-rows
  about: Rows of an odd number of 4-bit weights are read as if they were not padded to bytes.
  tags: [library]
  op: MatMul
  inputs: [[1, 2], {shape: [2, 3], dtype: qs4}]

- name: onednn-int4-zero-points-use-avx512
  about: The AVX2 product of 4-bit weights with zero points for blocks has an AVX-512 instruction.
  tags: [library]
  op: MatMul
  inputs: [[1, 32], {shape: [32, 4], dtype: qu4, axis: 0, block_size: 16}]
  fill: exact

- name: onednn-reorder-channel-zero-points
  about: A reorder accepts a zero point for each channel, and uses the first for all.
  tags: [library]
  op: DequantizeLinear
  inputs: [{shape: [2, 2], dtype: qs8, axis: 0, scale: [1, 1], zero_point: [1, 5]}]

- name: onednn-reorder-negative-zero
  about: The general reorder turns -0 into 0.
  tags: [library]
  op: Cast
  inputs: [{dtype: f16, data: [[-0.0], [1]], memory: sliced}]
  output: {dtype: f32}

- name: onednn-deconv-empty-batch
  about: An 8-bit deconvolution of no images divides by zero.
  tags: [library]
  op: ConvTranspose
  inputs: [{shape: [0, 1, 2], dtype: qs8, zero_point: 1}, [1, 1, 1]]
  strides: [2]
  layout: nhwc

- name: onednn-deconv-strided-batch
  about: A deconvolution takes the images of its input for adjacent.
  tags: [library]
  op: ConvTranspose
  inputs: [{shape: [2, 1, 2], memory: far}, [1, 4, 1]]
  strides: [2]
  layout: nhwc

- name: onednn-groupnorm-overread
  about: Group normalization of a tensor with two axes reads past the end of its input.
  tags: [library]
  op: GroupNormalization
  inputs: [[1, 2], [2], [2]]
  num_groups: 1
  fill: random

# These show only with its AVX-512 kernels.
- name: onednn-int8-conv-of-one-channel
  about: An 8-bit convolution of one channel takes an NCHW output for NHWC.
  tags: [library]
  op: Conv
  inputs: [[1, 1, 2], [2, 1, 1]]
  dtype: qs8
  fill: exact

- name: onednn-int8-deconv-gaps
  about: Where no tap reaches, a strided 8-bit deconvolution gives what its scratchpad held.
  tags: [library]
  op: ConvTranspose
  inputs: [[1, 1, 2, 1], [1, 1, 1, 1]]
  strides: [2, 2]
  dtype: qs8
  layout: nhwc
  fill: exact

- name: onednn-deconv-deep-overrun
  about: A strided NHWC deconvolution of very many channels goes past the end of its output.
  tags: [library]
  op: ConvTranspose
  inputs: [[1, 65537, 1, 1], [65537, 1, 2, 3]]
  strides: [1, 2]
  pads: [0, 0, 0, 1]
  layout: nhwc

- name: onednn-bf16-conv-odd-channels
  about: With an odd number of bf16 channels, an infinity makes the pixel before it NaN.
  tags: [library]
  op: Conv
  inputs:
    - {shape: [1, 3, 4], data: [1, .inf, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]}
    - {shape: [1, 3, 1], data: [1, 1, 1]}
  pads: [0, 1]
  dtype: bf16
  layout: nhwc
  fill: random

- name: onednn-gelu-of-infinity
  about: Gelu of infinity is NaN.
  tags: [library]
  op: Gelu
  inputs: [{data: [.inf]}]
  fill: random
