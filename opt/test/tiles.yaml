# For `make check-tiles`: a problem for each tile, with tails in its rows, columns and depth, and for
# the loops that only large sizes reach.
name: tiles-of-like-operands
op: MatMul
inputs: [[M, 43], [43, N]]
matrix:
  dtype: [f32, f16, bf16, qs8, qu8, s32]
  M: [1, 9]
  N: [7, 29]
---
name: tiles-of-narrow-floats
op: MatMul
matrix:
  inputs:
    - [[9, 43], {shape: [43, N], dtype: f16}]
    - [[9, 43], {shape: [43, N], dtype: bf16}]
    - [[9, 43], {shape: [43, N], dtype: f8e4m3}]
    - [[9, 43], {shape: [43, N], dtype: f8e5m2, axis: 1}]
    - [[9, 43], {shape: [43, N], dtype: f4e2m1, axis: 0, block_size: 16}]
  N: [23, 29]
---
name: tiles-of-narrow-codes
op: MatMul
matrix:
  inputs:
    - [[9, 43], {shape: [43, N], dtype: qu2, axis: 0, block_size: 32}]
    - [[9, 43], {shape: [43, N], dtype: qs4, axis: 0, block_size: 9}]
    - [[9, 43], {shape: [43, N], dtype: qu4, axis: 0, block_size: 16, offset: random}]
    - [[9, 43], {shape: [43, N], dtype: qs8, axis: 1}]
    - [[9, 43], {shape: [43, N], dtype: qu8, axis: 0, block_size: 10}]
    - [[9, 43], {shape: [43, N], dtype: qs16}]
  N: [23, 29]
---
name: tiles-of-widened-panels
op: MatMul
matrix:
  inputs:
    - [[25, 333], {shape: [333, 23], dtype: bf16}]
    - [[25, 333], {shape: [333, 23], dtype: qu2, axis: 0, block_size: 9}]
    - [[25, 333], {shape: [333, 23], dtype: qs4, axis: 1}]
---
name: tiles-of-limbs
op: MatMul
matrix:
  inputs:
    - [[1, 352], {shape: [352, 29], dtype: qs4, axis: 0, block_size: 64}]
    - [[2, 352], {shape: [352, 23], dtype: qs4, axis: 1}]
    - [[1, 32], {shape: [32, 23], dtype: qs4, axis: 0, block_size: 32, scale_dtype: f16}]
  fill: [exact, random, wide, special]
---
name: limbs-of-several-blocks
op: MatMul
inputs: [[2, 8256], {shape: [8256, 7], dtype: qs4, axis: 0, block_size: 96}]
matrix:
  threads: [1, 4]
---
name: limbs-of-extreme-values
about: Beside a large element whose weight is 0, the others must keep all their digits.
op: MatMul
inputs:
  - shape: [2, 32]
    data: [1.0, 1.2345678e-6, -7.654321e-12, 3.0e-39, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
           0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
           1.0e+36, 1.2345678, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
           0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - {shape: [32, 64], dtype: qs4, axis: 0, block_size: 32}
---
name: folds-across-long-lines
inputs: [[1, 2100, 7, 10]]
op: GlobalAveragePool
layout: nhwc
matrix:
  dtype: [f32, qs8, qu8]
---
name: groups-of-many-channels
op: GroupNormalization
inputs: [[1, 2100, 2, 9], [2100], [2100]]
num_groups: 1
layout: nhwc
---
name: tiles-of-depthwise
op: Conv
inputs: [[1, C, 3, 14], [C, 1, 3, 3], [C]]
group: C
pads: [1, 1, 1, 1]
matrix:
  C: [3, 72]
  layout: [nchw, nhwc]
  memory: [dense, negotiated]
---
name: tiles-of-depthwise-codes
op: Conv
inputs: [[1, C, 3, 17], [C, 1, 3, 3], [C]]
group: C
pads: [1, 1, 1, 1]
layout: nhwc
matrix:
  C: [16, 41, 63]
  dtype: [qs8, qu8]
---
name: tiles-of-trimmed-columns
op: MatMul
inputs: [[7, 5], [5, N]]
matrix:
  N: [19, 35, 44]
---
name: tiles-of-attention
op: Attention
inputs: [[1, 1, T, 21], [1, 1, 70, 21], [1, 1, 70, 19]]
matrix:
  T: [1, 3, 18]
