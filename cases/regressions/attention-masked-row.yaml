name: attention-masked-row
about: A query that may see no key gives zeros, neither NaN nor the mean of the values.
link: https://github.com/microsoft/onnxruntime/issues/28904
op: Attention
output: {data: [[[[2, 6], [0, 0]]]]}
matrix:
  inputs:
    - - &queries {data: [[[[1, 1], [1, 1]]]]}
      - *queries
      - &values {data: [[[[1, 4], [3, 8]]]]}
      - {dtype: bool, data: [[1, 1], [0, 0]]}
    - [*queries, *queries, *values, {data: [[0, 0], [-.inf, -.inf]]}]
  dtype: [f32, f16, bf16]
---
name: attention-masked-row-by-length
about: >
  With nonpad_kv_seqlen, the diagonal ends at the last real key. So of three queries over two real
  keys, the first sees none.
link: https://github.com/onnx/onnx/issues/8068
op: Attention
inputs:
  - {shape: [1, 1, 3, 2], fill: {min: 1, max: 1}}
  - {shape: [1, 1, 4, 2], fill: {min: 1, max: 1}}
  - {data: [[[[1], [3], [50], [70]]]]}
  - null
  - null
  - null
  - {data: [2]}
is_causal: 1
output: {data: [[[[0], [1], [2]]]]}
