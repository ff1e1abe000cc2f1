# The products of a decoder of a billion weights, in ggml's Q4_0: for one token and for a prompt.
- name: decoder-query
  <<: &product
    op: Gemm
    transB: 1
    fill: random
    matrix: {M: [1, 128]}
  inputs: [[M, 2048], {shape: [2048, 2048], <<: &q4_0 {dtype: qs4, axis: 1, block_size: 32, scale_dtype: f16}}]
- name: decoder-key
  <<: *product
  inputs: [[M, 2048], {shape: [512, 2048], <<: *q4_0}]
- name: decoder-up
  <<: *product
  inputs: [[M, 2048], {shape: [8192, 2048], <<: *q4_0}]
- name: decoder-down
  <<: *product
  inputs: [[M, 8192], {shape: [2048, 8192], <<: *q4_0}]
