about: >
  A kernel that adds into its output is right only on memory that happens to hold zeros. Here it
  holds poison, and without a bias nothing else starts the sum.
link: https://github.com/ggml-org/ggml/issues/591
inputs:
  - [1, 3, 3, W]
  - [3, 3, W, 2]
matrix:
  op: [ConvTranspose, MatMul]
  W: [1, 3, 17]
  lifecycle: [once, rerun]
  layout: [nchw, nhwc]
