# The formats of KleidiAI's kernels, around the sizes of their tiles. The stock cases have each of
# these too, but few variants of it.
- name: kleidiai-plain
  op: Gemm
  cover: 2
  matrix:
    inputs:
      - [[M, K], [K, N], [N]]
      - [{shape: [M, K], dtype: f16}, [K, N], [N]]
    <<: &sizes
      M: [1, 2, 7, 17, 35]
      N: [1, 7, 19, 67]
      threads: [1, 3]
      memory: [dense, sliced]
      clamp: [null, [-0.5, 2], [0, .inf]]
    K: [1, 7, 34]

- name: kleidiai-plain-transposed
  op: Gemm
  transB: 1
  inputs: [[M, K], [N, K], [N]]
  cover: 2
  matrix: {<<: *sizes, K: [1, 7, 34], dtype: [f32, f16]}

- name: kleidiai-special
  op: MatMul
  inputs: [[3, 5], [5, 7]]
  fill: special
  matrix: {dtype: [f32, f16]}

- name: kleidiai-bytes
  op: Gemm
  cover: 2
  inputs: [{shape: [M, 35], dtype: u8}, [35, N], [N]]
  matrix: {<<: *sizes, output: [{dtype: s32}, {dtype: f32}]}
  invalid: skip

- name: kleidiai-static
  op: Gemm
  cover: 2
  matrix:
    inputs:
      - [{shape: [M, K], dtype: qs8}, {shape: [K, N], dtype: qs8, axis: 1}, [N]]
      - [{shape: [M, K], dtype: qs8}, {shape: [K, N], dtype: qs4, axis: 1}, [N]]
    <<: *sizes
    K: [1, 7, 34, 64]

- &f32
  name: kleidiai-dynamic-f32
  op: Gemm
  transB: 1
  dtype: f32
  cover: 3
  matrix:
    inputs:
      - [[M, 2*K+2], {shape: [N, 2*K+2], dtype: qs8, axis: 0}, &bias {shape: [N], dtype: f32}]
      - [[M, 2*K+2], {shape: [N, 2*K+2], dtype: qs4, axis: 0}, *bias]
      - [[M, 32*K], {shape: [N, 32*K], dtype: qs2, axis: 0}, *bias]
      - [[M, 32*K], {shape: [N, 32*K], dtype: qs4, axis: 1, block_size: 32, scale_dtype: f16}]
      - [[M, 64*K], {shape: [N, 64*K], dtype: qs4, axis: 1, block_size: 64, scale_dtype: bf16}, *bias]
      - [[M, 32*K], {shape: [N, 32*K], dtype: qs4, axis: 1, block_size: 32, offset: random}, *bias]
    <<: *sizes
    K: [1, 17]
- {<<: *f32, name: kleidiai-dynamic-f16, dtype: f16}
- {<<: *f32, name: kleidiai-dynamic-bf16, dtype: bf16, cover: 2}
- {<<: *f32, name: kleidiai-dynamic-f32-to-f16, output: {dtype: f16}, cover: 2}
