name: attention-f16-scores
about: Q times K was summed in f16, which blurs the scores of long heads.
link: https://github.com/ggml-org/llama.cpp/issues/10232
op: Attention
dtype: f16
inputs: [[1, 4, H, W], [1, 2, 67, W], [1, 2, 67, W]]
cover: 2
matrix:
  H: [1, 9]
  W: [64, 128, 256]
  fill: [random, peaks]
---
name: attention-f16-scores-range
about: Such a sum also overflows. Both scores are 131072 before the scale, so the values weigh alike.
link: https://github.com/ggml-org/llama.cpp/issues/10232
op: Attention
dtype: f16
inputs:
  - {data: [[[[256, 256]]]]}
  - {data: [[[[256, 256], [256, 256]]]]}
  - {data: [[[[1], [3]]]]}
scale: 0.0009765625
output: {data: [[[[2]]]]}
