about: >
  4-bit weights in blocks of 32, where the shares of the threads do not end with the tiles of rows
  and columns.
link: https://github.com/ggml-org/llama.cpp/issues/17030
op: MatMul
inputs:
  - [M, 64]
  - {shape: [64, N], dtype: qs4, axis: 0, block_size: 32, scale_dtype: f16}
fill: exact
cover: 2
matrix:
  M: [1..5, 8, 9, 17]
  N: [4, 8, 24, 40, 136]
  threads: [1, 2, 3, 5, 8, 19]
  schedule: [threads, replay]
