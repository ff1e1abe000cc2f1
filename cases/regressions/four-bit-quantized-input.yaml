about: >
  Unsigned 4-bit weights in blocks, for a kernel that quantizes its f32 input on the way in. Such a
  kernel declares `input_quantization`, and the exact fill still holds it to every weight.
link: https://github.com/microsoft/onnxruntime/issues/29853
op: MatMul
cover: 2
matrix:
  inputs:
    - [[M, K], {shape: [K, N], dtype: qu4, axis: 0, block_size: B}]
    - [[M, K], {shape: [K, N], dtype: qu4, axis: 0, block_size: B, zero_point: 8}]
  B: [16, 32, 64, 128, 256]
  K: [B, B+16, 3*B]
  M: [1, 2, 7]
  N: [1, 4, 19]
