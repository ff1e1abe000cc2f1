- name: add-residual
  op: Add
  inputs: [[1, 512, 28, 28], [1, 512, 28, 28]]
  layout: nhwc
  fill: random
  matrix:
    dtype: [f32, qs8]
- name: add-bias
  op: Add
  inputs: [[1, 128, 768], [768]]
  fill: random
- name: mul-squeeze-excite
  op: Mul
  inputs: [[1, 120, 28, 28], [1, 120, 1, 1]]
  fill: random
  matrix:
    layout: [nchw, nhwc]
- name: relu-resnet
  op: Relu
  inputs: [[1, 64, 56, 56]]
  layout: nhwc
  fill: random
- name: clip-mobilenet
  op: Clip
  inputs: [[1, 384, 14, 14]]
  min: 0
  max: 6
  layout: nhwc
  fill: random
- name: hardswish-mobilenet
  op: HardSwish
  inputs: [[1, 240, 14, 14]]
  layout: nhwc
  fill: random
- name: sigmoid-efficientnet
  op: Sigmoid
  inputs: [[1, 240, 28, 28]]
  layout: nhwc
  fill: random
  matrix:
    dtype: [f32, qs8]
- name: tanh-lstm
  op: Tanh
  inputs: [[64, 1024]]
  fill: random
- name: gelu-bert
  op: Gelu
  inputs: [[1, 128, 3072]]
  fill: random
- name: quantize-image
  op: QuantizeLinear
  inputs: [[1, 3, 224, 224]]
  output: {dtype: qs8}
  fill: random
- name: dequantize-features
  op: DequantizeLinear
  dtype: qs8
  inputs: [[1, 256, 28, 28]]
  fill: random
