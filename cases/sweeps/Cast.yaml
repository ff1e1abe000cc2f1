# Written by `gen/plumbline-gen sweep Cast`. To change it, change gen/plumbline_gen/sweeps/.
name: cast-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: cast-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: cast-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: cast-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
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
name: cast-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: cast-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: cast-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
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
name: cast-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: cast-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: cast-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: cast-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: Cast
inputs: [[N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{dtype: f16, layout: nchw}, {dtype: f16, layout: nhwc}, {dtype: f16, memory: dense}, {dtype: f16,
      memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: cast-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: cast-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: cast-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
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
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: cast-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: cast-ranks
about: Ranks 0 to 6.
tags: [sweep, ranks]
op: Cast
output: {dtype: f16}
cover: 2
matrix:
  inputs: [[[]], [[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: cast-types
about: Every pair of types.
tags: [sweep, types]
op: Cast
inputs: [[N, C, H, W]]
N: 1
C: 3
H: 2
threads: 2
memory: padded
invalid: skip
cover: 3
matrix:
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}]
  W: [3, 19]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: cast-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Cast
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
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}]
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
name: cast-blocks-with-output
about: Each extent past the blocks in each type, by output alone.
tags: [sweep, blocks-with]
op: Cast
invalid: skip
inputs: [[N, C, H, W]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}]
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
name: cast-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: Cast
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
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}]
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
name: cast-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Cast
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
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}]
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
name: cast-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: Cast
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
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: cast-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Cast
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
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: cast-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Cast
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
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}]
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
name: cast-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: Cast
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
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: cast-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: Cast
N: 2
C: 32
H: 2
W: 64
layout: nhwc
output: {dtype: f16}
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C, H, W]], [[C, H, W]], [[H, W]], [[W]]]
  dtype: [f32, f16, s32, qu8, qs8]
---
name: cast-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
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
name: cast-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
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
name: cast-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [bf16, s8, u8, s16, s64, bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: cast-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [bf16, s8, u8, s16, s64, bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: cast-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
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
name: cast-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: cast-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: cast-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: cast-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
---
name: cast-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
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
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
---
name: cast-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: Cast
inputs: [[N, C, H, W]]
output: {dtype: f16}
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: cast-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: Cast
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
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}]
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
name: cast-ties-f16
about: Where rounding to f16 changes its result.
tags: [sweep, ties-f16]
op: Cast
inputs:
  - {data: [2.9802318834981634e-08, -2.9802318834981634e-08, 2.9802322387695312e-08, -2.9802322387695312e-08,
      2.980232594040899e-08, -2.980232594040899e-08, 8.940696005765858e-08, -8.940696005765858e-08, 8.940696716308594e-08,
      -8.940696716308594e-08, 8.94069742685133e-08, -8.94069742685133e-08, 1.0004881620407104, -1.0004881620407104,
      1.00048828125, -1.00048828125, 1.0004884004592896, -1.0004884004592896, 1.0014647245407104, -1.0014647245407104,
      1.00146484375, -1.00146484375, 1.0014649629592896, -1.0014649629592896, 1.9995115995407104, -1.9995115995407104,
      1.99951171875, -1.99951171875, 1.9995118379592896, -1.9995118379592896, 65487.99609375, -65487.99609375,
      65488.0, -65488.0, 65488.00390625, -65488.00390625, 65519.99609375, -65519.99609375, 65520.0, -65520.0,
      65520.00390625, -65520.00390625, .inf, -.inf, 0.0, -0.0, .nan]}
output: {dtype: f16}
dtype: f32
memory: dense
fill: random
cover: 2
matrix:
  threads: [1]
