# A layer of each kind in ResNet-50 and ShuffleNet. The largest have a smaller image, because
# emulation is slow.
- name: resnet50-stem
  <<: &layer
    op: Conv
    layout: nhwc
    lifecycle: repeat
    fill: random
    matrix: {dtype: [f32, qs8]}
  inputs: [[1, 3, 112, 112], [64, 3, 7, 7], [64]]
  pads: [3, 3, 3, 3]
  strides: [2, 2]
- name: resnet50-3x3
  <<: *layer
  inputs: [[1, 64, 28, 28], [64, 64, 3, 3], [64]]
  pads: [1, 1, 1, 1]
- name: resnet50-3x3-stride2
  <<: *layer
  inputs: [[1, 128, 28, 28], [128, 128, 3, 3], [128]]
  pads: [1, 1, 1, 1]
  strides: [2, 2]
- name: resnet50-1x1-expanding
  <<: *layer
  inputs: [[1, 64, 28, 28], [256, 64, 1, 1], [256]]
- name: resnet50-1x1-reducing
  <<: *layer
  inputs: [[1, 1024, 7, 7], [256, 1024, 1, 1], [256]]
- name: resnet50-1x1-stride2
  <<: *layer
  inputs: [[1, 256, 28, 28], [512, 256, 1, 1], [512]]
  strides: [2, 2]
- name: shufflenet-stem
  <<: *layer
  inputs: [[1, 3, 224, 224], [24, 3, 3, 3], [24]]
  pads: [1, 1, 1, 1]
  strides: [2, 2]
- name: shufflenet-1x1-early
  <<: *layer
  inputs: [[1, 136, 28, 28], [136, 34, 1, 1], [136]]
  group: 4
- name: shufflenet-1x1-late
  <<: *layer
  inputs: [[1, 544, 7, 7], [544, 136, 1, 1], [544]]
  group: 4
- name: shufflenet-depthwise
  <<: *layer
  inputs: [[1, 272, 14, 14], [272, 1, 3, 3], [272]]
  group: 272
  pads: [1, 1, 1, 1]
- name: shufflenet-depthwise-stride2
  <<: *layer
  inputs: [[1, 112, 56, 56], [112, 1, 3, 3], [112]]
  group: 112
  pads: [1, 1, 1, 1]
  strides: [2, 2]
