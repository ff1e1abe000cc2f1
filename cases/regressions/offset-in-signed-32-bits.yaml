about: >
  A byte offset into the weights of a transposed convolution was held in a signed 32-bit integer.
  Far memory puts such offsets into each tensor in turn, without the 8 GiB of the report.
link: https://github.com/ARM-software/ComputeLibrary/issues/1193
op: ConvTranspose
matrix:
  inputs:
    - [[2, 3, 7], [3, 5, 4]]
    - [[2, 3, 7], {shape: [3, 5, 4], memory: far}]
    - [{shape: [2, 3, 7], memory: far}, [3, 5, 4]]
  output: [{memory: dense}, {memory: far}]
  strides: [[1], [3]]
  dtype: [f32, qu8]
  layout: [nchw, nhwc]
