name: sigmoid-far-negative
about: exp(110.563) overflows an f32. The result is 0 all the same, and neither NaN nor 1.
link: https://github.com/ARM-software/ComputeLibrary/issues/674
op: Sigmoid
inputs:
  - {shape: [1], data: [-110.563]}
output: {shape: [1], data: [0]}
matrix:
  dtype: [f32, f16]
---
name: sigmoid-far-negative-lanes
about: The same input in every lane of the body and of the tail.
link: https://github.com/ARM-software/ComputeLibrary/issues/674
op: Sigmoid
inputs: [[1, 3, W]]
fill: {min: -110.563, max: -110.563}
matrix:
  W: [1, 4, 8, 17]
  layout: [nchw, nhwc]
