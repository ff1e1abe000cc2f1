about: Each operand is broadcast along a middle axis on which the other is not.
link: https://github.com/Tencent/ncnn/issues/4752
output: {shape: [1, 17, 2, 128]}
matrix:
  op: [Add, Sub, Mul, Div, Min, Max, Pow]
  inputs:
    - [[1, 17, 1, 128], [1, 1, 2, 128]]
    - [[1, 1, 2, 128], [1, 17, 1, 128]]
  layout: [nchw, nhwc]
