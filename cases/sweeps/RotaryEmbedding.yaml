# Written by `gen/plumbline-gen sweep RotaryEmbedding`. To change it, change gen/plumbline_gen/sweeps/.
name: rotaryembedding-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  interleaved: [null, 1]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: rotaryembedding-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  interleaved: [null, 1]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: rotaryembedding-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: rotaryembedding-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
invalid: skip
fill: random
threads: 3
memory: dense
cover: 3
matrix:
  N: [0, 2]
  C: [0, 2]
  H: [0, 2]
  W: [0, 2]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 2, H: 2, W: 2}
  - {N: 0, C: 0}
  - {N: 0, H: 0}
  - {N: 0, W: 0}
  - {C: 0, H: 0}
  - {C: 0, W: 0}
  - {H: 0, W: 0}
---
name: rotaryembedding-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: rotaryembedding-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: rotaryembedding-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
C: 7
H: 37
W: 35
dtype: f32
memory: dense
fill: exact
cover: 2
matrix:
  threads: [19, 65, 1024]
  interleaved: [null, 1]
  layout: [nchw, nhwc]
---
name: rotaryembedding-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: rotaryembedding-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: rotaryembedding-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: rotaryembedding-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: rotaryembedding-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: rotaryembedding-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: rotaryembedding-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
H: 3
threads: 3
memory: padded
fill: random
cover: 3
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune, inplace]
  C: [3, 10]
  W: [4, 19]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: rotaryembedding-in-place
about: Whole vectors and a tail in each type and layout, over the input.
tags: [sweep, in-place, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
C: 10
H: 3
W: 19
lifecycle: inplace
threads: 3
memory: padded
fill: random
cover: 2
matrix:
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: rotaryembedding-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: rotaryembedding-quick-forms
about: Ranks 3 and 4, with and without positions, whole and in part.
tags: [sweep, quick-forms]
op: RotaryEmbedding
threads: 2
memory: padded
fill: random
N: 2
P: 11
num_heads: C
rotary_embedding_dim: 2*W
cover: 2
matrix:
  inputs: [[[N, C, H, 2*W+2*R], [N, H, W], [N, H, W]], [[N, C, H, 2*W+2*R], [P, W], [P, W], [N, H]], [
      [N, H, 2*C*W+2*C*R], [N, H, W], [N, H, W]], [[N, H, 2*C*W+2*C*R], [P, W], [P, W], [N, H]]]
  interleaved: [null, 1]
  R: [0, 1, 9]
  C: [1, 3]
  H: [1, 5]
  dtype: [f32, f16, bf16]
  W: [1, 4, 19]
---
name: rotaryembedding-forms
about: The same with every remainder of a vector, and in place.
tags: [sweep, forms, slow]
op: RotaryEmbedding
N: 2
P: 11
num_heads: C
rotary_embedding_dim: 2*W
cover: 2
matrix:
  inputs: [[[N, C, H, 2*W+2*R], [N, H, W], [N, H, W]], [[N, C, H, 2*W+2*R], [P, W], [P, W], [N, H]], [
      [N, H, 2*C*W+2*C*R], [N, H, W], [N, H, W]], [[N, H, 2*C*W+2*C*R], [P, W], [P, W], [N, H]]]
  interleaved: [null, 1]
  R: [0, 1, 9]
  C: [1, 3]
  H: [1, 5]
  dtype: [f32, f16, bf16]
  W: [1..17, 23..25, 31..33, 63..65]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, inplace]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: rotaryembedding-pairings
about: Each pairing in each type, on heads with whole vectors and a tail.
tags: [sweep, pairings]
op: RotaryEmbedding
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 1
C: 2
H: 3
cover: 3
matrix:
  interleaved: [null, 1]
  dtype: [f32, f16, bf16]
  W: [3, 35]
---
name: rotaryembedding-far-positions
about: Positions that do not fit 16 bits.
tags: [sweep, far-positions]
op: RotaryEmbedding
dtype: f32
threads: 2
memory: padded
fill: random
inputs:
  - [1, 1, 3, 4]
  - [65567, 2]
  - [65567, 2]
  - data:
      - [65566, 0, 32768]
cover: 2
matrix:
  interleaved: [null, 1]
---
name: rotaryembedding-refusals
about: An odd head, or tables of another width.
tags: [sweep, refusals, slow]
op: RotaryEmbedding
invalid: reject
fill: random
inputs: [[1, 2, 3, D], [1, 3, W], [1, 3, W]]
matrix:
  D: [8, 7]
  W: [4, 8]
  rotary_embedding_dim: [null, 16]
---
name: rotaryembedding-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: RotaryEmbedding
invalid: skip
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 2, H: 2, W: 3}
  - {N: [287, 4127], C: [287, 4127]}
  - {N: [287, 4127], H: [287, 4127]}
  - {N: [287, 4127], W: [287, 4127]}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: rotaryembedding-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with, slow]
op: RotaryEmbedding
invalid: skip
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], W: [4127]}
  - {H: [4127], W: [4127]}
