# Written by `gen/plumbline-gen sweep Trilu`. To change it, change gen/plumbline_gen/sweeps/.
name: trilu-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: Trilu
inputs: [[N, C, H, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: Trilu
inputs: [[N, C, H, W]]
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
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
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
name: trilu-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: trilu-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: Trilu
inputs: [[N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: Trilu
inputs: [[N, C, H, W]]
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
  upper: [null, 0]
  k: [null, -1, 1]
  layout: [nchw, nhwc]
---
name: trilu-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: Trilu
inputs: [[N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: trilu-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: trilu-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: Trilu
inputs: [[N, C, H, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: trilu-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: trilu-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: Trilu
inputs: [[N, C, H, W]]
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
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: trilu-in-place
about: Whole vectors and a tail in each type and layout, over the input.
tags: [sweep, in-place, slow]
op: Trilu
inputs: [[N, C, H, W]]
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
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: trilu-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: Trilu
inputs: [[N, C, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: trilu-diagonals
about: Diagonals inside, at and past each corner, of wide and tall ones.
tags: [sweep, diagonals]
op: Trilu
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[2, H, W]]
cover: 2
matrix:
  k: [0-H, 1-H, -1, 0, 9, W-1, W, 2^32]
  upper: [1, 0]
  H: [5, 35]
  W: [3, 19]
---
name: trilu-far-diagonals
about: Diagonals that do not fit 32 bits.
tags: [sweep, far-diagonals, slow]
op: Trilu
inputs: [[5, 19]]
cover: 3
matrix:
  F: [2^31, 2^32, 2^32+1, 2^62]
  k: [F, 0-F]
  upper: [1, 0]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-ranks
about: Ranks 2 to 6.
tags: [sweep, ranks, slow]
op: Trilu
cover: 2
matrix:
  inputs: [[[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  upper: [null, 0]
  k: [null, -1, 1]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: trilu-refusals
about: A vector.
tags: [sweep, refusals, slow]
op: Trilu
invalid: reject
fill: random
matrix:
  inputs: [[[2, 3]], [[3]]]
---
name: trilu-rescaled
about: An output with another scale, zero point or signedness than the input.
tags: [sweep, rescaled, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 1
H: 3
cover: 2
matrix:
  output: [{dtype: qu8, scale: 0.0625, zero_point: 100}, {dtype: qs8, scale: 0.043, zero_point: -7}]
  dtype: [qu8, qs8]
  C: [2, 9]
  W: [3, 19]
  upper: [null, 0]
  k: [null, -1, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-alike-scales
about: An output with the input's scale, its zero point, or both.
tags: [sweep, alike-scales, slow]
op: Trilu
inputs:
  - {shape: [N, C, H, W], scale: 0.0625, zero_point: 70}
N: 1
C: 37
H: 2
W: 37
threads: 1
memory: dense
fill: random
cover: 2
matrix:
  output: [{scale: 0.0625, zero_point: 70}, {scale: 0.1, zero_point: 70}, {scale: 0.0625, zero_point: 61}]
  layout: [nchw, nhwc]
  dtype: [qu8, qs8]
  upper: [null, 0]
  k: [null, -1, 1]
---
name: trilu-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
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
name: trilu-blocks-with-upper
about: Each extent past the blocks in each type, by upper alone.
tags: [sweep, blocks-with, slow]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  upper: [null, 0]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, s32, qu8, qs8]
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
name: trilu-blocks-with-k
about: Each extent past the blocks in each type, by k alone.
tags: [sweep, blocks-with, slow]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  k: [-1, 1]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, s32, qu8, qs8]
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
name: trilu-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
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
name: trilu-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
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
name: trilu-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: trilu-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: trilu-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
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
name: trilu-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: trilu-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: Trilu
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
  inputs: [[[N, C, H, W]], [[C, H, W]], [[H, W]], [[W]]]
  dtype: [f32, f16, s32, qu8, qs8]
---
name: trilu-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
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
  upper: [null, 0]
  k: [null, -1, 1]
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
name: trilu-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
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
name: trilu-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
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
  upper: [null, 0]
  k: [null, -1, 1]
  layout: [nchw, nhwc]
---
name: trilu-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, inplace]
  upper: [null, 0]
  k: [null, -1, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: trilu-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16, s64, bool]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, inplace]
  upper: [null, 0]
  k: [null, -1, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: trilu-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: Trilu
inputs: [[N, C, H, W]]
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
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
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
name: trilu-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: Trilu
inputs: [[N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: Trilu
inputs: [[N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: trilu-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: trilu-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: Trilu
inputs: [[N, C, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
---
name: trilu-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: Trilu
inputs: [[N, C, H, W]]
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
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
---
name: trilu-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: Trilu
inputs: [[N, C, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: trilu-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: Trilu
invalid: skip
inputs: [[N, C, H, W]]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  upper: [null, 0]
  k: [null, -1, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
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
name: trilu-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: Trilu
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 1
C: W
H: 2
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: trilu-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: Trilu
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: trilu-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: Trilu
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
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
name: trilu-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: Trilu
dtype: f32
threads: 2
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: trilu-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: Trilu
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune, inplace]
  upper: [0]
  k: [1]
---
name: trilu-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: Trilu
dtype: f32
memory: padded
fill: random
inputs: [[N, C, H, W]]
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
name: trilu-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: Trilu
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 9
H: 4
W: 19
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: trilu-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: Trilu
threads: 2
memory: padded
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  upper: [null, 0]
  k: [null, -1, 1]
  W: [5, 71]
  layout: [nchw, nhwc]
---
name: trilu-quick-types
about: The other types, at their extremes too.
tags: [sweep, quick-types]
op: Trilu
threads: 2
memory: padded
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [s32, qu8, qs8, s64, bool, s8, u8, s16]
  fill: [random, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
