- name: pool-negative-same-pads
  about: A stride longer than the window makes the total of SAME pads negative, odd or even.
  inputs: [[1, C, H, W]]
  kernel_shape: [K, K]
  matrix:
    op: [MaxPool, AveragePool, LpPool]
    count_include_pad: [null, 1]
    auto_pad: [SAME_UPPER, SAME_LOWER]
    C: [1, 19]
    H: [1, 6]
    W: [4, 15, 60]
    K: 1..3
    strides: [[2, 2], [3, 5], [1, 6]]
    dtype: [f32, qs8]
    layout: [nchw, nhwc]
  exclude:
    - {op: [MaxPool, LpPool], count_include_pad: 1}
  cover: 3

- name: deconv-negative-pads
  about: An output longer than the taps reach has a negative total of pads, odd or even.
  op: ConvTranspose
  inputs: [[2, G*C, 2, W], [G*C, C, K, K], [G*C]]
  group: G
  matrix:
    auto_pad: [null, SAME_UPPER, SAME_LOWER]
    output_shape: [null, [11, 5*W+2]]
    G: [1, 9]
    C: [1, 2]
    W: [1, 9]
    K: 1..2
    strides: [[3, 4], [5, 1]]
    dtype: [f32, qs8]
    layout: [nchw, nhwc]
  exclude:
    - {auto_pad: null, output_shape: null}
  cover: 3
