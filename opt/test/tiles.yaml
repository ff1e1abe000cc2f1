# For `make check-tiles`: a problem for each tile, with tails in its rows, columns and depth.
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
name: tiles-of-limbs
op: MatMul
inputs: [[M, 352], {shape: [352, 29], dtype: qs4, axis: 0, block_size: 64}]
matrix:
  M: [1, 2]
  fill: [exact, random, wide, special]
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
name: tiles-of-attention
op: Attention
inputs: [[1, 1, T, 21], [1, 1, 70, 21], [1, 1, 70, 19]]
matrix:
  T: [1, 3, 18]
