name: matmul-zero-extent
about: With M or N zero there is nothing to write. With K zero, every output must be written as 0.
link: https://github.com/microsoft/onnxruntime/issues/6238
op: MatMul
inputs:
  - [2, 3, M, K]
  - [K, N]
output: {shape: [2, 3, M, N]}
matrix:
  M: [0, 2]
  N: [0, 9]
  K: [0, 3]
  dtype: [f32, f16, s32, qu8]
  layout: [nchw, nhwc]
---
name: matmul-zero-extent-sum
about: A sum of no products is 0.
link: https://github.com/microsoft/onnxruntime/issues/6238
op: MatMul
inputs: [[2, 0], [0, 3]]
output: {data: [[0, 0, 0], [0, 0, 0]]}
fill: random
