# As release 0.1.0 read it. Nothing in this folder is ever edited.
- name: pool
  about: A matrix, named extents, an exclusion and forbidden variants.
  tags: [kept]
  op: MaxPool
  inputs: [[1, C, 4, 2*C+1]]
  kernel_shape: [K, K]
  invalid: skip
  matrix: {C: 1..2, K: [2, 4], layout: [nchw, nhwc], threads: [2]}
  exclude: [{C: 1, layout: nhwc}]
- name: fills
  op: Neg
  inputs: [[2, 3]]
  threads: 2
  matrix: {fill: [exact, random, special, negative, offset, wide, sparse, {min: -2, max: 3}]}
- name: types
  op: Transpose
  inputs: [[2, 3]]
  threads: 2
  fill: random
  seed: 7
  matrix: {dtype: [f16, s32, qu8, qs8]}
- name: covered
  op: Conv
  inputs: [[1, 2, 3, W], [2, 2, 1, 1]]
  fill: exact
  cover: 2
  matrix: {W: [1, 5], memory: [padded, far], lifecycle: [rerun, reconfigure], threads: [1, 19]}
- name: answered
  op: ReduceSum
  inputs: [{data: [[1, 2], [3, 4]]}]
  axes: [1]
  output: {data: [[3], [7]]}
- name: refused
  op: Add
  inputs: [[2], [3]]
  invalid: reject
