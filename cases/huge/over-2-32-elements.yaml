- name: huge-conv-input-elements
  about: An input of 4.4 billion elements. The last channel starts past element 2^32.
  tags: [huge, slow]
  op: Conv
  inputs:
    - [1, 65, 8200, 8200]
    - [4, 65, 2, 2]
    - [4]
  strides: [9, 5]
  dtype: qu8
  layout: nchw
  fill: random
  threads: 32

- name: huge-pool-elements
  about: An input and an output of 4.4 billion elements each.
  tags: [huge, slow]
  op: MaxPool
  inputs: [[1, 256, 4150, 4150]]
  kernel_shape: [1, 2]
  dtype: qu8
  layout: nhwc
  fill: random
  threads: 64
