# Imported by plumbline-gen from decoder-prefill-4bit.onnx, seq=128, past=0: 262 layers, 17 of them
#   distinct. The last 4 cases are the chains that --fuse gives.
# Left out what only computes weights, constants or shapes: 1 DequantizeLinear
name: decoder-prefill-4bit-gather-1
about: Node embed.
tags: [model, slow, native]
op: Gather
dtype: qs4
inputs:
  - {shape: [128256, 2048], axis: 1, block_size: 32, scale_dtype: f32, zero_point: 0}
  - {shape: [1, 128], dtype: s64}
output: {shape: [1, 128, 2048], dtype: f32}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-rmsnormalization-1
about: Node layer0.norm1, and 31 more like it.
tags: [model]
op: RMSNormalization
dtype: f32
inputs: [[1, 128, 2048], [2048]]
output: {shape: [1, 128, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-prefill-4bit-matmul-1
about: Node layer0.q, and 31 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs:
  - [1, 128, 2048]
  - {shape: [2048, 2048], dtype: qu4, axis: 0, block_size: 32, scale_dtype: f32, zero_point: 8}
output: {shape: [1, 128, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-rotaryembedding-1
about: Node layer0.q.rotary, and 15 more like it.
tags: [model]
op: RotaryEmbedding
dtype: f32
inputs:
  - [1, 128, 2048]
  - [4096, 32]
  - [4096, 32]
  - {shape: [1, 128], dtype: s64}
num_heads: 32
output: {shape: [1, 128, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-prefill-4bit-matmul-2
about: Node layer0.k, and 31 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs:
  - [1, 128, 2048]
  - {shape: [2048, 512], dtype: qu4, axis: 0, block_size: 32, scale_dtype: f32, zero_point: 8}
output: {shape: [1, 128, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-rotaryembedding-2
about: Node layer0.k.rotary, and 15 more like it.
tags: [model]
op: RotaryEmbedding
dtype: f32
inputs:
  - [1, 128, 512]
  - [4096, 32]
  - [4096, 32]
  - {shape: [1, 128], dtype: s64}
num_heads: 8
output: {shape: [1, 128, 512]}
matrix:
  threads: [1, 19]
---
name: decoder-prefill-4bit-attention-1
about: Node layer0.attention, and 15 more like it.
tags: [model, slow]
op: Attention
dtype: f32
inputs: [[1, 128, 2048], [1, 128, 512], [1, 128, 512], null, [1, 8, 0, 64], [1, 8, 0, 64]]
is_causal: 1
kv_num_heads: 8
q_num_heads: 32
outputs:
  - {shape: [1, 128, 2048]}
  - {shape: [1, 8, 128, 64], dtype: f32}
  - {shape: [1, 8, 128, 64], dtype: f32}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-add-1
about: Node layer0.residual1, and 31 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 128, 2048], [1, 128, 2048]]
output: {shape: [1, 128, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-prefill-4bit-matmul-3
about: Node layer0.gate, and 31 more like it.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs:
  - [1, 128, 2048]
  - {shape: [2048, 8192], dtype: qu4, axis: 0, block_size: 32, scale_dtype: f32, zero_point: 8}
output: {shape: [1, 128, 8192]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-swish-1
about: Node layer0.swish, and 15 more like it.
tags: [model, slow]
op: Swish
dtype: f32
inputs: [[1, 128, 8192]]
output: {shape: [1, 128, 8192]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-mul-1
about: Node layer0.gated, and 15 more like it.
tags: [model, slow]
op: Mul
dtype: f32
inputs: [[1, 128, 8192], [1, 128, 8192]]
output: {shape: [1, 128, 8192]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-matmul-4
about: Node layer0.down, and 15 more like it.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs:
  - [1, 128, 8192]
  - {shape: [8192, 2048], dtype: qu4, axis: 0, block_size: 32, scale_dtype: f32, zero_point: 8}
output: {shape: [1, 128, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-slice-1
about: Node last.
tags: [model]
op: Slice
dtype: f32
inputs: [[1, 128, 2048]]
axes: [1]
ends: [2147483648]
starts: [-1]
output: {shape: [1, 1, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-prefill-4bit-rmsnormalization-2
about: Node norm.
tags: [model]
op: RMSNormalization
dtype: f32
inputs: [[1, 1, 2048], [2048]]
output: {shape: [1, 1, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-prefill-4bit-matmul-5
about: Node logits.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs:
  - [1, 1, 2048]
  - {shape: [2048, 128256], dtype: qu4, axis: 0, block_size: 32, scale_dtype: f32, zero_point: 8}
output: {shape: [1, 1, 128256]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-topk-1
about: Node best.
tags: [model]
op: TopK
dtype: f32
inputs: [[1, 1, 128256]]
k: 40
outputs:
  - {shape: [1, 1, 40]}
  - {shape: [1, 1, 40], dtype: s64}
matrix:
  threads: [1, 19]
---
name: decoder-prefill-4bit-softmax-1
about: Node chances.
tags: [model]
op: Softmax
dtype: f32
inputs: [[1, 1, 40]]
output: {shape: [1, 1, 40]}
matrix:
  threads: [1, 19]
---
name: decoder-prefill-4bit-matmul-add-1
about: Node layer0.out, and 15 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs:
  - [1, 128, 2048]
  - {shape: [2048, 2048], dtype: qu4, axis: 0, block_size: 32, scale_dtype: f32, zero_point: 8}
then:
  - {op: Add, inputs: [[1, 128, 2048]]}
output: {shape: [1, 128, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-add-rmsnormalization-1
about: Node layer0.norm2, and 30 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 128, 2048], [1, 128, 2048]]
then:
  - {op: RMSNormalization, inputs: [[2048]]}
output: {shape: [1, 128, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-prefill-4bit-matmul-swish-mul-1
about: Node layer0.gate, and 15 more like it.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs:
  - [1, 128, 2048]
  - {shape: [2048, 8192], dtype: qu4, axis: 0, block_size: 32, scale_dtype: f32, zero_point: 8}
then:
  - {op: Swish}
  - {op: Mul, inputs: [[1, 128, 8192]]}
output: {shape: [1, 128, 8192]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-prefill-4bit-matmul-add-2
about: Node layer0.down, and 15 more like it.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs:
  - [1, 128, 8192]
  - {shape: [8192, 2048], dtype: qu4, axis: 0, block_size: 32, scale_dtype: f32, zero_point: 8}
then:
  - {op: Add, inputs: [[1, 128, 2048]]}
output: {shape: [1, 128, 2048]}
threads: 19
matrix:
  fill: [exact, random]
