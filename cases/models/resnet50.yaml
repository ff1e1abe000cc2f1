# Imported by plumbline-gen from light_resnet50.onnx: 176 layers, 56 of them distinct.
# Left out what only computes weights, constants or shapes: 239 ConstantOfShape
name: resnet50-conv-1
about: Node n0.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 3, 224, 224], [64, 3, 7, 7]]
pads: [3, 3, 3, 3]
strides: [2, 2]
output: {shape: [1, 64, 112, 112]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-1
about: Node n1.
tags: [model, slow]
op: BatchNormalization
dtype: f32
inputs: [[1, 64, 112, 112], [64], [64], [64], [64]]
epsilon: 1.0000001e-05
output: {shape: [1, 64, 112, 112]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-relu-1
about: Node n2.
tags: [model, slow]
op: Relu
dtype: f32
inputs: [[1, 64, 112, 112]]
output: {shape: [1, 64, 112, 112]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-maxpool-1
about: Node n3.
tags: [model, slow]
op: MaxPool
dtype: f32
inputs: [[1, 64, 112, 112]]
kernel_shape: [3, 3]
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 64, 56, 56]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-conv-2
about: Node n4.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 64, 56, 56], [64, 64, 1, 1]]
output: {shape: [1, 64, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-batchnormalization-2
about: Node n5, and 5 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 64, 56, 56], [64], [64], [64], [64]]
epsilon: 1.0000001e-05
output: {shape: [1, 64, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-relu-2
about: Node n6, and 5 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 64, 56, 56]]
output: {shape: [1, 64, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-3
about: Node n7, and 2 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 64, 56, 56], [64, 64, 3, 3]]
pads: [1, 1, 1, 1]
output: {shape: [1, 64, 56, 56]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-conv-4
about: Node n10, and 3 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 64, 56, 56], [256, 64, 1, 1]]
output: {shape: [1, 256, 56, 56]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-3
about: Node n11, and 3 more like it.
tags: [model, slow]
op: BatchNormalization
dtype: f32
inputs: [[1, 256, 56, 56], [256], [256], [256], [256]]
epsilon: 1.0000001e-05
output: {shape: [1, 256, 56, 56]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-add-1
about: Node n14, and 2 more like it.
tags: [model, slow]
op: Add
dtype: f32
inputs: [[1, 256, 56, 56], [1, 256, 56, 56]]
output: {shape: [1, 256, 56, 56]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-relu-3
about: Node n15, and 2 more like it.
tags: [model, slow]
op: Relu
dtype: f32
inputs: [[1, 256, 56, 56]]
output: {shape: [1, 256, 56, 56]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-conv-5
about: Node n16, and 1 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 256, 56, 56], [64, 256, 1, 1]]
output: {shape: [1, 64, 56, 56]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-conv-6
about: Node n36.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 256, 56, 56], [128, 256, 1, 1]]
output: {shape: [1, 128, 56, 56]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-4
about: Node n37.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 128, 56, 56], [128], [128], [128], [128]]
epsilon: 1.0000001e-05
output: {shape: [1, 128, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-relu-4
about: Node n38.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 128, 56, 56]]
output: {shape: [1, 128, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-7
about: Node n39.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 128, 56, 56], [128, 128, 3, 3]]
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 128, 28, 28]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-5
about: Node n40, and 6 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 128, 28, 28], [128], [128], [128], [128]]
epsilon: 1.0000001e-05
output: {shape: [1, 128, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-relu-5
about: Node n41, and 6 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 128, 28, 28]]
output: {shape: [1, 128, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-8
about: Node n42, and 3 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 128, 28, 28], [512, 128, 1, 1]]
output: {shape: [1, 512, 28, 28]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-6
about: Node n43, and 4 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 512, 28, 28], [512], [512], [512], [512]]
epsilon: 1.0000001e-05
output: {shape: [1, 512, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-9
about: Node n44.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 256, 56, 56], [512, 256, 1, 1]]
strides: [2, 2]
output: {shape: [1, 512, 28, 28]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-add-2
about: Node n46, and 3 more like it.
tags: [model, slow]
op: Add
dtype: f32
inputs: [[1, 512, 28, 28], [1, 512, 28, 28]]
output: {shape: [1, 512, 28, 28]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-relu-6
about: Node n47, and 3 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 512, 28, 28]]
output: {shape: [1, 512, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-10
about: Node n48, and 2 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 512, 28, 28], [128, 512, 1, 1]]
output: {shape: [1, 128, 28, 28]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-conv-11
about: Node n51, and 2 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 128, 28, 28], [128, 128, 3, 3]]
pads: [1, 1, 1, 1]
output: {shape: [1, 128, 28, 28]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-conv-12
about: Node n78.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 512, 28, 28], [256, 512, 1, 1]]
output: {shape: [1, 256, 28, 28]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-7
about: Node n79.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 256, 28, 28], [256], [256], [256], [256]]
epsilon: 1.0000001e-05
output: {shape: [1, 256, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-relu-7
about: Node n80.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 256, 28, 28]]
output: {shape: [1, 256, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-13
about: Node n81.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 256, 28, 28], [256, 256, 3, 3]]
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 256, 14, 14]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-8
about: Node n82, and 10 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 256, 14, 14], [256], [256], [256], [256]]
epsilon: 1.0000001e-05
output: {shape: [1, 256, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-relu-8
about: Node n83, and 10 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 256, 14, 14]]
output: {shape: [1, 256, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-14
about: Node n84, and 5 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 256, 14, 14], [1024, 256, 1, 1]]
output: {shape: [1, 1024, 14, 14]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-9
about: Node n85, and 6 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 1024, 14, 14], [1024], [1024], [1024], [1024]]
epsilon: 1.0000001e-05
output: {shape: [1, 1024, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-15
about: Node n86.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 512, 28, 28], [1024, 512, 1, 1]]
strides: [2, 2]
output: {shape: [1, 1024, 14, 14]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-add-3
about: Node n88, and 5 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 1024, 14, 14], [1, 1024, 14, 14]]
output: {shape: [1, 1024, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-relu-9
about: Node n89, and 5 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 1024, 14, 14]]
output: {shape: [1, 1024, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-16
about: Node n90, and 4 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 1024, 14, 14], [256, 1024, 1, 1]]
output: {shape: [1, 256, 14, 14]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-conv-17
about: Node n93, and 4 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 256, 14, 14], [256, 256, 3, 3]]
pads: [1, 1, 1, 1]
output: {shape: [1, 256, 14, 14]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-conv-18
about: Node n140.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 1024, 14, 14], [512, 1024, 1, 1]]
output: {shape: [1, 512, 14, 14]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-10
about: Node n141.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 512, 14, 14], [512], [512], [512], [512]]
epsilon: 1.0000001e-05
output: {shape: [1, 512, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-relu-10
about: Node n142.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 512, 14, 14]]
output: {shape: [1, 512, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-19
about: Node n143.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 512, 14, 14], [512, 512, 3, 3]]
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 512, 7, 7]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-11
about: Node n144, and 4 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 512, 7, 7], [512], [512], [512], [512]]
epsilon: 1.0000001e-05
output: {shape: [1, 512, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-relu-11
about: Node n145, and 4 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 512, 7, 7]]
output: {shape: [1, 512, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-20
about: Node n146, and 2 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 512, 7, 7], [2048, 512, 1, 1]]
output: {shape: [1, 2048, 7, 7]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-batchnormalization-12
about: Node n147, and 3 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 2048, 7, 7], [2048], [2048], [2048], [2048]]
epsilon: 1.0000001e-05
output: {shape: [1, 2048, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-21
about: Node n148.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 1024, 14, 14], [2048, 1024, 1, 1]]
strides: [2, 2]
output: {shape: [1, 2048, 7, 7]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-add-4
about: Node n150, and 2 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 2048, 7, 7], [1, 2048, 7, 7]]
output: {shape: [1, 2048, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-relu-12
about: Node n151, and 2 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 2048, 7, 7]]
output: {shape: [1, 2048, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-conv-22
about: Node n152, and 1 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 2048, 7, 7], [512, 2048, 1, 1]]
output: {shape: [1, 512, 7, 7]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-conv-23
about: Node n155, and 1 more like it.
tags: [model, slow]
op: Conv
dtype: f32
inputs: [[1, 512, 7, 7], [512, 512, 3, 3]]
pads: [1, 1, 1, 1]
output: {shape: [1, 512, 7, 7]}
threads: 19
matrix:
  layout: [nchw, nhwc]
  fill: [exact, random]
exclude:
  - {layout: nchw, fill: random}
---
name: resnet50-averagepool-1
about: Node n172.
tags: [model]
op: AveragePool
dtype: f32
inputs: [[1, 2048, 7, 7]]
kernel_shape: [7, 7]
output: {shape: [1, 2048, 1, 1]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-reshape-1
about: Node n173.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 2048, 1, 1]]
shape: [1, 2048]
output: {shape: [1, 2048]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: resnet50-gemm-1
about: Node n174.
tags: [model, slow]
op: Gemm
dtype: f32
inputs: [[1, 2048], [1000, 2048], [1000]]
transB: 1
output: {shape: [1, 1000]}
threads: 19
matrix:
  fill: [exact, random]
---
name: resnet50-softmax-1
about: Node n175.
tags: [model]
op: Softmax
dtype: f32
inputs: [[1, 1000]]
axis: 1
output: {shape: [1, 1000]}
matrix:
  threads: [1, 19]
