# The smallest case for each finding of ggml in docs/libraries.md.
- name: ggml-permute-cuts-strides
  about: ggml_permute keeps strides in 32 bits.
  tags: [library]
  op: Transpose
  inputs: [{shape: [2, 2], memory: far}]

- name: ggml-deconv-batch
  about: A transposed convolution computes only its first image.
  tags: [library]
  op: ConvTranspose
  inputs: [[2, 1, 1, 1], [1, 1, 1, 1]]

- name: ggml-wrap-wide-pads
  about: A circular pad that is longer than its axis reads before the input.
  tags: [library]
  op: Pad
  inputs: [[2]]
  pads: [3, 0]
  mode: wrap

- name: ggml-repacked-strided-rows
  about: A product with repacked weights takes each four rows of its input for dense.
  tags: [library]
  op: MatMul
  inputs:
    - {shape: [4, 32], memory: padded}
    - {shape: [32, 8], dtype: qs4, axis: 0, block_size: 32, scale_dtype: f16}

- name: ggml-lowest-for-infinity
  about: A maximum pool starts from the lowest number, not from -infinity.
  tags: [library]
  op: MaxPool
  inputs: [{shape: [1, 1, 1, 1], data: [-.inf]}]
  kernel_shape: [1, 1]

- name: ggml-attention-first-score-infinite
  about: Flash attention gives NaN if the first key's score is -infinity.
  tags: [library]
  op: Attention
  inputs:
    - {shape: [1, 1, 1, 1], data: [1]}
    - {shape: [1, 1, 2, 1], data: [-.inf, 1]}
    - {shape: [1, 1, 2, 1], data: [5, 5]}
