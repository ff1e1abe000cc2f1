about: A beta other than 0 or 1 must scale C, whichever way C is broadcast.
link: https://github.com/ARM-software/ComputeLibrary/issues/1024
op: Gemm
matrix:
  inputs:
    - [[M, 7], [7, 17], [M, 17]]
    - [[M, 7], [7, 17], [17]]
    - [[M, 7], [7, 17], [M, 1]]
  M: [1, 9]
  alpha: [1, 0.5]
  beta: [0.5, 2, -1, 0.3]
  dtype: [f32, f16]
