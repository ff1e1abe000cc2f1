# Imported by plumbline-gen from speech-encoder.onnx: 115 layers, 15 of them distinct. The last 9
#   cases are the chains that --fuse gives.
name: speech-encoder-conv-1
about: Node conv1.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 80, 3000], [512, 80, 3], [512]]
pads: [1, 1]
output: {shape: [1, 512, 3000]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: speech-encoder-gelu-1
about: Node gelu1.
tags: [model, slow]
op: Gelu
dtype: f32
inputs: [[1, 512, 3000]]
output: {shape: [1, 512, 3000]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: speech-encoder-conv-2
about: Node conv2.
tags: [model, slow, native]
op: Conv
dtype: f32
inputs: [[1, 512, 3000], [512, 512, 3], [512]]
pads: [1, 1]
strides: [2]
output: {shape: [1, 512, 1500]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: speech-encoder-gelu-2
about: Node gelu2.
tags: [model, slow]
op: Gelu
dtype: f32
inputs: [[1, 512, 1500]]
output: {shape: [1, 512, 1500]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: speech-encoder-transpose-1
about: Node frames.
tags: [model, slow]
op: Transpose
dtype: f32
inputs: [[1, 512, 1500]]
perm: [0, 2, 1]
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-add-1
about: Node placed.
tags: [model, slow]
op: Add
dtype: f32
inputs: [[1, 1500, 512], [1500, 512]]
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-layernormalization-1
about: Node layer0.norm1, and 12 more like it.
tags: [model, slow]
op: LayerNormalization
dtype: f32
inputs: [[1, 1500, 512], [512], [512]]
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-matmul-1
about: Node layer0.q, and 23 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 1500, 512], [512, 512]]
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-add-2
about: Node layer0.q.bias, and 29 more like it.
tags: [model, slow]
op: Add
dtype: f32
inputs: [[1, 1500, 512], [512]]
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-attention-1
about: Node layer0.attention, and 5 more like it.
tags: [model, slow, native]
op: Attention
dtype: f32
inputs: [[1, 1500, 512], [1, 1500, 512], [1, 1500, 512]]
kv_num_heads: 8
q_num_heads: 8
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-add-3
about: Node layer0.residual1, and 11 more like it.
tags: [model, slow]
op: Add
dtype: f32
inputs: [[1, 1500, 512], [1, 1500, 512]]
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-matmul-2
about: Node layer0.up, and 5 more like it.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs: [[1, 1500, 512], [512, 2048]]
output: {shape: [1, 1500, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-add-4
about: Node layer0.up.bias, and 5 more like it.
tags: [model, slow]
op: Add
dtype: f32
inputs: [[1, 1500, 2048], [2048]]
output: {shape: [1, 1500, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-gelu-3
about: Node layer0.gelu, and 5 more like it.
tags: [model, slow]
op: Gelu
dtype: f32
inputs: [[1, 1500, 2048]]
output: {shape: [1, 1500, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-matmul-3
about: Node layer0.down, and 5 more like it.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs: [[1, 1500, 2048], [2048, 512]]
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-conv-gelu-1
about: Node conv1.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 80, 3000], [512, 80, 3], [512]]
pads: [1, 1]
then:
  - {op: Gelu}
output: {shape: [1, 512, 3000]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: speech-encoder-conv-gelu-2
about: Node conv2.
tags: [model, slow, native]
op: Conv
dtype: f32
inputs: [[1, 512, 3000], [512, 512, 3], [512]]
pads: [1, 1]
strides: [2]
then:
  - {op: Gelu}
output: {shape: [1, 512, 1500]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: speech-encoder-add-layernormalization-1
about: Node layer0.norm1.
tags: [model, slow]
op: Add
dtype: f32
inputs: [[1, 1500, 512], [1500, 512]]
then:
  - {op: LayerNormalization, inputs: [[512], [512]]}
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-matmul-add-1
about: Node layer0.q, and 17 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 1500, 512], [512, 512]]
then:
  - {op: Add, inputs: [[512]]}
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-matmul-add-add-1
about: Node layer0.out, and 5 more like it.
tags: [model, slow]
op: MatMul
dtype: f32
inputs: [[1, 1500, 512], [512, 512]]
then:
  - {op: Add, inputs: [[512]]}
  - {op: Add, inputs: [[1, 1500, 512]]}
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-add-layernormalization-2
about: Node layer0.norm2, and 11 more like it.
tags: [model, slow]
op: Add
dtype: f32
inputs: [[1, 1500, 512], [1, 1500, 512]]
then:
  - {op: LayerNormalization, inputs: [[512], [512]]}
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-matmul-add-gelu-1
about: Node layer0.up, and 5 more like it.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs: [[1, 1500, 512], [512, 2048]]
then:
  - {op: Add, inputs: [[2048]]}
  - {op: Gelu}
output: {shape: [1, 1500, 2048]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-matmul-add-add-2
about: Node layer0.down, and 4 more like it.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs: [[1, 1500, 2048], [2048, 512]]
then:
  - {op: Add, inputs: [[512]]}
  - {op: Add, inputs: [[1, 1500, 512]]}
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
---
name: speech-encoder-matmul-add-2
about: Node layer5.down.
tags: [model, slow, native]
op: MatMul
dtype: f32
inputs: [[1, 1500, 2048], [2048, 512]]
then:
  - {op: Add, inputs: [[512]]}
output: {shape: [1, 1500, 512]}
threads: 19
matrix:
  fill: [exact, random]
