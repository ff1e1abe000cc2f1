# Written by `gen/plumbline-gen sweep ScatterND`. To change it, change gen/plumbline_gen/sweeps/.
name: scatternd-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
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
  reduction: [none, add, mul, max, min]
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
name: scatternd-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: scatternd-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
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
  reduction: [none, add, mul, max, min]
  layout: [nchw, nhwc]
---
name: scatternd-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: scatternd-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: scatternd-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: scatternd-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: scatternd-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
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
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: scatternd-in-place
about: Whole vectors and a tail in each type and layout, over the input.
tags: [sweep, in-place, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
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
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: scatternd-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: scatternd-bool
about: bool, which has no reduction.
tags: [sweep, bool]
op: ScatterND
dtype: bool
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  W: [3, 71]
  layout: [nchw, nhwc]
---
name: scatternd-quick-tuples
about: Tuples of each length.
tags: [sweep, quick-tuples]
op: ScatterND
dtype: f32
threads: 2
memory: padded
fill: random
cover: 2
matrix:
  inputs: [[[5, 3, 2, W], [1], [3, 2, W]], [[5, 3, 2, W], [2, 2, 1], [2, 2, 3, 2, W]], [[5, 3, 2, W],
      [7, 2], [7, 2, W]], [[5, 3, 2, W], [2, 3, 3], [2, 3, W]], [[5, 3, 2, W], [19, 4], [19]]]
  W: [2, 19]
  reduction: [none, add]
  layout: [nchw, nhwc]
---
name: scatternd-tuples
about: The same with each reduction, type and placement.
tags: [sweep, tuples, slow]
op: ScatterND
cover: 2
matrix:
  inputs: [[[5, 3, 2, W], [1], [3, 2, W]], [[5, 3, 2, W], [2, 2, 1], [2, 2, 3, 2, W]], [[5, 3, 2, W],
      [7, 2], [7, 2, W]], [[5, 3, 2, W], [2, 3, 3], [2, 3, W]], [[5, 3, 2, W], [19, 4], [19]]]
  W: [2, 19, 300]
  reduction: [none, add, mul, max, min]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: scatternd-repeats
about: Several updates of one row, from both ends of the axis.
tags: [sweep, repeats]
op: ScatterND
threads: 2
memory: padded
fill: random
inputs:
  - [5, 19]
  - data:
      - [0]
      - [4]
      - [-1]
      - [-5]
      - [2]
      - [0]
      - [4]
      - [-1]
      - [-5]
      - [2]
  - [10, 19]
cover: 2
matrix:
  reduction: [add, mul, max, min]
  dtype: [f32, f16, s32]
---
name: scatternd-collisions
about: Many updates of few rows, which threads must not share.
tags: [sweep, collisions]
op: ScatterND
dtype: f32
threads: 3
memory: padded
reduction: add
inputs: [[3, 35], [287, 1], [287, 35]]
cover: 2
matrix:
  schedule: [threads, replay]
  fill: [exact, random]
---
name: scatternd-many-updates
about: Updates past the blocks and past 2^16, of three elements.
tags: [sweep, many-updates, slow]
op: ScatterND
inputs: [[3], [I, 1], [I]]
cover: 2
matrix:
  I: [287, 4127, 65567]
  reduction: [add, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-refusals
about: Tuples longer than the rank, or updates of another shape.
tags: [sweep, refusals, slow]
op: ScatterND
invalid: reject
fill: random
inputs: [[2, 4], [1, T], [1, K]]
matrix:
  T: [1, 3]
  K: [4, 3]
---
name: scatternd-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  reduction: [none, add]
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
name: scatternd-blocks-with-reduction
about: Each extent past the blocks in each type, by reduction alone.
tags: [sweep, blocks-with, slow]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  reduction: [none, add]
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
name: scatternd-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  reduction: [none, add]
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
name: scatternd-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  reduction: [none, add]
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
name: scatternd-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  reduction: [none, add]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: scatternd-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  reduction: [none, add]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: scatternd-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  reduction: [none, add]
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
name: scatternd-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  reduction: [none, add]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: scatternd-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: ScatterND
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
  inputs: [[[N, C+1, H, W], [N, C, 2], [N, C, H, W]], [[C+1, H, W], [N, C, 2], [C, H, W]], [[H, W], [
        C, 2], [H, W]], [[W], [2], [W]]]
  dtype: [f32, f16, s32]
---
name: scatternd-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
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
  reduction: [none, add]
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
name: scatternd-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
reduction: none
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
name: scatternd-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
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
  reduction: [none, add]
  layout: [nchw, nhwc]
---
name: scatternd-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, inplace]
  reduction: [none, add, mul, max, min]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: scatternd-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16, s64]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, inplace]
  reduction: [none, add, mul, max, min]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: scatternd-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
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
  reduction: [none, add, mul, max, min]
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
name: scatternd-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: scatternd-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatternd-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: scatternd-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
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
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: scatternd-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: ScatterND
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: scatternd-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: ScatterND
invalid: skip
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  reduction: [none, add]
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
name: scatternd-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: ScatterND
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 1
C: W
H: 2
reduction: none
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: scatternd-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: ScatterND
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
reduction: none
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: scatternd-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: ScatterND
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
reduction: none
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
name: scatternd-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: ScatterND
dtype: f32
threads: 2
fill: random
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
reduction: none
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: scatternd-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: ScatterND
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune, inplace]
  reduction: [min]
---
name: scatternd-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: ScatterND
dtype: f32
memory: padded
fill: random
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
C: 5
H: 11
W: 41
reduction: none
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: scatternd-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: ScatterND
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 19
reduction: none
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: scatternd-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: ScatterND
threads: 2
memory: padded
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  reduction: [none, add, mul, max, min]
  W: [5, 71]
  layout: [nchw, nhwc]
---
name: scatternd-quick-types
about: The other types, at their extremes too.
tags: [sweep, quick-types]
op: ScatterND
threads: 2
memory: padded
inputs: [[N, C+1, H, W], [N, C, 2], [N, C, H, W]]
N: 2
C: 3
H: 2
reduction: none
cover: 2
matrix:
  dtype: [s32, s64, s8, u8, s16]
  fill: [random, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
