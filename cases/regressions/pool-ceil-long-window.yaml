- name: pool-ceil-long-window
  about: In ceil mode, a window longer than the input still gives one output.
  inputs: [[2, C, H, W]]
  kernel_shape: [KH, KW]
  ceil_mode: 1
  matrix:
    op: [MaxPool, AveragePool, LpPool]
    C: [1, 19]
    H: [1, 2]
    W: [1, 2, 3, 21]
    KH: [2, 3]
    KW: [2, 3]
    strides: [[2, 2], [3, 3]]
    dilations: [null, [1, 2]]
    dtype: [f32, qu8]
    layout: [nchw, nhwc]
  invalid: skip
  cover: 3

- name: pool-ceil-long-window-answer
  op: MaxPool
  inputs: [{data: [[[1, 2]]]}]
  output: {data: [[[2]]]}
  kernel_shape: [3]
  strides: [2]
  ceil_mode: 1

- name: pool-ceil-dilated-whole-plane
  about: A dilated window with as many taps as the input has elements does not read them all.
  op: MaxPool
  inputs: [{data: [[[1, 2]]]}]
  output: {data: [[[1]]]}
  kernel_shape: [2]
  dilations: [2]
  strides: [2]
  ceil_mode: 1