---
name: cast-ties-bf16
about: Where rounding to bf16 changes its result.
tags: [sweep, ties-bf16]
op: Cast
inputs:
  - {data: [4.591634678053128e-41, -4.591634678053128e-41, 4.591774807899561e-41, -4.591774807899561e-41,
      4.591914937745993e-41, -4.591914937745993e-41, 1.377518429385225e-40, -1.377518429385225e-40, 1.3775324423698682e-40,
      -1.3775324423698682e-40, 1.3775464553545114e-40, -1.3775464553545114e-40, 1.0039061307907104, -1.0039061307907104,
      1.00390625, -1.00390625, 1.0039063692092896, -1.0039063692092896, 1.0117186307907104, -1.0117186307907104,
      1.01171875, -1.01171875, 1.0117188692092896, -1.0117188692092896, 1.9960936307907104, -1.9960936307907104,
      1.99609375, -1.99609375, 1.9960938692092896, -1.9960938692092896, 3.382885046448515e+38, -3.382885046448515e+38,
      3.382885249272611e+38, -3.382885249272611e+38, 3.382885452096707e+38, -3.382885452096707e+38, 3.396177326406364e+38,
      -3.396177326406364e+38, 3.39617752923046e+38, -3.39617752923046e+38, 3.396177732054556e+38, -3.396177732054556e+38,
      .inf, -.inf, 0.0, -0.0, .nan]}
output: {dtype: bf16}
dtype: f32
memory: dense
fill: random
cover: 2
matrix:
  threads: [1]
---
name: cast-ties-f8e4m3
about: Where rounding to f8e4m3 changes its result.
tags: [sweep, ties-f8e4m3]
op: Cast
inputs:
  - {data: [0.0009765623835846782, -0.0009765623835846782, 0.0009765625, -0.0009765625, 0.0009765626164153218,
      -0.0009765626164153218, 0.0029296872671693563, -0.0029296872671693563, 0.0029296875, -0.0029296875,
      0.0029296877328306437, -0.0029296877328306437, 1.0624998807907104, -1.0624998807907104, 1.0625,
      -1.0625, 1.0625001192092896, -1.0625001192092896, 1.1874998807907104, -1.1874998807907104, 1.1875,
      -1.1875, 1.1875001192092896, -1.1875001192092896, 1.9374998807907104, -1.9374998807907104, 1.9375,
      -1.9375, 1.9375001192092896, -1.9375001192092896, 431.9999694824219, -431.9999694824219, 432.0,
      -432.0, 432.0000305175781, -432.0000305175781, 463.9999694824219, -463.9999694824219, 464.0, -464.0,
      464.0000305175781, -464.0000305175781, .inf, -.inf, 0.0, -0.0, .nan]}
output: {dtype: f8e4m3}
dtype: f32
memory: dense
fill: random
cover: 2
matrix:
  saturate: [null, 0]
  threads: [1]
---
name: cast-ties-f8e5m2
about: Where rounding to f8e5m2 changes its result.
tags: [sweep, ties-f8e5m2]
op: Cast
inputs:
  - {data: [7.629393621755298e-06, -7.629393621755298e-06, 7.62939453125e-06, -7.62939453125e-06, 7.629395440744702e-06,
      -7.629395440744702e-06, 2.2888181774760596e-05, -2.2888181774760596e-05, 2.288818359375e-05, -2.288818359375e-05,
      2.2888185412739404e-05, -2.2888185412739404e-05, 1.1249998807907104, -1.1249998807907104, 1.125,
      -1.125, 1.1250001192092896, -1.1250001192092896, 1.3749998807907104, -1.3749998807907104, 1.375,
      -1.375, 1.3750001192092896, -1.3750001192092896, 1.8749998807907104, -1.8749998807907104, 1.875,
      -1.875, 1.8750001192092896, -1.8750001192092896, 53247.99609375, -53247.99609375, 53248.0, -53248.0,
      53248.00390625, -53248.00390625, 61439.99609375, -61439.99609375, 61440.0, -61440.0, 61440.00390625,
      -61440.00390625, .inf, -.inf, 0.0, -0.0, .nan]}
output: {dtype: f8e5m2}
dtype: f32
memory: dense
fill: random
cover: 2
matrix:
  saturate: [null, 0]
  threads: [1]
