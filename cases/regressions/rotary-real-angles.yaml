about: >
  Tables that hold the cosines and sines of position / 2^i, for a kernel that takes no tables and
  works out its own.
op: RotaryEmbedding
inputs:
  - [1, H, T, D]
  - {data: [[1.0, 1.0, 1.0, 1.0],
            [0.5403023, 0.87758255, 0.9689124, 0.9921977],
            [-0.41614684, 0.5403023, 0.87758255, 0.9689124],
            [-0.9899925, 0.0707372, 0.73168886, 0.9305076]]}
  - {data: [[0.0, 0.0, 0.0, 0.0],
            [0.84147096, 0.47942555, 0.24740396, 0.12467473],
            [0.9092974, 0.84147096, 0.47942555, 0.24740396],
            [0.14112, 0.997495, 0.6816388, 0.36627254]]}
  - {shape: [1, T], dtype: s64}
rotary_embedding_dim: 8
cover: 2
matrix:
  H: [1, 3]
  T: [1, 2, 7]
  D: [8, 10, 24]
  interleaved: [0, 1]
  threads: [1, 3, 19]
  memory: [dense, sliced]
