# A decoder's product, with fewer columns. KleidiAI takes f32 where it multiplies bf16, and rounds it.
- name: 4-bit-row
  <<: &product {op: MatMul, lifecycle: repeat, fill: random, output: {dtype: f32}}
  inputs: [[1, 2048], &codes {shape: [2048, 192], dtype: qs4, axis: 0, block_size: 32, scale_dtype: f16}]
- {<<: *product, name: 4-bit-rows, inputs: [[128, 2048], *codes]}
- {<<: *product, name: bf16-row, dtype: bf16, inputs: [[1, 2048], [2048, 192]]}
- {<<: *product, name: bf16-rows, dtype: bf16, inputs: [[128, 2048], [2048, 192]]}
- {<<: *product, name: f32-row, inputs: [[1, 2048], [2048, 192]]}
- {<<: *product, name: f32-rows, inputs: [[128, 2048], [2048, 192]]}
