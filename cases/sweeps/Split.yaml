# Written by `gen/plumbline-gen sweep Split`. To change it, change gen/plumbline_gen/sweeps/.
name: split-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: split-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: split-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: split-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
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
  axis: [3, 1]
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
name: split-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: split-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: split-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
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
  axis: [3, 1]
  layout: [nchw, nhwc]
---
name: split-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: split-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: split-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: split-output-placement
about: One output that is stored unlike the rest.
tags: [sweep, output-placement, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
N: 2
H: 3
cover: 2
matrix:
  outputs: [[{layout: nchw}, {}], [{layout: nhwc}, {}], [{memory: dense}, {}], [{memory: sliced}, {}],
    [{}, {layout: nchw}], [{}, {layout: nhwc}], [{}, {memory: dense}], [{}, {memory: sliced}]]
  C: [3, 10]
  W: [4, 11]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: split-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: split-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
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
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: split-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: split-parts
about: Parts of unlike extents, some empty.
tags: [sweep, parts]
op: Split
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[A+B+3, A+B+3, A+B+3]]
split: [A, B, 3]
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  A: [0, 1, 9]
  B: [0, 2, 17]
  axis: [null, 1, -1]
  layout: [nchw, nhwc]
---
name: split-equal-1
about: Equal parts, of which the last may be shorter.
tags: [sweep, equal-1]
op: Split
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[K, K]]
num_outputs: 1
outputs:
  - {}
cover: 2
matrix:
  K: [5*1]
  axis: [0, -1]
---
name: split-equal-3
about: Equal parts, of which the last may be shorter.
tags: [sweep, equal-3]
op: Split
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[K, K]]
num_outputs: 3
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  K: [5*3, 5*3-1-1]
  axis: [0, -1]
---
name: split-equal-8
about: Equal parts, of which the last may be shorter.
tags: [sweep, equal-8]
op: Split
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[K, K]]
num_outputs: 8
outputs:
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
cover: 2
matrix:
  K: [5*8, 5*8-1-1]
  axis: [0, -1]
---
name: split-long-parts
about: Parts past a vector and past a block, in each placement.
tags: [sweep, long-parts, slow]
op: Split
inputs: [[2, 3, A+2*B]]
axis: -1
split: [A, B, B]
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  A: [1, 16, 35, 4127]
  B: [3, 64, 287]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: split-ranks
about: Ranks 1 to 6.
tags: [sweep, ranks, slow]
op: Split
num_outputs: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  inputs: [[[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  axis: [0, -1]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: split-refusals
about: Parts that do not add up, or are not one for each output.
tags: [sweep, refusals, slow]
op: Split
invalid: reject
fill: random
inputs: [[4, 2]]
outputs:
  - {}
  - {}
matrix:
  split: [[1, 3], [2, 3], [5, -1], [4], [1, 1, 2]]
---
name: split-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  axis: [3, 1]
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
name: split-blocks-with-axis
about: Each extent past the blocks in each type, by axis alone.
tags: [sweep, blocks-with, slow]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  axis: [3, 1]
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
name: split-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  axis: [3, 1]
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
name: split-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [3, 1]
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
name: split-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: split-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: split-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  axis: [3, 1]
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
name: split-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  axis: [3, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: split-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: Split
N: 2
C: 32
H: 2
W: 64
layout: nhwc
num_outputs: 2
outputs:
  - {}
  - {}
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, 2*C, H, 2*W]], [[2*C, H, 2*W]], [[H, 2*W]], [[2*W]]]
  dtype: [f32, f16, s32, qu8, qs8]
---
name: split-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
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
  axis: [3, 1]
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
name: split-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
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
name: split-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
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
  axis: [3, 1]
  layout: [nchw, nhwc]
---
name: split-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  axis: [3, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: split-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16, s64, bool]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, reconfigure]
  axis: [3, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: split-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [3, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: split-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [3, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: split-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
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
  axis: [3, 1]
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
name: split-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [3, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: split-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [3, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: split-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  axis: [3, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
---
name: split-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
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
  axis: [3, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
---
name: split-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: Split
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  axis: [3, 1]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: split-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: Split
invalid: skip
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  axis: [3, 1]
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
name: split-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: Split
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, 2*C, H, 2*W]]
N: 1
C: W
H: 2
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: split-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: Split
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: split-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: Split
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, 2*C, H, 2*W]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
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
name: split-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: Split
dtype: f32
threads: 2
fill: random
inputs: [[N, 2*C, H, 2*W]]
N: 2
C: 3
H: 2
W: 19
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: split-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: Split
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, 2*C, H, 2*W]]
N: 2
C: 3
H: 2
W: 19
num_outputs: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
  axis: [1]
---
name: split-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: Split
dtype: f32
memory: padded
fill: random
inputs: [[N, 2*C, H, 2*W]]
N: 2
C: 5
H: 11
W: 41
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: split-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: Split
threads: 2
memory: padded
inputs: [[N, 2*C, H, 2*W]]
N: 2
C: 3
H: 2
num_outputs: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  axis: [3, 1]
  W: [5, 71]
  layout: [nchw, nhwc]
---
name: split-quick-types
about: The other types, at their extremes too.
tags: [sweep, quick-types]
op: Split
threads: 2
memory: padded
inputs: [[N, 2*C, H, 2*W]]
N: 2
C: 3
H: 2
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
cover: 2
matrix:
  dtype: [s32, qu8, qs8, s64, bool, s8, u8, s16]
  fill: [random, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
