about: Inputs 10 apart give outputs down to 4e-18, and each must keep its relative accuracy.
link: https://github.com/ARM-software/ComputeLibrary/issues/148
op: Softmax
inputs:
  - {shape: [1, 5, 1], data: [8, 18, 28, 38, 48]}
axis: 1
output:
  shape: [1, 5, 1]
  data: [4.24816138e-18, 9.35719813e-14, 2.06106005e-09, 4.53978686e-05, 9.99954600e-01]
matrix:
  layout: [nchw, nhwc]
