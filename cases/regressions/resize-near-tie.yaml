about: From 4 to 6 elements, every third point is a tie that f32 may put on either side.
op: Resize
inputs: [[1, 3, 4, W]]
axes: [2, 3]
scales: [1.5, 1.5]
matrix:
  W: [4, 18]
  nearest_mode: [round_prefer_floor, round_prefer_ceil]
  dtype: [f32, f16, s32, qu8]
  fill: [random, special]
