# The smallest case for each finding of oneDNN 2.6 in docs/libraries.md.
- name: onednn-deconv-strided-output
  about: >-
    The reference deconvolution sizes its scratchpad for a dense output, then uses the real
    strides.
  tags: [library]
  op: ConvTranspose
  inputs: [[1, 1, 1, 1], [1, 1, 2, 2], [1]]
  memory: padded

- name: onednn-reorder-strided-output
  about: A reorder loses its zero point if the output has gaps.
  tags: [library]
  op: QuantizeLinear
  inputs: [[2, 2]]
  output: {memory: sliced}

- name: onednn-layernorm-strided-output
  about: Layer normalization takes rows with gaps for dense ones.
  tags: [library]
  op: LayerNormalization
  inputs: [[2, 1], [1]]
  memory: sliced

- name: onednn-resize-far-output
  about: Resampling writes astray once a stride passes 2^32 elements.
  tags: [library]
  op: Resize
  inputs: [[1, 1, 1, 2]]
  scales: [1, 1, 2, 1.5]
  mode: linear
  memory: far

- name: onednn-rank-six
  about: The reference element-wise kernel accepts six axes, and addresses five.
  tags: [library]
  op: Relu
  inputs: [[1, 1, 1, 1, 2, 2]]
  memory: {left: 0, right: 1, top: 0, bottom: 0}

- name: onednn-empty-batch
  about: A product with an empty output divides by zero.
  tags: [library]
  op: Gemm
  inputs: [[0, 1], [1, 1], [1]]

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
  about: >-
    Without VNNI, a signed 8-bit product with a zero point writes nothing if its rows lie far
    apart.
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

- name: onednn-post-op-strided-operand
  about: A product's binary post-op takes an operand for dense if it is broadcast within each batch.
  tags: [library]
  op: MatMul
  inputs: [[2, 1, 2, 1], [2, 1, 1, 2]]
  then:
    - {op: Add, inputs: [{shape: [2, 1, 1, 2], memory: {left: 0, right: 2, top: 0, bottom: 0}}]}
