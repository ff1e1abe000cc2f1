# The smallest case for each finding of PyTorch 2.14 in docs/libraries.md.
- name: pytorch-conv-of-no-channels
  about: A convolution over no channels returns no channels, where it should return its bias.
  tags: [library]
  op: Conv
  inputs: [[1, 0, 1, 1], [1, 0, 1, 1], [1]]

- name: pytorch-triu-channels-last-out
  about: triu and tril misplace the images of a channels-last output.
  tags: [library]
  op: Trilu
  inputs: [[2, 2, 2, 2]]
  output: {layout: nhwc}

- name: pytorch-attention-hides-nan
  about: Attention in f16 gives 0 for a row whose softmax is NaN.
  tags: [library]
  op: Attention
  dtype: f16
  inputs:
    - {shape: [1, 1, 1, 1], data: [1]}
    - {shape: [1, 1, 9, 1], data: [.inf, 1, 1, 1, 1, 1, 1, 1, 1]}
    - [1, 1, 9, 1]
