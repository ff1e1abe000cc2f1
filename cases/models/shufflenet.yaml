# Imported by plumbline-gen from light_shufflenet.onnx: 203 layers, 53 of them distinct.
# Left out what only computes weights, constants or shapes: 243 ConstantOfShape
name: shufflenet-conv-1
about: Node n0.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 3, 224, 224], [24, 3, 3, 3], [24]]
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 24, 112, 112]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-batchnormalization-1
about: Node n1.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 24, 112, 112], [24], [24], [24], [24]]
output: {shape: [1, 24, 112, 112]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-relu-1
about: Node n2.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 24, 112, 112]]
output: {shape: [1, 24, 112, 112]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-maxpool-1
about: Node n3.
tags: [model]
op: MaxPool
dtype: f32
inputs: [[1, 24, 112, 112]]
kernel_shape: [3, 3]
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 24, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-2
about: Node n4.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 24, 56, 56], [112, 6, 1, 1]]
group: 4
output: {shape: [1, 112, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-batchnormalization-2
about: Node n5.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 112, 56, 56], [112], [112], [112], [112]]
output: {shape: [1, 112, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-relu-2
about: Node n6.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 112, 56, 56]]
output: {shape: [1, 112, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-reshape-1
about: Node n7.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 112, 56, 56]]
shape: [1, 4, 28, 56, 56]
output: {shape: [1, 4, 28, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-transpose-1
about: Node n8.
tags: [model]
op: Transpose
dtype: f32
inputs: [[1, 4, 28, 56, 56]]
perm: [0, 2, 1, 3, 4]
output: {shape: [1, 28, 4, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-reshape-2
about: Node n9.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 28, 4, 56, 56]]
shape: [1, 112, 56, 56]
output: {shape: [1, 112, 56, 56]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-3
about: Node n10.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 112, 56, 56], [112, 1, 3, 3]]
group: 112
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 112, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-batchnormalization-3
about: Node n11, and 1 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 112, 28, 28], [112], [112], [112], [112]]
output: {shape: [1, 112, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-4
about: Node n12.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 112, 28, 28], [112, 28, 1, 1]]
group: 4
output: {shape: [1, 112, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-averagepool-1
about: Node n14.
tags: [model]
op: AveragePool
dtype: f32
inputs: [[1, 24, 56, 56]]
kernel_shape: [3, 3]
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 24, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-concat-1
about: Node n15.
tags: [model]
op: Concat
dtype: f32
inputs: [[1, 112, 28, 28], [1, 24, 28, 28]]
axis: 1
output: {shape: [1, 136, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-relu-3
about: Node n16, and 7 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 136, 28, 28]]
output: {shape: [1, 136, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-5
about: Node n17, and 6 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 136, 28, 28], [136, 34, 1, 1]]
group: 4
output: {shape: [1, 136, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-batchnormalization-4
about: Node n18, and 9 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 136, 28, 28], [136], [136], [136], [136]]
output: {shape: [1, 136, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-reshape-3
about: Node n20, and 3 more like it.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 136, 28, 28]]
shape: [1, 4, 34, 28, 28]
output: {shape: [1, 4, 34, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-transpose-2
about: Node n21, and 3 more like it.
tags: [model]
op: Transpose
dtype: f32
inputs: [[1, 4, 34, 28, 28]]
perm: [0, 2, 1, 3, 4]
output: {shape: [1, 34, 4, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-reshape-4
about: Node n22, and 3 more like it.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 34, 4, 28, 28]]
shape: [1, 136, 28, 28]
output: {shape: [1, 136, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-6
about: Node n23, and 2 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 136, 28, 28], [136, 1, 3, 3]]
group: 136
pads: [1, 1, 1, 1]
output: {shape: [1, 136, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-add-1
about: Node n27, and 2 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 136, 28, 28], [1, 136, 28, 28]]
output: {shape: [1, 136, 28, 28]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-7
about: Node n59.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 136, 28, 28], [136, 1, 3, 3]]
group: 136
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 136, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-batchnormalization-5
about: Node n60, and 1 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 136, 14, 14], [136], [136], [136], [136]]
output: {shape: [1, 136, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-8
about: Node n61.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 136, 14, 14], [136, 34, 1, 1]]
group: 4
output: {shape: [1, 136, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-averagepool-2
about: Node n63.
tags: [model]
op: AveragePool
dtype: f32
inputs: [[1, 136, 28, 28]]
kernel_shape: [3, 3]
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 136, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-concat-2
about: Node n64.
tags: [model]
op: Concat
dtype: f32
inputs: [[1, 136, 14, 14], [1, 136, 14, 14]]
axis: 1
output: {shape: [1, 272, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-relu-4
about: Node n65, and 15 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 272, 14, 14]]
output: {shape: [1, 272, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-9
about: Node n66, and 14 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 272, 14, 14], [272, 68, 1, 1]]
group: 4
output: {shape: [1, 272, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-batchnormalization-6
about: Node n67, and 21 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 272, 14, 14], [272], [272], [272], [272]]
output: {shape: [1, 272, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-reshape-5
about: Node n69, and 7 more like it.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 272, 14, 14]]
shape: [1, 4, 68, 14, 14]
output: {shape: [1, 4, 68, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-transpose-3
about: Node n70, and 7 more like it.
tags: [model]
op: Transpose
dtype: f32
inputs: [[1, 4, 68, 14, 14]]
perm: [0, 2, 1, 3, 4]
output: {shape: [1, 68, 4, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-reshape-6
about: Node n71, and 7 more like it.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 68, 4, 14, 14]]
shape: [1, 272, 14, 14]
output: {shape: [1, 272, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-10
about: Node n72, and 6 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 272, 14, 14], [272, 1, 3, 3]]
group: 272
pads: [1, 1, 1, 1]
output: {shape: [1, 272, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-add-2
about: Node n76, and 6 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 272, 14, 14], [1, 272, 14, 14]]
output: {shape: [1, 272, 14, 14]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-11
about: Node n156.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 272, 14, 14], [272, 1, 3, 3]]
group: 272
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 272, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-batchnormalization-7
about: Node n157, and 1 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 272, 7, 7], [272], [272], [272], [272]]
output: {shape: [1, 272, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-12
about: Node n158.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 272, 7, 7], [272, 68, 1, 1]]
group: 4
output: {shape: [1, 272, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-averagepool-3
about: Node n160.
tags: [model]
op: AveragePool
dtype: f32
inputs: [[1, 272, 14, 14]]
kernel_shape: [3, 3]
pads: [1, 1, 1, 1]
strides: [2, 2]
output: {shape: [1, 272, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-concat-3
about: Node n161.
tags: [model]
op: Concat
dtype: f32
inputs: [[1, 272, 7, 7], [1, 272, 7, 7]]
axis: 1
output: {shape: [1, 544, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-relu-5
about: Node n162, and 6 more like it.
tags: [model]
op: Relu
dtype: f32
inputs: [[1, 544, 7, 7]]
output: {shape: [1, 544, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-13
about: Node n163, and 5 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 544, 7, 7], [544, 136, 1, 1]]
group: 4
output: {shape: [1, 544, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-batchnormalization-8
about: Node n164, and 8 more like it.
tags: [model]
op: BatchNormalization
dtype: f32
inputs: [[1, 544, 7, 7], [544], [544], [544], [544]]
output: {shape: [1, 544, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-reshape-7
about: Node n166, and 2 more like it.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 544, 7, 7]]
shape: [1, 4, 136, 7, 7]
output: {shape: [1, 4, 136, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-transpose-4
about: Node n167, and 2 more like it.
tags: [model]
op: Transpose
dtype: f32
inputs: [[1, 4, 136, 7, 7]]
perm: [0, 2, 1, 3, 4]
output: {shape: [1, 136, 4, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-reshape-8
about: Node n168, and 2 more like it.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 136, 4, 7, 7]]
shape: [1, 544, 7, 7]
output: {shape: [1, 544, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-conv-14
about: Node n169, and 2 more like it.
tags: [model]
op: Conv
dtype: f32
inputs: [[1, 544, 7, 7], [544, 1, 3, 3]]
group: 544
pads: [1, 1, 1, 1]
output: {shape: [1, 544, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-add-3
about: Node n173, and 2 more like it.
tags: [model]
op: Add
dtype: f32
inputs: [[1, 544, 7, 7], [1, 544, 7, 7]]
output: {shape: [1, 544, 7, 7]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-averagepool-4
about: Node n199.
tags: [model]
op: AveragePool
dtype: f32
inputs: [[1, 544, 7, 7]]
kernel_shape: [7, 7]
output: {shape: [1, 544, 1, 1]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-reshape-9
about: Node n200.
tags: [model]
op: Reshape
dtype: f32
inputs: [[1, 544, 1, 1]]
shape: [1, 544]
output: {shape: [1, 544]}
matrix:
  layout: [nchw, nhwc]
  threads: [1, 19]
---
name: shufflenet-gemm-1
about: Node n201.
tags: [model]
op: Gemm
dtype: f32
inputs: [[1, 544], [1000, 544], [1000]]
transB: 1
output: {shape: [1, 1000]}
matrix:
  threads: [1, 19]
---
name: shufflenet-softmax-1
about: Node n202.
tags: [model]
op: Softmax
dtype: f32
inputs: [[1, 1000]]
axis: 1
output: {shape: [1, 1000]}
matrix:
  threads: [1, 19]
