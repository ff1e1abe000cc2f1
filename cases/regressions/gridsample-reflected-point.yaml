about: >
  A point in the outer half of the first element, beside an infinity. A kernel that reflects the point
  and clips it gives that infinity a weight of 0, so NaN is right too.
op: GridSample
inputs:
  - {shape: [1, 1, 1, 2], data: [3, .inf]}
  - {shape: [1, 1, 1, 2], data: [-0.75, 0]}
padding_mode: reflection
