# The smallest case for each fault of XNNPACK of 2022 in docs/libraries.md.
- name: xnnpack-nan-becomes-a-limit
  about: The fused clamp turns NaN into one of its limits, even an infinite one.
  tags: [library]
  op: Relu
  inputs: [{shape: [1], data: [.nan]}]

- name: xnnpack-maxpool-dilated-overread
  about: A dilated window with every tap in the padding reads outside the input.
  tags: [library]
  op: MaxPool
  inputs: [[1, 1, 1]]
  kernel_shape: [2]
  dilations: [2]
  pads: [1, 1]

- name: xnnpack-maxpool-empty-window
  about: A window that holds only padding gives the nearest element.
  tags: [library]
  op: MaxPool
  inputs: [[1, 1, 1, 1]]
  kernel_shape: [2, 1]
  pads: [0, 1, 1, 0]

- name: xnnpack-averagepool-empty-window
  about: The average of a window that holds only padding is 0/0.
  tags: [library]
  op: AveragePool
  inputs: [[1, 1, 1, 2]]
  kernel_shape: [1, 2]
  pads: [1, 0, 0, 0]

- name: xnnpack-deconv-wide-pads
  about: >-
    A strided deconvolution crashes in its set-up if the pads leave fewer outputs than the stride.
  tags: [library]
  op: ConvTranspose
  inputs: [[1, 1, 1], [1, 1, 3]]
  strides: [3]
  pads: [2, 0]
