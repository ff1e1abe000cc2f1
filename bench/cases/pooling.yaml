- name: maxpool-resnet-stem
  op: MaxPool
  inputs: [[1, 64, 112, 112]]
  kernel_shape: [3, 3]
  strides: [2, 2]
  pads: [1, 1, 1, 1]
  fill: random
  matrix:
    dtype: [f32, qu8]
    layout: [nchw, nhwc]
- name: maxpool-vgg
  op: MaxPool
  inputs: [[1, 256, 56, 56]]
  kernel_shape: [2, 2]
  strides: [2, 2]
  fill: random
  matrix:
    layout: [nchw, nhwc]
- name: averagepool-inception
  op: AveragePool
  inputs: [[1, 192, 35, 35]]
  kernel_shape: [3, 3]
  pads: [1, 1, 1, 1]
  fill: random
  matrix:
    layout: [nchw, nhwc]
- name: averagepool-shufflenet
  op: AveragePool
  inputs: [[1, 136, 28, 28]]
  kernel_shape: [3, 3]
  strides: [2, 2]
  pads: [1, 1, 1, 1]
  layout: nhwc
  fill: random
  matrix:
    dtype: [f32, qu8]
- name: averagepool-resnet-head
  op: AveragePool
  inputs: [[1, 2048, 7, 7]]
  kernel_shape: [7, 7]
  fill: random
  matrix:
    layout: [nchw, nhwc]
