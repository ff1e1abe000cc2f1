# Imported by plumbline-gen from decoder-decode-f32.onnx, seq=1, past=1023: 262 layers, 16 of them
#   distinct. The last 4 cases are the chains that --fuse gives.
name: decoder-decode-f32-gather-1
about: Node embed.
tags: [model, slow, native]
op: Gather
dtype: f32
inputs:
  - [128256, 2048]
  - {shape: [1, 1], dtype: s64}
output: {shape: [1, 1, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-decode-f32-rmsnormalization-1
about: Node layer0.norm1, and 32 more like it.
tags: [model]
op: RMSNormalization
dtype: f32
inputs: [[1, 1, 2048], [2048]]
output: {shape: [1, 1, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-decode-f32-matmul-1
about: Node layer0.q, and 31 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 1, 2048], [2048, 2048]]
output: {shape: [1, 1, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-decode-f32-rotaryembedding-1
about: Node layer0.q.rotary, and 15 more like it.
tags: [model]
op: RotaryEmbedding
dtype: f32
inputs:
  - [1, 1, 2048]
  - [4096, 32]
  - [4096, 32]
  - {shape: [1, 1], dtype: s64}
num_heads: 32
output: {shape: [1, 1, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-decode-f32-matmul-2
about: Node layer0.k, and 31 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 1, 2048], [2048, 512]]
output: {shape: [1, 1, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-decode-f32-rotaryembedding-2
about: Node layer0.k.rotary, and 15 more like it.
tags: [model]
op: RotaryEmbedding
dtype: f32
inputs:
  - [1, 1, 512]
  - [4096, 32]
  - [4096, 32]
  - {shape: [1, 1], dtype: s64}
num_heads: 8
output: {shape: [1, 1, 512]}
matrix:
  threads: [1, 19]
---
name: decoder-decode-f32-attention-1
about: Node layer0.attention, and 15 more like it.
tags: [model, slow]
op: Attention
dtype: f32
inputs: [[1, 1, 2048], [1, 1, 512], [1, 1, 512], null, [1, 8, 1023, 64], [1, 8, 1023, 64]]
is_causal: 1
kv_num_heads: 8
q_num_heads: 32
outputs:
  - {shape: [1, 1, 2048]}
  - {shape: [1, 8, 1024, 64], dtype: f32}
  - {shape: [1, 8, 1024, 64], dtype: f32}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-decode-f32-add-1
about: Node layer0.residual1, and 31 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 1, 2048], [1, 1, 2048]]
output: {shape: [1, 1, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-decode-f32-matmul-3
about: Node layer0.gate, and 31 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 1, 2048], [2048, 8192]]
output: {shape: [1, 1, 8192]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-decode-f32-swish-1
about: Node layer0.swish, and 15 more like it.
tags: [model]
op: Swish
dtype: f32
inputs: [[1, 1, 8192]]
output: {shape: [1, 1, 8192]}
matrix:
  threads: [1, 19]
---
name: decoder-decode-f32-mul-1
about: Node layer0.gated, and 15 more like it.
tags: [model]
op: Mul
dtype: f32
inputs: [[1, 1, 8192], [1, 1, 8192]]
output: {shape: [1, 1, 8192]}
matrix:
  threads: [1, 19]
---
name: decoder-decode-f32-matmul-4
about: Node layer0.down, and 15 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 1, 8192], [8192, 2048]]
output: {shape: [1, 1, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-decode-f32-slice-1
about: Node last.
tags: [model]
op: Slice
dtype: f32
inputs: [[1, 1, 2048]]
axes: [1]
ends: [2147483648]
starts: [-1]
output: {shape: [1, 1, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-decode-f32-matmul-5
about: Node logits.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs: [[1, 1, 2048], [2048, 128256]]
output: {shape: [1, 1, 128256]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-decode-f32-topk-1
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
name: decoder-decode-f32-softmax-1
about: Node chances.
tags: [model]
op: Softmax
dtype: f32
inputs: [[1, 1, 40]]
output: {shape: [1, 1, 40]}
matrix:
  threads: [1, 19]
---
name: decoder-decode-f32-matmul-add-1
about: Node layer0.out, and 15 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 1, 2048], [2048, 2048]]
then:
  - {op: Add, inputs: [[1, 1, 2048]]}
output: {shape: [1, 1, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-decode-f32-add-rmsnormalization-1
about: Node layer0.norm2, and 30 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 1, 2048], [1, 1, 2048]]
then:
  - {op: RMSNormalization, inputs: [[2048]]}
output: {shape: [1, 1, 2048]}
matrix:
  threads: [1, 19]
---
name: decoder-decode-f32-matmul-swish-mul-1
about: Node layer0.gate, and 15 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 1, 2048], [2048, 8192]]
then:
  - {op: Swish}
  - {op: Mul, inputs: [[1, 1, 8192]]}
output: {shape: [1, 1, 8192]}
threads: 19
matrix:
  fill: [exact, random]
---
name: decoder-decode-f32-matmul-add-2
about: Node layer0.down, and 15 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 1, 8192], [8192, 2048]]
then:
  - {op: Add, inputs: [[1, 1, 2048]]}
output: {shape: [1, 1, 2048]}
threads: 19
matrix:
  fill: [exact, random]
