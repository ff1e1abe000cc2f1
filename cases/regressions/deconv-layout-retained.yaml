about: >
  A transposed convolution stored its arguments before validating them, and read the layout from
  its input's descriptor at run time, when others could have changed it.
tags: [founding]
op: ConvTranspose
inputs:
  - [2, 3, 4, 6]
  - [3, 5, 3, 3]
  - [5]
pads: [1, 0, 2, 1]
matrix:
  strides: [[2, 2], [3, 2]]
  dtype: [f32, qu8]
  layout: [nchw, nhwc]
  lifecycle: [once, reconfigure]
