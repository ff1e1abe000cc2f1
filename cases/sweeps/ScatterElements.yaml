# Written by `gen/plumbline-gen sweep ScatterElements`. To change it, change gen/plumbline_gen/sweeps/.
name: scatterelements-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatterelements-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatterelements-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatterelements-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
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
  axis: [3, 1, 2]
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
name: scatterelements-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  axis: [3, 1, 2]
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
name: scatterelements-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatterelements-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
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
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  layout: [nchw, nhwc]
---
name: scatterelements-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: scatterelements-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: scatterelements-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: scatterelements-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatterelements-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatterelements-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: scatterelements-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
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
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: scatterelements-in-place
about: Whole vectors and a tail in each type and layout, over the input.
tags: [sweep, in-place, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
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
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: scatterelements-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: scatterelements-bool
about: bool, which has no reduction.
tags: [sweep, bool]
op: ScatterElements
dtype: bool
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
axis: 3
cover: 2
matrix:
  W: [3, 71]
  layout: [nchw, nhwc]
---
name: scatterelements-repeats
about: Several updates of one element, from both ends of the axis.
tags: [sweep, repeats]
op: ScatterElements
threads: 2
memory: padded
fill: random
axis: 1
inputs:
  - [2, 5]
  - data:
      - [0, 4, -1, -5, 2, 0, 4, -1, -5, 2]
      - [3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
  - [2, 10]
cover: 2
matrix:
  reduction: [add, mul, max, min]
  dtype: [f32, f16, s32]
---
name: scatterelements-collisions
about: Many updates of few elements, which threads must not share.
tags: [sweep, collisions]
op: ScatterElements
dtype: f32
threads: 3
memory: padded
fill: exact
reduction: add
inputs:
  - [70, 70]
  - {shape: [70, 70], dtype: s32, fill: {min: 0, max: 2}}
  - [70, 70]
cover: 2
matrix:
  axis: [null, -1]
  schedule: [threads, replay]
---
name: scatterelements-many-updates
about: Updates past the blocks and past 2^16, of three elements.
tags: [sweep, many-updates, slow]
op: ScatterElements
inputs: [[3], [I], [I]]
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
name: scatterelements-ranks
about: Ranks 1 to 6.
tags: [sweep, ranks, slow]
op: ScatterElements
cover: 2
matrix:
  inputs: [[[19], [19], [19]], [[5, 19], [5, 19], [5, 19]], [[3, 5, 9], [3, 5, 9], [3, 5, 9]], [[2, 3,
        1, 4, 9], [2, 3, 1, 4, 9], [2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5], [2, 3, 2, 1, 3, 5], [2, 3, 2,
        1, 3, 5]]]
  axis: [0, -1]
  reduction: [none, add, mul, max, min]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: scatterelements-refusals
about: Updates shaped unlike the indices, or an axis out of range.
tags: [sweep, refusals, slow]
op: ScatterElements
invalid: reject
fill: random
inputs: [[2, 4], [2, 3], [2, K]]
matrix:
  K: [3, 2]
  axis: [1, 2]
---
name: scatterelements-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  axis: [3, 1, 2]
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
name: scatterelements-blocks-with-axis
about: Each extent past the blocks in each type, by axis alone.
tags: [sweep, blocks-with, slow]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
reduction: none
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  axis: [3, 1, 2]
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
name: scatterelements-blocks-with-reduction
about: Each extent past the blocks in each type, by reduction alone.
tags: [sweep, blocks-with, slow]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
axis: 3
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  reduction: [add]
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
name: scatterelements-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  axis: [3, 1, 2]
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
name: scatterelements-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [3, 1, 2]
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
name: scatterelements-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [3, 1, 2]
  reduction: [none, add]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: scatterelements-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [3, 1, 2]
  reduction: [none, add]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: scatterelements-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  axis: [3, 1, 2]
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
name: scatterelements-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  axis: [3, 1, 2]
  reduction: [none, add]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: scatterelements-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: ScatterElements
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
  inputs: [[[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]], [[C+1, H, W+2], [C, H, W], [C, H, W]], [[H,
        W+2], [H, W], [H, W]], [[W+2], [W], [W]]]
  dtype: [f32, f16, s32]
---
name: scatterelements-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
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
  axis: [3, 1, 2]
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
name: scatterelements-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
axis: 3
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
name: scatterelements-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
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
  axis: [3, 1, 2]
  reduction: [none, add]
  layout: [nchw, nhwc]
---
name: scatterelements-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, inplace]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: scatterelements-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16, s64]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, inplace]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: scatterelements-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatterelements-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatterelements-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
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
  axis: [3, 1, 2]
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
name: scatterelements-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatterelements-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: scatterelements-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: scatterelements-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: scatterelements-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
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
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: scatterelements-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: ScatterElements
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: scatterelements-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: ScatterElements
invalid: skip
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  axis: [3, 1, 2]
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
name: scatterelements-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: ScatterElements
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 1
C: W
H: 2
axis: 3
reduction: none
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: scatterelements-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: ScatterElements
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
axis: 3
reduction: none
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: scatterelements-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: ScatterElements
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
axis: 3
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
name: scatterelements-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: ScatterElements
dtype: f32
threads: 2
fill: random
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
axis: 3
reduction: none
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: scatterelements-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: ScatterElements
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune, inplace]
  axis: [2]
  reduction: [min]
---
name: scatterelements-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: ScatterElements
dtype: f32
memory: padded
fill: random
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
C: 5
H: 11
W: 41
axis: 3
reduction: none
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: scatterelements-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: ScatterElements
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 19
axis: 3
reduction: none
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: scatterelements-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: ScatterElements
threads: 2
memory: padded
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  axis: [3, 1, 2]
  reduction: [none, add, mul, max, min]
  W: [5, 71]
  layout: [nchw, nhwc]
---
name: scatterelements-quick-types
about: The other types, at their extremes too.
tags: [sweep, quick-types]
op: ScatterElements
threads: 2
memory: padded
inputs: [[N, C+1, H, W+2], [N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
axis: 3
reduction: none
cover: 2
matrix:
  dtype: [s32, s64, s8, u8, s16]
  fill: [random, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
