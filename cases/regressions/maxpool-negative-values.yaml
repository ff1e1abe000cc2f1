about: The maximum of a window of negative values is negative, so it cannot start from 0.
link: https://github.com/pytorch/pytorch/issues/109586
op: MaxPool
inputs:
  - data: [[[[-12, -11, -10, -9, -8, -7],
             [-6, -5, -4, -3, -2, -1],
             [0, 1, 2, 3, 4, 5],
             [6, 7, 8, 9, 10, 11]]]]
kernel_shape: [2, 2]
strides: [2, 2]
output: {data: [[[[-5, -3, -1], [7, 9, 11]]]]}
matrix:
  dtype: [f32, f16, qs8]
  layout: [nchw, nhwc]
