about: A transposed convolution must compute every sample of a batch, each from its own input.
link: https://github.com/ggml-org/ggml/issues/1448
op: ConvTranspose
inputs:
  - [N, C, 3, 5]
  - [C, M, 3, 2]
matrix:
  N: [2, 3, 5]
  C: [1, 3]
  M: [1, 9]
  strides: [[1, 1], [2, 2]]
  layout: [nchw, nhwc]
