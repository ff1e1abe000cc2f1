# Written by `gen/plumbline-gen sweep Where`. To change it, change gen/plumbline_gen/sweeps/.
name: where-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [f32, f16, s32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [f32, f16, s32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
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
  dtype: [f32, f16, s32]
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
name: where-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: where-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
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
  layout: [nchw, nhwc]
---
name: where-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: where-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: where-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: where-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: where-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
H: 3
threads: 3
memory: padded
fill: random
cover: 3
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
  C: [3, 10]
  W: [4, 19]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: where-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: where-broadcast
about: An extent of 1 in each operand on each axis.
tags: [sweep, broadcast, slow]
op: Where
threads: 2
inputs: [[2, C0, H0, W0], [2, C1, H1, W1], [2, C2, H2, W2]]
cover: 3
matrix:
  C0: [1, 9]
  C1: [1, 9]
  C2: [1, 9]
  H0: [1, 3]
  H1: [1, 3]
  H2: [1, 3]
  W0: [1, 11]
  W1: [1, 11]
  W2: [1, 11]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-ranks
about: Ranks 0 to 6.
tags: [sweep, ranks, slow]
op: Where
cover: 2
matrix:
  inputs: [[[], [], []], [[19], [19], [19]], [[5, 19], [5, 19], [5, 19]], [[3, 5, 9], [3, 5, 9], [3, 5,
        9]], [[2, 3, 1, 4, 9], [2, 3, 1, 4, 9], [2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5], [2, 3, 2, 1, 3,
        5], [2, 3, 2, 1, 3, 5]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: where-special-choices
about: What is not chosen may be NaN or infinite.
tags: [sweep, special-choices]
op: Where
threads: 2
memory: padded
fill: random
inputs:
  - [3, 71]
  - {shape: [3, 71], fill: special}
  - {shape: [3, 71], fill: special}
cover: 2
matrix:
  dtype: [f32, f16, bf16]
---
name: where-unchosen-specials
about: Only what is not chosen is NaN or infinite.
tags: [sweep, unchosen-specials]
op: Where
threads: 2
memory: padded
fill: random
inputs:
  - {shape: [4], data: [1, 0, 1, 0]}
  - {shape: [4], data: [1, .nan, 2, .inf]}
  - {shape: [4], data: [.nan, 3, -.inf, 4]}
cover: 2
matrix:
  dtype: [f32, f16, bf16]
---
name: where-refusals
about: Extents that do not broadcast.
tags: [sweep, refusals, slow]
op: Where
invalid: reject
fill: random
inputs: [[2, 4], [2, K], [L]]
matrix:
  K: [4, 3]
  L: [4, 2]
---
name: where-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
  dtype: [f32, f16, s32]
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
name: where-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with, slow]
op: Where
invalid: skip
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, s32]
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
name: where-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
  dtype: [f32, f16, s32]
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
name: where-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
  dtype: [f32, f16, s32]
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
name: where-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: where-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: where-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
  dtype: [f32, f16, s32]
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
name: where-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: where-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]], [[C, H, W], [C, H, W],
      [C, H, W]], [[H, W], [H, W], [H, W]], [[W], [W], [W]]]
  dtype: [f32, f16, s32]
---
name: where-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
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
name: where-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: Where
invalid: skip
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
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
name: where-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
  layout: [nchw, nhwc]
---
name: where-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: where-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16, s64, bool]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, reconfigure]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: where-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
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
name: where-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: where-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: where-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
H: 3
threads: 3
memory: padded
fill: random
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
  C: [3, 10]
  W: [4, 19]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: where-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: Where
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: where-broadcast-more-types
about: An extent of 1 in each operand on each axis.
tags: [sweep, broadcast, more-types, slow]
op: Where
threads: 2
inputs: [[2, C0, H0, W0], [2, C1, H1, W1], [2, C2, H2, W2]]
cover: 2
matrix:
  C0: [1, 9]
  C1: [1, 9]
  C2: [1, 9]
  H0: [1, 3]
  H1: [1, 3]
  H2: [1, 3]
  W0: [1, 11]
  W1: [1, 11]
  W2: [1, 11]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: where-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: Where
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
  inputs: [[[N, C, H, W], [N, C, H, W], [N, C, H, W]], [[H, W], [N, C, H, W], []], [[N, 1, 1, W], [],
      [N, C, H, W]], [[], [N, C, H, W], [C, 1, 1]], [[N, C, H, W], [W], [H, 1]]]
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
name: where-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: Where
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 1
C: W
H: 2
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: where-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: Where
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: where-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: Where
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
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
name: where-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: Where
dtype: f32
threads: 2
fill: random
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: where-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: Where
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
---
name: where-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: Where
dtype: f32
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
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
name: where-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: Where
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 19
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: where-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: Where
threads: 2
memory: padded
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
---
name: where-quick-types
about: The other types, at their extremes too.
tags: [sweep, quick-types]
op: Where
threads: 2
memory: padded
inputs: [[N, C, H, W], [N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [s32, s64, bool, s8, u8, s16]
  fill: [random, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
