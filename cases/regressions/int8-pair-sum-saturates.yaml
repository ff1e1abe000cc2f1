name: int8-pair-sum-saturates
about: >
  Two products of 255 and 127 sum to 64770, which is code 254 at a scale of 255. An instruction
  that saturates the pair at 32767 gives 128.
link: https://github.com/oneapi-src/oneDNN/issues/518
op: MatMul
inputs:
  - {dtype: qu8, data: [[255, 255]]}
  - {dtype: qs8, data: [[127], [127]]}
output: {dtype: qu8, scale: 255, data: [[254]]}
---
name: int8-pair-sum-saturates-conv
about: The same pair, as the two channels of a convolution.
link: https://github.com/oneapi-src/oneDNN/issues/518
op: Conv
inputs:
  - {dtype: qu8, shape: [1, 2, 1, 1], data: [255, 255]}
  - {dtype: qs8, shape: [1, 2, 1, 1], data: [127, 127]}
output: {dtype: qu8, scale: 255, shape: [1, 1, 1, 1], data: [254]}
matrix:
  layout: [nchw, nhwc]
