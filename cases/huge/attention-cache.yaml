about: >
  One query for each head, over a cache whose keys and values each pass 4 GiB. The last head starts
  past 2^32 bytes. Needs 9 GiB.
tags: [huge, slow, native]
op: Attention
inputs:
  - [1, 18, 1, 128]
  - [1, 18, 1, 128]
  - [1, 18, 1, 128]
  - null
  - [1, 18, 500000, 128]
  - [1, 18, 500000, 128]
is_causal: 1
fill: peaks
matrix:
  threads: [1, 19]
