- name: batchnorm-resnet-early
  op: BatchNormalization
  inputs: [[1, 64, 56, 56], [64], [64], [64], [64]]
  fill: random
  matrix:
    layout: [nchw, nhwc]
- name: batchnorm-resnet-late
  op: BatchNormalization
  inputs: [[1, 1024, 14, 14], [1024], [1024], [1024], [1024]]
  fill: random
  matrix:
    layout: [nchw, nhwc]
- name: layernorm-bert
  op: LayerNormalization
  inputs: [[1, T, 768], [768], [768]]
  fill: random
  matrix:
    T: [1, 128]
- name: layernorm-swin
  op: LayerNormalization
  inputs: [[1, 3136, 96], [96], [96]]
  fill: random
- name: rmsnorm-llama
  op: RMSNormalization
  inputs: [[1, 32, 4096], [4096]]
  fill: random
- name: instancenorm-style-transfer
  op: InstanceNormalization
  inputs: [[1, 128, 56, 56], [128], [128]]
  fill: random
  matrix:
    layout: [nchw, nhwc]
- name: lrn-alexnet
  op: LRN
  inputs: [[1, 96, 55, 55]]
  size: 5
  fill: random
  matrix:
    layout: [nchw, nhwc]
