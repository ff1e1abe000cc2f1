# The smallest case for each finding of KleidiAI 1.30 in docs/libraries.md.
- name: kleidiai-f16-pack-mixes-zero-points
  about: Packing four rows of f16 in runs of 4 adds one row's zero point to another's codes.
  tags: [library]
  op: MatMul
  inputs:
    - {shape: [4, 8], dtype: f16}
    - {shape: [8, 1], dtype: qs8, axis: 1}
  fill: exact

- name: kleidiai-f16-pack-truncates
  about: Packing four rows of f16 truncates their codes, where fewer rows are rounded.
  tags: [library]
  op: MatMul
  inputs:
    - dtype: f16
      data: [&row [255, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875, 0.875], *row, *row, *row]
    - {shape: [8, 1], dtype: qs4, scale: 1, data: [0, 1, 1, 1, 1, 1, 1, 1]}

- name: kleidiai-bf16-tail-truncates
  about: Built with gcc 12, the last K % 4 elements of a row are truncated to bf16, not rounded.
  tags: [library]
  op: MatMul
  inputs: [{data: [[1.0075]]}, {data: [[1]]}]

- name: kleidiai-pack-ignores-stride
  about: The routine that packs blocks for SME takes its rows for dense.
  tags: [library]
  op: MatMul
  inputs:
    - {shape: [2, 32], memory: sliced}
    - {shape: [32, 1], dtype: qs4, axis: 0, block_size: 32, scale_dtype: f16}
  fill: exact

- name: kleidiai-one-sided-clamp
  about: An SME2 kernel for blocks may skip its clamp if one limit is open.
  tags: [library]
  op: Gemm
  inputs:
    - {shape: [1, 32], fill: {min: -2, max: -1}}
    - {shape: [32, 1], dtype: qs4, scale: 1, fill: {min: 1, max: 7}}
  clamp: [0, .inf]

- name: kleidiai-kxn-pack-overread
  about: The routine that packs K x N blocks for SME reads 16 columns, however many there are.
  tags: [library]
  op: MatMul
  inputs:
    - [1, 64]
    - {shape: [64, 1], dtype: qs4, axis: 0, block_size: 32, scale_dtype: bf16}
  fill: exact

- name: kleidiai-empty-sum
  about: With a K of 0, the packing routines and kernels for floats take one step all the same.
  tags: [library]
  op: MatMul
  inputs: [[1, 0], [0, 1]]
  fill: exact

- name: kleidiai-nan-becomes-minimum
  about: The SME2 kernels for floats turn NaN into the clamp's minimum.
  tags: [library]
  op: MatMul
  inputs: [{data: [[.nan]]}, {data: [[1]]}]

- name: kleidiai-small-scales-lose-digits
  about: The routine that packs 4-bit blocks for SME keeps a 16th of each scale in f16.
  tags: [library]
  op: Gemm
  transB: 1
  inputs:
    - [1, 32]
    - {shape: [1, 32], dtype: qs4, axis: 1, block_size: 32, scale_dtype: f16, scale: 6.151199340820312e-5}
  fill: exact

- name: kleidiai-bf16-pads-with-first-row
  about: The routines that pack bf16 weights pad K with their first row, which then meets a 0.
  tags: [library]
  op: MatMul
  inputs: [{data: [[1]]}, {data: [[.inf]]}]

- name: kleidiai-clamps-unasked
  about: An SME2 kernel for f32 turns an infinity into the largest number, though no clamp is asked for.
  tags: [library]
  op: MatMul
  inputs: [{data: [[.inf]]}, {data: [[1]]}]
