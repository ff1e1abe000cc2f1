# Large layers, for how their time changes with the number of threads.
- name: large-stem
  <<: &layer
    op: Conv
    layout: nhwc
    fill: random
    matrix: {threads: [1, 2, 64]}
  inputs: [[1, 3, 224, 224], [64, 3, 7, 7]]
  pads: [3, 3, 3, 3]
  strides: [2, 2]
- name: large-3x3-at56
  <<: *layer
  inputs: [[1, 64, 56, 56], [64, 64, 3, 3]]
  pads: [1, 1, 1, 1]
- name: large-3x3-at14
  <<: *layer
  inputs: [[1, 256, 14, 14], [256, 256, 3, 3]]
  pads: [1, 1, 1, 1]
- name: large-1x1-at28
  <<: *layer
  inputs: [[1, 512, 28, 28], [256, 512, 1, 1]]
- name: large-matmul
  op: MatMul
  inputs: [[1024, 1024], [1024, 1024]]
  fill: random
  matrix: {threads: [1, 2, 64]}
