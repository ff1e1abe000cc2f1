# 1,000 small variants for each seed. measure.py widens the range of seeds to get more.
- name: small-conv
  op: Conv
  inputs: [[1, C, 4, W], [M, C, 3, 3], [M]]
  pads: [1, 1, 1, 1]
  matrix:
    seed: 1..1
    C: [1, 3]
    M: [2, 9]
    W: 1..5
    dtype: [f32, qs8]
    fill: [exact, random]
    layout: [nchw, nhwc]
    memory: [dense, padded]

- name: small-pool
  op: MaxPool
  inputs: [[1, C, 4, W]]
  kernel_shape: [2, 2]
  matrix:
    seed: 1..1
    C: [3, 9]
    W: 2..6
    dtype: [f32, qu8]
    fill: [exact, random]
    layout: [nchw, nhwc]
    memory: [dense, sliced]

- name: small-gemm
  op: Gemm
  inputs: [[M, 7], [7, N], [N]]
  matrix:
    seed: 1..1
    M: 1..5
    N: 1..10
    fill: [exact, random]
    threads: [1, 2]

- name: small-add
  op: Add
  inputs: [[3, W], [W]]
  matrix:
    seed: 1..1
    W: 1..20
    dtype: [f32, f16]
    fill: [exact, random]
    memory: [dense, misaligned]

- name: small-rows
  inputs: [[3, W]]
  matrix:
    seed: 1..1
    op: [Softmax, ReduceSum]
    W: 1..20
    fill: [exact, random]
    memory: [dense, padded]
