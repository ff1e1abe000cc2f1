about: >
  A ReduceMax computed dense offsets from the shape, although the rows of its input and of its
  output were padded. Every subset of axes, from rank 1 to 4.
tags: [founding]
op: ReduceMax
noop_with_empty_axes: 1
invalid: skip  # the axes that a lower rank lacks
matrix:
  inputs: [[[19]], [[5, 19]], [[3, 5, 19]], [[2, 3, 5, 19]]]
  axes:
    [[], [0], [1], [2], [3], [0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3],
     [0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3], [0, 1, 2, 3]]
  keepdims: [0, 1]
  dtype: [qu8, s32, f32]
  output: [{memory: dense}, {memory: padded}]
  memory: [dense, padded]
