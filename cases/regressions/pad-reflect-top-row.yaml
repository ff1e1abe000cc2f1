name: pad-reflect-top-row
about: A reflection leaves out the edge, so the new top row is the second row.
link: https://github.com/microsoft/onnxruntime/issues/6442
op: Pad
inputs:
  - data: [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]
mode: reflect
pads: [1, 0, 0, 0]
output:
  data: [[4, 5, 6, 7], [0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]
matrix:
  dtype: [f32, f16, s32, qu8]
---
name: pad-reflect-top-row-images
about: One side at a time, while the innermost axis may have no padding.
link: https://github.com/microsoft/onnxruntime/issues/6442
op: Pad
inputs: [[1, 2, 3, 4]]
mode: reflect
axes: [2, 3]
matrix:
  pads: [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 2, 0], [0, 0, 0, 3]]
  layout: [nchw, nhwc]
