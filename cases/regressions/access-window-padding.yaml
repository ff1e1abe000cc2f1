about: >
  Arm Compute Library's kernels state a rectangle that they touch, which may reach outside the
  tensor. If the tensor was already allocated with too little padding, the work window became
  empty, and the operator returned success having written nothing.
tags: [founding]
op: Conv
inputs:
  - [1, 3, 7, W]
  - [3, 1, 3, 3]
  - [3]
group: 3
pads: [1, 1, 1, 1]
matrix:
  W: [8, 13]
  memory: [negotiated, dense, short-left, short-right, short-top, short-bottom]
  region:
    - null
    - {start: [0, 1, 2, 3], shape: [1, 2, 3, 4]}      # inside
    - {start: [0, -1, -2, -3], shape: [1, 3, 5, 8]}   # across the top left
    - {start: [0, 1, 4, 5], shape: [2, 9, 9, 20]}     # across the bottom right
    - {start: [0, 0, 7, 0], shape: [1, 3, 2, 8]}      # outside
  threads: [1, 3]
