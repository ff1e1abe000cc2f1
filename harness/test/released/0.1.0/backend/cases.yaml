name: leaky
op: LeakyRelu
inputs: [[2, C, 3, W]]
alpha: 0.25
matrix:
  C: [1, 4, 7]
  W: 1..9
  layout: [nchw, nhwc]
  memory: [dense, padded, far]
  threads: [1, 19]
