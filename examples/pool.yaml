op: MaxPool
inputs: [[1, C, 2, 3]]
kernel_shape: [2, 2]
fill: exact
matrix:
  C: [1, 2]
  layout: [nchw, nhwc]
