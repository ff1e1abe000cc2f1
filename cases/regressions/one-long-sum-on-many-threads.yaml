# Problems with too few outputs for their threads, which must then share one sum.
name: one-long-product
op: Gemm
transB: 1
cover: 2
matrix:
  inputs:
    - [[M, K], [N, K], [N]]
    - [{shape: [M, K], dtype: qs8}, [N, K], [N]]
    - [{shape: [M, K], dtype: s32}, [N, K]]
    - [[M, K], {shape: [N, K], dtype: qs4, axis: 1, block_size: 32}]
  M: [1, 3]
  N: [1, 17]
  K: [21001, 41003]
  threads: [2, 7]
  schedule: [threads, replay]
---
name: one-long-group
cover: 2
matrix:
  op: [Softmax, LogSoftmax, LpNormalization]
  inputs: [[[1, 16411]], [[2, 40003]]]
  dtype: [f32, f16]
  threads: [2, 7]
  lifecycle: [once, inplace]
  schedule: [threads, replay]
---
name: one-long-layer
op: LayerNormalization
inputs: [[G, 40003], [40003], [40003]]
outputs: [{}, {}, {}]
cover: 2
matrix:
  G: [1, 2]
  dtype: [f32, f16]
  threads: [2, 7]
  schedule: [threads, replay]
