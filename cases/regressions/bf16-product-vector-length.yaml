about: >
  A bf16 product was right at only one SVE vector length. Each extent here lies on both sides of
  vectors from 128 to 2,048 bits.
link: https://github.com/OpenMathLib/OpenBLAS/issues/5144
op: MatMul
dtype: bf16
inputs: [[M, K], [K, N]]
output: {dtype: f32}
fill: exact
cover: 2
matrix:
  M: [1, 8, 17, 65]
  N: [1, 4, 9, 16, 33, 64, 129]
  K: [2, 8, 17, 32, 65, 128, 257]
