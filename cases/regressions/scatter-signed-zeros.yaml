name: scatter-signed-zeros
about: One and two updates meet the data in each mix of 0 and -0. A sum of nothing but -0 is -0.
op: ScatterElements
inputs:
  - {shape: [12], data: [0.0, 0.0, -0.0, -0.0, 0.0, 0.0, 0.0, 0.0, -0.0, -0.0, -0.0, -0.0]}
  - {shape: [20], dtype: s64, data: [0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11]}
  - shape: [20]
    data: [0.0, -0.0, 0.0, -0.0,
           0.0, 0.0, 0.0, -0.0, -0.0, 0.0, -0.0, -0.0,
           0.0, 0.0, 0.0, -0.0, -0.0, 0.0, -0.0, -0.0]
fill: random
matrix:
  reduction: [add, mul, max, min]
  dtype: [f32, f16, bf16]
