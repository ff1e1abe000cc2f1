# Sums of 16 to 65,536 terms with only four outputs, where f16 or bf16 inside an f32 kernel is
# hardest to tell from honest rounding. The long ones also get the `sparse` fill by default.
- name: lost-precision-conv
  op: Conv
  inputs:
    - [1, K, 2, N+1]
    - [1, K, 2, 2]
    - [1]
  N: 4
  matrix:
    K: [4, 16, 64, 256, 1024, 4096, 16384]

- name: lost-precision-gemm
  op: Gemm
  inputs: [[1, K], [K, N], [N]]
  alpha: 0.7
  beta: 1.3
  N: 4
  matrix:
    K: &lengths [16, 64, 256, 1024, 4096, 16384, 65536]

- name: lost-precision-matmul
  op: MatMul
  inputs: [[N, K], [K, 1]]
  N: 4
  matrix:
    K: *lengths

- name: lost-precision-pool
  op: AveragePool
  inputs: [[1, N, K, K]]
  kernel_shape: [K, K]
  N: 4
  matrix:
    K: [4, 8, 16, 32, 64, 128, 256]

- name: lost-precision-reduce
  inputs: [[N, K]]
  axes: [1]
  N: 4
  matrix:
    op: [ReduceSum, ReduceMean, ReduceSumSquare, ReduceL2]
    K: *lengths
