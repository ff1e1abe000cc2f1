about: A convolution of codes over patches of 16 by 16, with an f32 result.
link: https://github.com/uxlfoundation/oneDNN/issues/4684
op: Conv
dtype: qs8
inputs: [[1, C, 32, W], [M, C, 16, 16], [M]]
output: {dtype: f32}
strides: [16, 16]
cover: 2
matrix:
  C: [1, 3, 4]
  M: [5, 32]
  W: [16, 48, 224]
  layout: [nchw, nhwc]
