- name: global-average-squeezenet
  op: GlobalAveragePool
  inputs: [[1, 1000, 13, 13]]
  fill: random
  matrix:
    layout: [nchw, nhwc]
- name: global-average-mobilenet
  op: GlobalAveragePool
  inputs: [[1, 1280, 7, 7]]
  fill: random
  matrix:
    dtype: [f32, qs8]
    layout: [nchw, nhwc]
  exclude:
    - {dtype: qs8, layout: nchw}
- name: global-max-attention
  about: The channel attention of CBAM.
  op: GlobalMaxPool
  inputs: [[1, 256, 56, 56]]
  fill: random
  matrix:
    layout: [nchw, nhwc]
- name: mean-of-features
  about: The first step of a layer normalisation that is spelt out, in BERT.
  op: ReduceMean
  inputs: [[1, 384, 768]]
  axes: [2]
  fill: random
- name: mean-of-tokens
  op: ReduceMean
  inputs: [[1, 384, 768]]
  axes: [1]
  fill: random
- name: max-of-scores
  op: ReduceMax
  inputs: [[12, 128, 128]]
  axes: [2]
  fill: random
- name: norm-of-embeddings
  op: ReduceL2
  inputs: [[256, 512]]
  axes: [1]
  fill: random
- name: sum-of-all
  op: ReduceSum
  inputs: [[1, 64, 56, 56]]
  fill: random
