about: Weights of 4-bit floats with a scale for each block, as in MXFP4.
link: https://github.com/ggml-org/llama.cpp/issues/21559
op: MatMul
inputs:
  - [M, K]
  - {shape: [K, N], dtype: f4e2m1, axis: 0, block_size: B, scale_dtype: e8m0}
cover: 2
matrix:
  M: [1, 2, 9]
  N: [1, 8, 17]
  B: [16, 32]
  K: [32, 64, 96, 256]
