# Imported by plumbline-gen from vision-transformer.onnx: 356 layers, 23 of them distinct. The last
#   7 cases are the chains that --fuse gives.
name: vision-transformer-conv-1
about: Node patches.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 3, 224, 224], [768, 3, 16, 16], [768]]
strides: [16, 16]
output: {shape: [1, 768, 14, 14]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: vision-transformer-reshape-1
about: Node flat.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 768, 14, 14]]
shape: [0, 0, -1]
output: {shape: [1, 768, 196]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-transpose-1
about: Node tokens.
tags: [model]
op: Transpose
dtype: f32
inputs: [[1, 768, 196]]
perm: [0, 2, 1]
output: {shape: [1, 196, 768]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-concat-1
about: Node with_class.
tags: [model]
op: Concat
dtype: f32
inputs: [[1, 1, 768], [1, 196, 768]]
axis: 1
output: {shape: [1, 197, 768]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-add-1
about: Node placed, and 24 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 197, 768], [1, 197, 768]]
output: {shape: [1, 197, 768]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-layernormalization-1
about: Node layer0.norm1, and 24 more like it.
tags: [model]
op: LayerNormalization
dtype: f32
inputs: [[1, 197, 768], [768], [768]]
output: {shape: [1, 197, 768]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-matmul-1
about: Node layer0.q, and 47 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 197, 768], [768, 768]]
output: {shape: [1, 197, 768]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-add-2
about: Node layer0.q.bias, and 59 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 197, 768], [768]]
output: {shape: [1, 197, 768]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-reshape-2
about: Node layer0.q.bias.split, and 35 more like it.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 197, 768]]
shape: [0, 0, 12, -1]
output: {shape: [1, 197, 12, 64]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-transpose-2
about: Node layer0.q.bias.heads, and 23 more like it.
tags: [model]
op: Transpose
dtype: f32
inputs: [[1, 197, 12, 64]]
perm: [0, 2, 1, 3]
output: {shape: [1, 12, 197, 64]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-transpose-3
about: Node layer0.k.bias.heads, and 11 more like it.
tags: [model]
op: Transpose
dtype: f32
inputs: [[1, 197, 12, 64]]
perm: [0, 2, 3, 1]
output: {shape: [1, 12, 64, 197]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-matmul-2
about: Node layer0.scores, and 11 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 12, 197, 64], [1, 12, 64, 197]]
output: {shape: [1, 12, 197, 197]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-mul-1
about: Node layer0.scaled, and 11 more like it.
tags: [model]
op: Mul
dtype: f32
inputs:
  - [1, 12, 197, 197]
  - {shape: [], data: [0.125]}
output: {shape: [1, 12, 197, 197]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-softmax-1
about: Node layer0.softmax, and 11 more like it.
tags: [model]
op: Softmax
dtype: f32
inputs: [[1, 12, 197, 197]]
output: {shape: [1, 12, 197, 197]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-matmul-3
about: Node layer0.mixed, and 11 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 12, 197, 197], [1, 12, 197, 64]]
output: {shape: [1, 12, 197, 64]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-transpose-4
about: Node layer0.tokens, and 11 more like it.
tags: [model]
op: Transpose
dtype: f32
inputs: [[1, 12, 197, 64]]
perm: [0, 2, 1, 3]
output: {shape: [1, 197, 12, 64]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-reshape-3
about: Node layer0.joined, and 11 more like it.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 197, 12, 64]]
shape: [0, 0, -1]
output: {shape: [1, 197, 768]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-matmul-4
about: Node layer0.up, and 11 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 197, 768], [768, 3072]]
output: {shape: [1, 197, 3072]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-add-3
about: Node layer0.up.bias, and 11 more like it.
tags: [model, slow]
op: Add
dtype: f32
inputs: [[1, 197, 3072], [3072]]
output: {shape: [1, 197, 3072]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-gelu-1
about: Node layer0.gelu, and 11 more like it.
tags: [model, slow]
op: Gelu
dtype: f32
inputs: [[1, 197, 3072]]
output: {shape: [1, 197, 3072]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-matmul-5
about: Node layer0.down, and 11 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 197, 3072], [3072, 768]]
output: {shape: [1, 197, 768]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-gather-1
about: Node class.
tags: [model]
op: Gather
dtype: f32
inputs:
  - [1, 197, 768]
  - {shape: [], dtype: s64, data: [0]}
axis: 1
output: {shape: [1, 768]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-gemm-1
about: Node logits.
tags: [model]
op: Gemm
dtype: f32
inputs: [[1, 768], [1000, 768], [1000]]
transB: 1
output: {shape: [1, 1000]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-add-layernormalization-1
about: Node layer0.norm1, and 24 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 197, 768], [1, 197, 768]]
then:
  - {op: LayerNormalization, inputs: [[768], [768]]}
output: {shape: [1, 197, 768]}
matrix:
  threads: [1, 19]
---
name: vision-transformer-matmul-add-1
about: Node layer0.q, and 35 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 197, 768], [768, 768]]
then:
  - {op: Add, inputs: [[768]]}
output: {shape: [1, 197, 768]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-matmul-mul-softmax-1
about: Node layer0.scores, and 11 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 12, 197, 64], [1, 12, 64, 197]]
then:
  - {op: Mul, inputs: [{shape: [], data: [0.125]}]}
  - {op: Softmax}
output: {shape: [1, 12, 197, 197]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-matmul-add-add-1
about: Node layer0.out, and 11 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 197, 768], [768, 768]]
then:
  - {op: Add, inputs: [[768]]}
  - {op: Add, inputs: [[1, 197, 768]]}
output: {shape: [1, 197, 768]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-matmul-add-gelu-1
about: Node layer0.up, and 11 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 197, 768], [768, 3072]]
then:
  - {op: Add, inputs: [[3072]]}
  - {op: Gelu}
output: {shape: [1, 197, 3072]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-matmul-add-add-2
about: Node layer0.down, and 10 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 197, 3072], [3072, 768]]
then:
  - {op: Add, inputs: [[768]]}
  - {op: Add, inputs: [[1, 197, 768]]}
output: {shape: [1, 197, 768]}
threads: 19
matrix:
  fill: [exact, random]
---
name: vision-transformer-matmul-add-2
about: Node layer11.down.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 197, 3072], [3072, 768]]
then:
  - {op: Add, inputs: [[768]]}
output: {shape: [1, 197, 768]}
threads: 19
matrix:
  fill: [exact, random]
