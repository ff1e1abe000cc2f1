about: A causal convolution whose left pad is longer than a tile of outputs.
link: https://github.com/oneapi-src/oneDNN/issues/3981
op: Conv
inputs:
  - [1, 64, 1, 33]
  - [1, 64, 1, 24]
pads: [0, 23, 0, 0]
output: {shape: [1, 1, 1, 33]}
matrix:
  dtype: [f32, f16, qu8]
  layout: [nchw, nhwc]
  threads: [1, 19]
