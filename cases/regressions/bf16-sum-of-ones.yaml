about: 1,024 products of ones sum to 1024. A bf16 accumulator stops at 256.
link: https://github.com/pytorch/pytorch/issues/83863
op: MatMul
dtype: bf16
inputs:
  - {shape: [2, 1024], fill: {min: 1, max: 1}}
  - {shape: [1024, 2], fill: {min: 1, max: 1}}
output: {data: [[1024, 1024], [1024, 1024]]}
fill: random
matrix:
  threads: [1, 19]