---
name: rotaryembedding-blocks-with-interleaved
about: Each extent past the blocks in each type, by interleaved alone.
tags: [sweep, blocks-with, slow]
op: RotaryEmbedding
invalid: skip
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  interleaved: [1]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], W: [4127]}
  - {H: [4127], W: [4127]}
---
name: rotaryembedding-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: RotaryEmbedding
invalid: skip
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, W: 1}
  - {N: [65567], C: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], W: [65567]}
  - {H: [65567], W: [65567]}
---
name: rotaryembedding-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: RotaryEmbedding
invalid: skip
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, W: 3}
  - {N: [65567], C: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], W: [65567]}
  - {H: [65567], W: [65567]}
---
name: rotaryembedding-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: RotaryEmbedding
invalid: skip
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: rotaryembedding-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: RotaryEmbedding
invalid: skip
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: rotaryembedding-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: RotaryEmbedding
invalid: skip
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, W: 19}
  - {N: [65567], C: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], W: [65567]}
  - {H: [65567], W: [65567]}
---
name: rotaryembedding-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: RotaryEmbedding
invalid: skip
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  interleaved: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: rotaryembedding-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: RotaryEmbedding
N: 2
C: 32
H: 2
W: 64
layout: nhwc
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]], [[C, H, 2*W],
      [N, H, W], [N, H, W]], [[H, 2*W], [H, W], [H, W]], [[2*W], [W], [W]]]
  dtype: [f32, f16]
---
name: rotaryembedding-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: RotaryEmbedding
invalid: skip
cover: 2
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  dtype: [f32]
  fill: [random]
  memory: [dense]
  threads: [2]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  interleaved: [null, 1]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], W: [4127]}
  - {H: [4127], W: [4127]}
---
name: rotaryembedding-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: RotaryEmbedding
invalid: skip
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  layout: [nchw]
  dtype: [f32]
  fill: [random]
  memory: [dense]
  threads: [2]
exclude:
  - {N: 1, C: 1, H: 1, W: 1}
  - {N: [65567], C: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], W: [65567]}
  - {H: [65567], W: [65567]}
---
name: rotaryembedding-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: RotaryEmbedding
invalid: skip
N: 1
C: 19
H: 17
W: 19
cover: 2
matrix:
  dtype: [f32]
  fill: [random]
  memory: [dense]
  threads: [2]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  interleaved: [null, 1]
  layout: [nchw, nhwc]
---
name: rotaryembedding-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, inplace]
  interleaved: [null, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: rotaryembedding-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  interleaved: [null, 1]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: rotaryembedding-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  interleaved: [null, 1]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: rotaryembedding-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
invalid: skip
fill: random
threads: 3
memory: dense
cover: 2
matrix:
  N: [0, 2]
  C: [0, 2]
  H: [0, 2]
  W: [0, 2]
  interleaved: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 2, H: 2, W: 2}
  - {N: 0, C: 0}
  - {N: 0, H: 0}
  - {N: 0, W: 0}
  - {C: 0, H: 0}
  - {C: 0, W: 0}
  - {H: 0, W: 0}
---
name: rotaryembedding-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  interleaved: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: rotaryembedding-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  interleaved: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: rotaryembedding-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  interleaved: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: rotaryembedding-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  interleaved: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: rotaryembedding-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
H: 3
threads: 3
memory: padded
fill: random
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune, inplace]
  C: [3, 10]
  W: [4, 19]
  interleaved: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: rotaryembedding-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: RotaryEmbedding
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  interleaved: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: rotaryembedding-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: RotaryEmbedding
invalid: skip
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, 2*W], [N, H, W], [N, H, W]], [[N, C, H, 2*W], [7, W], [7, W], [N, H]]]
  interleaved: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 2, H: 2, W: 3}
  - {N: [287, 4127], C: [287, 4127]}
  - {N: [287, 4127], H: [287, 4127]}
  - {N: [287, 4127], W: [287, 4127]}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: rotaryembedding-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: RotaryEmbedding
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 1
C: W
H: 2
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: rotaryembedding-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: RotaryEmbedding
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: rotaryembedding-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: RotaryEmbedding
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
invalid: skip
cover: 2
matrix:
  N: [0, 2]
  C: [0, 2]
  H: [0, 2]
  W: [0, 2]
exclude:
  - {N: 2, C: 2, H: 2, W: 2}
  - {N: 0, C: 0}
  - {N: 0, H: 0}
  - {N: 0, W: 0}
  - {C: 0, H: 0}
  - {C: 0, W: 0}
  - {H: 0, W: 0}
---
name: rotaryembedding-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: RotaryEmbedding
dtype: f32
threads: 2
fill: random
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: rotaryembedding-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: RotaryEmbedding
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune, inplace]
  interleaved: [1]
---
name: rotaryembedding-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: RotaryEmbedding
dtype: f32
memory: padded
fill: random
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
C: 5
H: 11
W: 41
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: rotaryembedding-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: RotaryEmbedding
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
C: 9
H: 4
W: 19
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: rotaryembedding-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: RotaryEmbedding
threads: 2
memory: padded
inputs: [[N, C, H, 2*W], [N, H, W], [N, H, W]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  interleaved: [null, 1]
  W: [5, 71]
  layout: [nchw, nhwc]
