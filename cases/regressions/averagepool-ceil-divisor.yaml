name: averagepool-ceil-divisor
about: >
  In ceil mode the last window overhangs the padding. Padding counts in the divisor, but the
  overhang must not.
link: https://github.com/microsoft/onnxruntime/issues/16203
op: AveragePool
inputs: [[1, 2, 9]]
kernel_shape: [7]
strides: [3]
pads: [3, 3]
ceil_mode: 1
count_include_pad: 1
output: {shape: [1, 2, 4]}
matrix:
  dtype: [f32, f16, qu8]
  layout: [nchw, nhwc]
---
name: averagepool-ceil-divisor-corner
about: The last corner holds 16 and three cells of padding, so its mean is 4.
link: https://github.com/microsoft/onnxruntime/issues/16203
op: AveragePool
inputs:
  - {shape: [1, 1, 4, 4], data: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
kernel_shape: [3, 3]
strides: [2, 2]
pads: [1, 1, 1, 1]
ceil_mode: 1
count_include_pad: 1
output: {shape: [1, 1, 3, 3], data: [1.55555556, 3.33333333, 2, 6.33333333, 11, 6, 4.5, 7.5, 4]}
matrix:
  layout: [nchw, nhwc]
