about: >
  A table of pointers was rebuilt only when the input's size changed. Output padding of 0 and then
  1 grows the output alone.
link: https://github.com/google/XNNPACK/pull/10791
op: ConvTranspose
inputs:
  - [1, 3, 4, 4]
  - [3, 5, K, K]
output_padding: [1, 1]
matrix:
  # Either one makes the output padding legal, so that is the attribute which `retune` changes.
  strides: [[2, 2], null]
  dilations: [null, [2, 2]]
  K: [1, 2, 4]
  lifecycle: [retune, reconfigure]
  layout: [nchw, nhwc]
exclude:
  - {strides: null, dilations: null}
  - {strides: [2, 2], dilations: [2, 2]}
