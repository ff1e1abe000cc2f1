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
