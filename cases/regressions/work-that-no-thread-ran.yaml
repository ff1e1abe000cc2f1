about: >
  A scheduler ran one piece of work on each thread, although there were more pieces than threads.
link: https://github.com/ARM-software/ComputeLibrary/issues/956
op: Conv
inputs:
  - [1, C, H, 6]
  - [C, 1, 3, 3]
group: C
pads: [1, 1, 1, 1]
fill: exact
matrix:
  C: [1, 7, 33]
  H: [1, 5, 20]
  threads: [2, 3, 4, 7, 16, 19, 64]
  layout: [nchw, nhwc]
