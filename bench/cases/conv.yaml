# The distinct Conv layers of cases/models/resnet50.yaml and shufflenet.yaml.
- name: resnet50-7x7-at224-3to64-stride2
  <<: &layer
    op: Conv
    fill: random
    matrix: {layout: [nhwc, nchw], threads: [1, 2]}
  inputs: [[1, 3, 224, 224], [64, 3, 7, 7]]
  pads: [3, 3, 3, 3]
  strides: [2, 2]
- name: resnet50-1x1-at56-64to64
  <<: *layer
  inputs: [[1, 64, 56, 56], [64, 64, 1, 1]]
- name: resnet50-3x3-at56-64to64
  <<: *layer
  inputs: [[1, 64, 56, 56], [64, 64, 3, 3]]
  pads: [1, 1, 1, 1]
- name: resnet50-1x1-at56-64to256
  <<: *layer
  inputs: [[1, 64, 56, 56], [256, 64, 1, 1]]
- name: resnet50-1x1-at56-256to64
  <<: *layer
  inputs: [[1, 256, 56, 56], [64, 256, 1, 1]]
- name: resnet50-1x1-at56-256to128
  <<: *layer
  inputs: [[1, 256, 56, 56], [128, 256, 1, 1]]
- name: resnet50-3x3-at56-128to128-stride2
  <<: *layer
  inputs: [[1, 128, 56, 56], [128, 128, 3, 3]]
  pads: [1, 1, 1, 1]
  strides: [2, 2]
- name: resnet50-1x1-at28-128to512
  <<: *layer
  inputs: [[1, 128, 28, 28], [512, 128, 1, 1]]
- name: resnet50-1x1-at56-256to512-stride2
  <<: *layer
  inputs: [[1, 256, 56, 56], [512, 256, 1, 1]]
  strides: [2, 2]
- name: resnet50-1x1-at28-512to128
  <<: *layer
  inputs: [[1, 512, 28, 28], [128, 512, 1, 1]]
- name: resnet50-3x3-at28-128to128
  <<: *layer
  inputs: [[1, 128, 28, 28], [128, 128, 3, 3]]
  pads: [1, 1, 1, 1]
- name: resnet50-1x1-at28-512to256
  <<: *layer
  inputs: [[1, 512, 28, 28], [256, 512, 1, 1]]
- name: resnet50-3x3-at28-256to256-stride2
  <<: *layer
  inputs: [[1, 256, 28, 28], [256, 256, 3, 3]]
  pads: [1, 1, 1, 1]
  strides: [2, 2]
- name: resnet50-1x1-at14-256to1024
  <<: *layer
  inputs: [[1, 256, 14, 14], [1024, 256, 1, 1]]
- name: resnet50-1x1-at28-512to1024-stride2
  <<: *layer
  inputs: [[1, 512, 28, 28], [1024, 512, 1, 1]]
  strides: [2, 2]
- name: resnet50-1x1-at14-1024to256
  <<: *layer
  inputs: [[1, 1024, 14, 14], [256, 1024, 1, 1]]
- name: resnet50-3x3-at14-256to256
  <<: *layer
  inputs: [[1, 256, 14, 14], [256, 256, 3, 3]]
  pads: [1, 1, 1, 1]
- name: resnet50-1x1-at14-1024to512
  <<: *layer
  inputs: [[1, 1024, 14, 14], [512, 1024, 1, 1]]
- name: resnet50-3x3-at14-512to512-stride2
  <<: *layer
  inputs: [[1, 512, 14, 14], [512, 512, 3, 3]]
  pads: [1, 1, 1, 1]
  strides: [2, 2]
- name: resnet50-1x1-at7-512to2048
  <<: *layer
  inputs: [[1, 512, 7, 7], [2048, 512, 1, 1]]
- name: resnet50-1x1-at14-1024to2048-stride2
  <<: *layer
  inputs: [[1, 1024, 14, 14], [2048, 1024, 1, 1]]
  strides: [2, 2]
- name: resnet50-1x1-at7-2048to512
  <<: *layer
  inputs: [[1, 2048, 7, 7], [512, 2048, 1, 1]]
- name: resnet50-3x3-at7-512to512
  <<: *layer
  inputs: [[1, 512, 7, 7], [512, 512, 3, 3]]
  pads: [1, 1, 1, 1]
- name: shufflenet-3x3-at224-3to24-stride2
  <<: *layer
  inputs: [[1, 3, 224, 224], [24, 3, 3, 3], [24]]
  pads: [1, 1, 1, 1]
  strides: [2, 2]
- name: shufflenet-1x1-at56-24to112
  <<: *layer
  inputs: [[1, 24, 56, 56], [112, 6, 1, 1]]
  group: 4
- name: shufflenet-depthwise-at56-112-stride2
  <<: *layer
  inputs: [[1, 112, 56, 56], [112, 1, 3, 3]]
  group: 112
  pads: [1, 1, 1, 1]
  strides: [2, 2]
- name: shufflenet-1x1-at28-112to112
  <<: *layer
  inputs: [[1, 112, 28, 28], [112, 28, 1, 1]]
  group: 4
- name: shufflenet-1x1-at28-136to136
  <<: *layer
  inputs: [[1, 136, 28, 28], [136, 34, 1, 1]]
  group: 4
- name: shufflenet-depthwise-at28-136
  <<: *layer
  inputs: [[1, 136, 28, 28], [136, 1, 3, 3]]
  group: 136
  pads: [1, 1, 1, 1]
- name: shufflenet-depthwise-at28-136-stride2
  <<: *layer
  inputs: [[1, 136, 28, 28], [136, 1, 3, 3]]
  group: 136
  pads: [1, 1, 1, 1]
  strides: [2, 2]
- name: shufflenet-1x1-at14-136to136
  <<: *layer
  inputs: [[1, 136, 14, 14], [136, 34, 1, 1]]
  group: 4
- name: shufflenet-1x1-at14-272to272
  <<: *layer
  inputs: [[1, 272, 14, 14], [272, 68, 1, 1]]
  group: 4
- name: shufflenet-depthwise-at14-272
  <<: *layer
  inputs: [[1, 272, 14, 14], [272, 1, 3, 3]]
  group: 272
  pads: [1, 1, 1, 1]
- name: shufflenet-depthwise-at14-272-stride2
  <<: *layer
  inputs: [[1, 272, 14, 14], [272, 1, 3, 3]]
  group: 272
  pads: [1, 1, 1, 1]
  strides: [2, 2]
- name: shufflenet-1x1-at7-272to272
  <<: *layer
  inputs: [[1, 272, 7, 7], [272, 68, 1, 1]]
  group: 4
- name: shufflenet-1x1-at7-544to544
  <<: *layer
  inputs: [[1, 544, 7, 7], [544, 136, 1, 1]]
  group: 4
- name: shufflenet-depthwise-at7-544
  <<: *layer
  inputs: [[1, 544, 7, 7], [544, 1, 3, 3]]
  group: 544
  pads: [1, 1, 1, 1]
