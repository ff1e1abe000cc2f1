- name: huge-reduce-input
  about: A dense input of 4.1 GiB. Every element counts in an exact sum.
  tags: [huge]
  op: ReduceSum
  inputs: [[4200, 256, 1024]]
  axes: [2]
  dtype: s32
  fill: random
  threads: 19

- name: huge-conv-input
  about: A dense input of 4.1 GiB. The last rows lie past byte 2^32.
  tags: [huge, slow]
  op: Conv
  inputs:
    - [1, 32, 5900, 5825]
    - [4, 32, 3, 3]
    - [4]
  strides: [3, 7]
  pads: [1, 1, 1, 1]
  layout: nhwc
  fill: random
  threads: 19
