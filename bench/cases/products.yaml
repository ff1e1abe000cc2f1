# Gemm is a fully connected layer, as exporters write it: transposed weights and a bias.
- name: gemm-square
  op: Gemm
  inputs: [[N, N], [N, N], [N]]
  transB: 1
  fill: random
  matrix: &squares
    N: [64, 128, 256, 512, 1024]
- name: matmul-square
  op: MatMul
  inputs: [[N, N], [N, N]]
  fill: random
  matrix: *squares
- name: gemm-row
  op: Gemm
  inputs: [[1, 4096], [4096, 4096], [4096]]
  transB: 1
  fill: random
- name: matmul-row
  op: MatMul
  inputs: [[1, 4096], [4096, 4096]]
  fill: random
