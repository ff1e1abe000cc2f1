about: >
  Arm Compute Library's GEMM convolution kept sizes in 32 bits. Its workspace grows with the
  thread count, and for this layer passes 4 GiB at 19 threads, where it wrapped and was allocated
  too small.
tags: [founding]
op: Conv
inputs:
  - [1, 32, 320, 320]
  - [12, 32, 3, 3]
pads: [1, 1, 1, 1]
layout: nhwc
matrix:
  threads: [1, 18, 19, 20, 64]