---
name: cast-ties-f4e2m1
about: Where rounding to f4e2m1 changes its result.
tags: [sweep, ties-f4e2m1]
op: Cast
inputs:
  - {data: [0.2499999701976776, -0.2499999701976776, 0.25, -0.25, 0.2500000298023224, -0.2500000298023224,
      0.7499999403953552, -0.7499999403953552, 0.75, -0.75, 0.7500000596046448, -0.7500000596046448, 1.2499998807907104,
      -1.2499998807907104, 1.25, -1.25, 1.2500001192092896, -1.2500001192092896, 1.7499998807907104, -1.7499998807907104,
      1.75, -1.75, 1.7500001192092896, -1.7500001192092896, 1.7499998807907104, -1.7499998807907104, 1.75,
      -1.75, 1.7500001192092896, -1.7500001192092896, 4.999999523162842, -4.999999523162842, 5.0, -5.0,
      5.000000476837158, -5.000000476837158, 6.999999523162842, -6.999999523162842, 7.0, -7.0, 7.000000476837158,
      -7.000000476837158, .inf, -.inf, 0.0, -0.0, .nan]}
output: {dtype: f4e2m1}
dtype: f32
memory: dense
fill: random
cover: 2
matrix:
  threads: [1]
---
name: cast-to-narrow
about: Each real type to each narrower float, with and without saturate.
tags: [sweep, to-narrow]
op: Cast
inputs: [[3, 501]]
threads: 2
memory: padded
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  output: [{dtype: bf16}, {dtype: f8e4m3}, {dtype: f8e5m2}, {dtype: f4e2m1}]
  saturate: [null, 0]
  fill: [special, wide]
---
name: cast-from-narrow
about: The values of each narrow float, widened.
tags: [sweep, from-narrow]
op: Cast
inputs: [[3, 501]]
threads: 2
memory: padded
cover: 3
matrix:
  dtype: [bf16, f8e4m3, f8e5m2, f4e2m1]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  fill: [special, wide]
---
name: cast-more-pairs
about: Every pair of types, in rows that end anywhere in a byte.
tags: [sweep, more-pairs]
op: Cast
inputs: [[N, C, H, W]]
N: 2
H: 2
invalid: skip
cover: 2
matrix:
  dtype: [f32, f16, s32, qu8, qs8, s64, bf16, f8e4m3, f8e5m2, f4e2m1, bool, s8, u8, s16, qs16, qs4, qu4,
    qs2, qu2]
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}, {dtype: s64}, {dtype: bf16},
    {dtype: f8e4m3}, {dtype: f8e5m2}, {dtype: f4e2m1}, {dtype: bool}, {dtype: s8}, {dtype: u8}, {dtype: s16},
    {dtype: qs16}, {dtype: qs4}, {dtype: qu4}, {dtype: qs2}, {dtype: qu2}]
  C: [1, 2, 19]
  W: [1, 2, 35]
  fill: [random, special, wide]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: cast-pairs-and-fills
about: Every pair of types, with each fill and memory mode.
tags: [sweep, pairs-and-fills, slow]
op: Cast
inputs: [[N, C, H, W]]
N: 1
C: 3
H: 2
W: 35
threads: 2
invalid: skip
cover: 3
matrix:
  dtype: [f32, f16, s32, qu8, qs8, s64, bf16, f8e4m3, f8e5m2, f4e2m1, bool, s8, u8, s16, qs16, qs4, qu4,
    qs2, qu2]
  output: [{dtype: f32}, {dtype: f16}, {dtype: s32}, {dtype: qu8}, {dtype: qs8}, {dtype: s64}, {dtype: bf16},
    {dtype: f8e4m3}, {dtype: f8e5m2}, {dtype: f4e2m1}, {dtype: bool}, {dtype: s8}, {dtype: u8}, {dtype: s16},
    {dtype: qs16}, {dtype: qs4}, {dtype: qu4}, {dtype: qs2}, {dtype: qu2}]
  fill: [exact, random, special, negative, offset, wide]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
