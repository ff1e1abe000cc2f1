# The smallest case for each finding of XNNPACK of 2022 in docs/libraries.md.
- name: xnnpack-maxpool-dilated-overread
  about: A dilated window with every tap in the padding reads outside the input.
  tags: [library]
  op: MaxPool
  inputs: [[1, 64, 1]]
  kernel_shape: [2]
  dilations: [2]
  pads: [1, 1]
  layout: nhwc

- name: xnnpack-deconv-wide-pads
  about: >-
    A strided deconvolution crashes in its set-up if the pads leave fewer outputs than the stride.
  tags: [library]
  op: ConvTranspose
  inputs: [[1, 1, 1], [1, 1, 3]]
  strides: [3]
  pads: [2, 0]

- name: xnnpack-resize-fixed-point-weights
  about: A linear Resize of codes has weights of 11 bits, so a value near a tie gets the other code.
  tags: [library]
  op: Resize
  inputs: [{shape: [1, 1, 1, 2], dtype: qu8, scale: 1, zero_point: 0, data: [0, 255]}]
  mode: linear
  coordinate_transformation_mode: align_corners
  sizes: [1, 1, 1, 510]
  layout: nhwc

- name: xnnpack-gemm-threads-on-zen
  about: >-
    On AMD's first Zen, a threaded f32 product misplaces its weights past 16 columns
    if K is no multiple of 4.
  tags: [library]
  op: MatMul
  inputs: [[1, 1], [1, 32]]
  threads: 2
  fill: exact
