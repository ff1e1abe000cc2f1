name: qs16-with-s64-bias
about: 16-bit activations, 8-bit weights and a 64-bit bias.
link: https://github.com/tensorflow/tensorflow/issues/58400
op: Conv
inputs:
  - {shape: [1, C, 5, 7], dtype: qs16}
  - {shape: [M, C, 3, 3], dtype: qs8, axis: 0}
  - {shape: [M], dtype: s64}
output: {dtype: qs16}
cover: 2
matrix:
  C: [1, 16, 130]
  M: [2, 19]
  layout: [nchw, nhwc]
  fill: [exact, random, wide]
---
name: qs16-with-s64-bias-past-32-bits
about: A bias of 2^33 or its negative, which has nothing in its low 32 bits.
link: https://github.com/tensorflow/tensorflow/issues/58400
op: Gemm
inputs:
  - {dtype: qs16, data: [[16384, 16384]]}
  - {dtype: qs8, data: [[64, 64], [64, 64]]}
  - {dtype: s64, data: [8589934592, -8589934592]}
output: {dtype: qs16, scale: 1048576, data: [[8194, -8190]]}
