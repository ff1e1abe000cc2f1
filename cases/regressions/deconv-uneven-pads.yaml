about: >
  A transposed convolution that crops 1 before and 2 after must not take them for equal, or swap
  them.
link: https://github.com/ARM-software/ComputeLibrary/issues/743
op: ConvTranspose
inputs:
  - [1, 3, 4, W]
  - [3, 2, K, K]
  - [2]
pads: [1, 1, 2, 2]
matrix:
  K: 2..5
  W: [3, 9]
  strides: [[1, 1], [2, 2], [3, 2]]
  layout: [nchw, nhwc]
