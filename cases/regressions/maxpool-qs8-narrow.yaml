about: A signed 8-bit 2x2 MaxPool on rows that are narrower than one vector.
link: https://github.com/ARM-software/ComputeLibrary/issues/924
op: MaxPool
inputs: [[1, 3, 4, W]]
kernel_shape: [2, 2]
strides: [2, 2]
dtype: qs8
matrix:
  W: 2..8
  layout: [nchw, nhwc]
  fill: [exact, random, negative]
