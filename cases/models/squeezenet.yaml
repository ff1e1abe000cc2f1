# Imported by plumbline-gen from light_squeezenet.onnx: 65 layers, 37 of them distinct.
# Left out 1 Dropout (Plumbline has no such operator): n61
# Left out what only computes weights, constants or shapes: 39 ConstantOfShape
name: squeezenet-conv-1
about: Node n0.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 3, 224, 224], [64, 3, 3, 3], [64]]
strides: [2, 2]
output: {shape: [1, 64, 111, 111]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: squeezenet-relu-1
about: Node n1.
tags: [model, slow]
op: Relu
dtype: f32
inputs: [[1, 64, 111, 111]]
output: {shape: [1, 64, 111, 111]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: squeezenet-maxpool-1
about: Node n2.
tags: [model, slow]
op: MaxPool
dtype: f32
inputs: [[1, 64, 111, 111]]
kernel_shape: [3, 3]
strides: [2, 2]
output: {shape: [1, 64, 55, 55]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: squeezenet-conv-2
about: Node n3.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 64, 55, 55], [16, 64, 1, 1], [16]]
output: {shape: [1, 16, 55, 55]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-relu-2
about: Node n4, and 1 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 16, 55, 55]]
output: {shape: [1, 16, 55, 55]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-3
about: Node n5, and 1 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 16, 55, 55], [64, 16, 1, 1], [64]]
output: {shape: [1, 64, 55, 55]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-relu-3
about: Node n6, and 3 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 64, 55, 55]]
output: {shape: [1, 64, 55, 55]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-4
about: Node n7, and 1 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 16, 55, 55], [64, 16, 3, 3], [64]]
pads: [1, 1, 1, 1]
output: {shape: [1, 64, 55, 55]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: squeezenet-concat-1
about: Node n9, and 1 more like it.
tags: [model]
op: Concat
dtype: f32
inputs: [[1, 64, 55, 55], [1, 64, 55, 55]]
axis: 1
output: {shape: [1, 128, 55, 55]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-5
about: Node n10.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 128, 55, 55], [16, 128, 1, 1], [16]]
output: {shape: [1, 16, 55, 55]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-maxpool-2
about: Node n17.
tags: [model]
op: MaxPool
dtype: f32
inputs: [[1, 128, 55, 55]]
kernel_shape: [3, 3]
strides: [2, 2]
output: {shape: [1, 128, 27, 27]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-6
about: Node n18.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 128, 27, 27], [32, 128, 1, 1], [32]]
output: {shape: [1, 32, 27, 27]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-relu-4
about: Node n19, and 1 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 32, 27, 27]]
output: {shape: [1, 32, 27, 27]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-7
about: Node n20, and 1 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 32, 27, 27], [128, 32, 1, 1], [128]]
output: {shape: [1, 128, 27, 27]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-relu-5
about: Node n21, and 3 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 128, 27, 27]]
output: {shape: [1, 128, 27, 27]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-8
about: Node n22, and 1 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 32, 27, 27], [128, 32, 3, 3], [128]]
pads: [1, 1, 1, 1]
output: {shape: [1, 128, 27, 27]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: squeezenet-concat-2
about: Node n24, and 1 more like it.
tags: [model]
op: Concat
dtype: f32
inputs: [[1, 128, 27, 27], [1, 128, 27, 27]]
axis: 1
output: {shape: [1, 256, 27, 27]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-9
about: Node n25.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 256, 27, 27], [32, 256, 1, 1], [32]]
output: {shape: [1, 32, 27, 27]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-maxpool-3
about: Node n32.
tags: [model]
op: MaxPool
dtype: f32
inputs: [[1, 256, 27, 27]]
kernel_shape: [3, 3]
strides: [2, 2]
output: {shape: [1, 256, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-10
about: Node n33.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 256, 13, 13], [48, 256, 1, 1], [48]]
output: {shape: [1, 48, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-relu-6
about: Node n34, and 1 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 48, 13, 13]]
output: {shape: [1, 48, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-11
about: Node n35, and 1 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 48, 13, 13], [192, 48, 1, 1], [192]]
output: {shape: [1, 192, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-relu-7
about: Node n36, and 3 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 192, 13, 13]]
output: {shape: [1, 192, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-12
about: Node n37, and 1 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 48, 13, 13], [192, 48, 3, 3], [192]]
pads: [1, 1, 1, 1]
output: {shape: [1, 192, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-concat-3
about: Node n39, and 1 more like it.
tags: [model]
op: Concat
dtype: f32
inputs: [[1, 192, 13, 13], [1, 192, 13, 13]]
axis: 1
output: {shape: [1, 384, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-13
about: Node n40.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 384, 13, 13], [48, 384, 1, 1], [48]]
output: {shape: [1, 48, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-14
about: Node n47.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 384, 13, 13], [64, 384, 1, 1], [64]]
output: {shape: [1, 64, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-relu-8
about: Node n48, and 1 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 64, 13, 13]]
output: {shape: [1, 64, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-15
about: Node n49, and 1 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 64, 13, 13], [256, 64, 1, 1], [256]]
output: {shape: [1, 256, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-relu-9
about: Node n50, and 3 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 256, 13, 13]]
output: {shape: [1, 256, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-16
about: Node n51, and 1 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 64, 13, 13], [256, 64, 3, 3], [256]]
pads: [1, 1, 1, 1]
output: {shape: [1, 256, 13, 13]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: squeezenet-concat-4
about: Node n53, and 1 more like it.
tags: [model]
op: Concat
dtype: f32
inputs: [[1, 256, 13, 13], [1, 256, 13, 13]]
axis: 1
output: {shape: [1, 512, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-17
about: Node n54.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 512, 13, 13], [64, 512, 1, 1], [64]]
output: {shape: [1, 64, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-conv-18
about: Node n62.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 512, 13, 13], [1000, 512, 1, 1], [1000]]
output: {shape: [1, 1000, 13, 13]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: squeezenet-relu-10
about: Node n63.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 1000, 13, 13]]
output: {shape: [1, 1000, 13, 13]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-globalaveragepool-1
about: Node n64.
tags: [model]
op: GlobalAveragePool
dtype: f32
inputs: [[1, 1000, 13, 13]]
output: {shape: [1, 1000, 1, 1]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: squeezenet-softmax-1
about: Node n65.
tags: [model]
op: Softmax
dtype: f32
inputs: [[1, 1000, 1, 1]]
axis: 1
output: {shape: [1, 1000, 1, 1]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
