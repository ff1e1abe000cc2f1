about: >
  Arm NN's reference Pooling2D indexed NHWC tensors as NCHW. Its tests had one channel, where the
  two layouts agree.
tags: [founding]
inputs:
  - [1, C, 5, 8]
kernel_shape: [3, 2]
strides: [2, 1]
pads: [1, 1, 1, 0]
matrix:
  op: [MaxPool, AveragePool, LpPool]
  count_include_pad: [null, 1]
  mean: [null, 1]
  C: [1, 2, 5]
  dtype: [f32, qu8]
  layout: [nchw, nhwc]
exclude:
  - {op: MaxPool, count_include_pad: 1}
  - {op: [MaxPool, AveragePool], mean: 1}
  - {op: LpPool, mean: null, count_include_pad: 1}
