about: With pads as wide as the window or wider, some windows hold nothing but padding.
link: https://github.com/ARM-software/ComputeLibrary/issues/1037
inputs: [[1, 3, 4, W]]
kernel_shape: [K, K]
matrix:
  op: [MaxPool, AveragePool, LpPool]
  count_include_pad: [null, 1]
  K: 1..3
  W: [3, 10]
  pads: [[K, K, K, K], [K+1, 0, 0, K+2], [0, 2*K+1, K+1, 0]]
  strides: [[1, 1], [2, 3]]
  dtype: [f32, qu8]
  layout: [nchw, nhwc]
exclude:
  - {op: [MaxPool, LpPool], count_include_pad: 1}
cover: 3
