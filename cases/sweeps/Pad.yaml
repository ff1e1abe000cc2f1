# Written by `gen/plumbline-gen sweep Pad`. To change it, change gen/plumbline_gen/sweeps/.
name: pad-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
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
  mode: [constant, edge]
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
name: pad-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: pad-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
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
  mode: [constant, edge]
  layout: [nchw, nhwc]
---
name: pad-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: pad-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: pad-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: pad-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: pad-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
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
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: pad-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  mode: [constant, edge]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: pad-modes
about: Each mode, with pads that crop, or are wider than the axis.
tags: [sweep, modes]
op: Pad
inputs: [[2, 5, 3, W]]
pads: [A, B, 1, A]
invalid: skip
threads: 2
memory: padded
cover: 3
matrix:
  mode: [constant, reflect, edge, wrap]
  A: [0, 1, 3, -1]
  B: [0, 2, 9, -2]
  W: [1, 2, 5, 18]
  axes: [[2, 3], [1, -1], [3, 0]]
  constant_value: [null, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: pad-periods
about: Pads that start at each phase of a reflected or wrapped row.
tags: [sweep, periods]
op: Pad
inputs: [[2, 5]]
axes: [1]
pads: [A, A]
dtype: f32
threads: 1
memory: dense
fill: random
cover: 2
matrix:
  mode: [reflect, wrap]
  A: 1..9
---
name: pad-ranks
about: Ranks 1 to 6.
tags: [sweep, ranks]
op: Pad
pads: [1, 2]
cover: 2
matrix:
  inputs: [[[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  mode: [constant, reflect, edge, wrap]
  axes: [[0], [-1]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: pad-refusals
about: Too few pads, or cropping more than there is.
tags: [sweep, refusals]
op: Pad
invalid: reject
fill: random
inputs: [[2, 4]]
matrix:
  pads: [[0, 1, 0, 1], [1, 1], [0, -3, 0, -3]]
---
name: pad-wide-pads
about: Pads past a vector and past a block.
tags: [sweep, wide-pads]
op: Pad
inputs: [[2, W, W]]
pads: [A, B]
fill: random
cover: 2
matrix:
  mode: [constant, reflect, edge, wrap]
  A: [16, 31, 287]
  B: [0, 17]
  W: [5, 35]
  axes: [[1], [2]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: pad-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Pad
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
  mode: [constant, reflect, edge, wrap]
  constant_value: [null, 3]
  pads: [[0, 0, 0, 1, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 1, 0]]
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
name: pad-blocks-with-mode
about: Each extent past the blocks in each type, by mode alone.
tags: [sweep, blocks-with]
op: Pad
invalid: skip
inputs: [[N, C, H, W]]
pads: [0, 0, 0, 1, 0, 0, 0, 0]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  mode: [constant, reflect, edge, wrap]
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
name: pad-blocks-with-constant-value
about: Each extent past the blocks in each type, by constant_value alone.
tags: [sweep, blocks-with]
op: Pad
invalid: skip
inputs: [[N, C, H, W]]
mode: constant
pads: [0, 0, 0, 1, 0, 0, 0, 0]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  constant_value: [3]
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
name: pad-blocks-with-pads
about: Each extent past the blocks in each type, by pads alone.
tags: [sweep, blocks-with]
op: Pad
invalid: skip
inputs: [[N, C, H, W]]
mode: constant
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  pads: [[0, 1, 0, 0, 0, 0, 1, 0]]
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
name: pad-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: Pad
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
  mode: [constant, reflect, edge, wrap]
  constant_value: [null, 3]
  pads: [[0, 0, 0, 1, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 1, 0]]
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
name: pad-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Pad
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
  mode: [constant, reflect, edge, wrap]
  constant_value: [null, 3]
  pads: [[0, 0, 0, 1, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 1, 0]]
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
name: pad-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: Pad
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
  mode: [constant, reflect, edge, wrap]
  constant_value: [null, 3]
  pads: [[0, 0, 0, 1, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 1, 0]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: pad-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Pad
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
  mode: [constant, reflect, edge, wrap]
  constant_value: [null, 3]
  pads: [[0, 0, 0, 1, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 1, 0]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: pad-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Pad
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
  mode: [constant, reflect, edge, wrap]
  constant_value: [null, 3]
  pads: [[0, 0, 0, 1, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 1, 0]]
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
name: pad-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: Pad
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
  mode: [constant, reflect, edge, wrap]
  constant_value: [null, 3]
  pads: [[0, 0, 0, 1, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 1, 0]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: pad-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: Pad
N: 2
C: 32
H: 2
W: 64
layout: nhwc
pads: [0, 1, 0, 2, 0, 0, 1, 1]
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C, H, W]], [[C, H, W]], [[H, W]], [[W]]]
  dtype: [f32, f16, s32, qu8, qs8]
---
name: pad-rescaled
about: An output with another scale, zero point or signedness than the input.
tags: [sweep, rescaled]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 1
H: 3
cover: 2
matrix:
  output: [{dtype: qu8, scale: 0.0625, zero_point: 100}, {dtype: qs8, scale: 0.043, zero_point: -7}]
  dtype: [qu8, qs8]
  C: [2, 9]
  W: [3, 19]
  mode: [constant, edge]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-alike-scales
about: An output with the input's scale, its zero point, or both.
tags: [sweep, alike-scales]
op: Pad
inputs:
  - {shape: [N, C, H, W], scale: 0.0625, zero_point: 70}
pads: [0, 1, 0, 2, 0, 0, 1, 1]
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
  mode: [constant, edge]
---
name: pad-long-regions
about: A region that crosses from one run of the input into the next.
tags: [sweep, long-regions]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 2
C: 9
H: 4
W: 13
dtype: f32
threads: 2
memory: dense
fill: random
region: {start: [0, 2, 1, 2], shape: [2, 9, 5, 14]}
cover: 2
matrix:
  layout: [nchw, nhwc]
  mode: [constant, edge]
---
name: pad-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  mode: [constant, edge]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: pad-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16, s64, bool]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, reconfigure]
  mode: [constant, edge]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: pad-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  mode: [constant, edge]
  dtype: [bf16, s8, u8, s16, s64, bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  mode: [constant, edge]
  dtype: [bf16, s8, u8, s16, s64, bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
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
  mode: [constant, edge]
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
name: pad-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  mode: [constant, edge]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  mode: [constant, edge]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: pad-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  mode: [constant, edge]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: pad-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  mode: [constant, edge]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
---
name: pad-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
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
  mode: [constant, edge]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
---
name: pad-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: Pad
inputs: [[N, C, H, W]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  mode: [constant, edge]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: pad-modes-more-types
about: Each mode, with pads that crop, or are wider than the axis.
tags: [sweep, modes, more-types, slow]
op: Pad
inputs: [[2, 5, 3, W]]
pads: [A, B, 1, A]
invalid: skip
threads: 2
memory: padded
cover: 2
matrix:
  mode: [constant, reflect, edge, wrap]
  A: [0, 1, 3, -1]
  B: [0, 2, 9, -2]
  W: [1, 2, 5, 18]
  axes: [[2, 3], [1, -1], [3, 0]]
  constant_value: [null, 3]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: pad-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: Pad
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
  mode: [constant, reflect, edge, wrap]
  constant_value: [null, 3]
  pads: [[0, 0, 0, 1, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 1, 0]]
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
