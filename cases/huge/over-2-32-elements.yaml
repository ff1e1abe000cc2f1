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

- name: huge-gather-output-elements
  about: An output of 4.3 billion elements, each compared.
  tags: [huge, slow]
  op: Gather
  inputs:
    - [1000, 4099]
    - [1050000]
  dtype: qu8
  fill: random
  threads: 64
