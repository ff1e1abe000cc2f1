name: f16-product-into-f32
about: A product of f16 operands with an f32 result keeps more digits than f16 has.
link: https://github.com/ggml-org/llama.cpp/issues/22841
op: MatMul
dtype: f16
inputs: [[M, K], [K, N]]
output: {dtype: f32}
cover: 2
matrix:
  M: [1, 4, 17]
  N: [1, 16, 35]
  K: [7, 32, 255, 1024]
---
name: f16-product-into-f32-range
about: It also has more range. Two products of 256 and 256 sum to twice what f16 holds.
link: https://github.com/ggml-org/llama.cpp/issues/22841
op: MatMul
dtype: f16
inputs:
  - {data: [[256, 256]]}
  - {data: [[256], [256]]}
output: {dtype: f32, data: [[131072]]}
