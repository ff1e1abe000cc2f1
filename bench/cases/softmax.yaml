- name: softmax-classes
  op: Softmax
  inputs: [[N, 1000]]
  fill: random
  matrix:
    N: [1, 64]
- name: softmax-classes-codes
  op: Softmax
  dtype: qu8
  inputs: [[64, 1000]]
  output: {scale: 0.00390625}
  fill: random
- name: softmax-attention
  about: Twelve heads over the tokens of a Swin window, of BERT and of ViT.
  op: Softmax
  inputs: [[12, T, T]]
  fill: random
  matrix:
    T: [49, 128, 197]
- name: softmax-vocabulary
  op: Softmax
  inputs: [[4, 50257]]
  fill: random
- name: softmax-segmentation
  op: Softmax
  inputs: [[1, 21, 128, 128]]
  axis: 1
  fill: random
  matrix:
    layout: [nchw, nhwc]
- name: logsoftmax-vocabulary
  op: LogSoftmax
  inputs: [[8, 32000]]
  fill: random
