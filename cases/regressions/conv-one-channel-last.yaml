about: With one channel, the input's strides fit either layout, but the output's do not.
link: https://github.com/pytorch/pytorch/issues/82060
op: Conv
inputs:
  - [1, 1, 100, 100]
  - [64, 1, 3, 3]
matrix:
  layout: [nchw, nhwc]
