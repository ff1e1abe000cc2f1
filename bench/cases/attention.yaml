# The attention of the same decoder: 32 heads of 64, over 8 heads of keys.
- name: attention-decode
  <<: &attention
    op: Attention
    fill: random
    matrix: {Keys: [128, 1024, 4096], dtype: [f32, f16]}
  inputs: [[1, 32, 1, 64], [1, 8, Keys, 64], [1, 8, Keys, 64]]
- name: attention-prefill
  <<: *attention
  inputs: [[1, 32, 128, 64], [1, 8, Keys, 64], [1, 8, Keys, 64]]
