about: The norm of 40,000 ones is 200, however the sum is split between threads.
link: https://github.com/pytorch/pytorch/issues/15602
op: ReduceL2
keepdims: 0
fill: {min: 1, max: 1}
output: {shape: [], data: [200]}
matrix:
  inputs: [[[40000]], [[1, 4, 100, 100]]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 2, 19]
