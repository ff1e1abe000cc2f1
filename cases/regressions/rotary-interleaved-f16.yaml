about: An interleaved f16 rotation read its tables at twice the index, on heads of 6 to 70.
link: https://github.com/microsoft/onnxruntime/issues/26390
op: RotaryEmbedding
dtype: f16
interleaved: 1
fill: random
matrix:
  inputs:
    - [[1, 2, 3, 2*W], [1, 3, W], [1, 3, W]]
    - [[1, 2, 3, 2*W], [5, W], [5, W], [1, 3]]
  W: 3..35
