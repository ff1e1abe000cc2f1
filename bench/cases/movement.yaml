- name: transpose-matrix
  op: Transpose
  inputs: [[512, 768]]
  fill: random
  matrix: {dtype: [f32, f16, qs8]}
- name: gather-columns
  op: Gather
  inputs: [[512, 1024], {shape: [200], dtype: s64}]
  axis: 1
  fill: random
- name: resize-doubling
  op: Resize
  inputs: [[1, 32, 56, 56]]
  scales: [1, 1, 2, 2]
  fill: random
  matrix:
    mode: [nearest, linear]
    layout: [nchw, nhwc]
  coordinate_transformation_mode: half_pixel
  nearest_mode: round_prefer_ceil
