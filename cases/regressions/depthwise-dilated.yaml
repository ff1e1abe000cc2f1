about: A 3x3 depthwise convolution with dilation, which a fast path for 3x3 must not ignore.
link: https://github.com/Tencent/ncnn/issues/315
op: Conv
inputs:
  - [1, 4, 5, 5]
  - [4, 1, 3, 3]
  - [4]
group: 4
dilations: [2, 2]
pads: [2, 2, 2, 2]
output: {shape: [1, 4, 5, 5]}
matrix:
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
