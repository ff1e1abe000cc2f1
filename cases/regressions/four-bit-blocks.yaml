name: four-bit-blocks
about: The usual product of a language model, with 4-bit weights in blocks, in every memory mode.
op: MatMul
inputs:
  - {shape: [M, 256], dtype: f32}
  - {shape: [256, N], dtype: qs4, axis: 0, block_size: 32, scale_dtype: f16}
output: {dtype: f32}
cover: 2
matrix:
  M: [1, 5]
  N: 1..9
  memory: [dense, padded, sliced, misaligned, negotiated, far, short-left, short-right, short-top,
           short-bottom]
---
name: four-bit-blocks-threads
about: The same, on every count of threads up to 64.
op: MatMul
inputs:
  - {shape: [M, 256], dtype: f32}
  - {shape: [256, N], dtype: qs4, axis: 0, block_size: 32, scale_dtype: f16}
output: {dtype: f32}
fill: exact
N: 9
matrix:
  M: [1, 5]
  threads: 1..64
