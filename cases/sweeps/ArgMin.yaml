# Written by `gen/plumbline-gen sweep ArgMin`. To change it, change gen/plumbline_gen/sweeps/.
name: argmin-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: ArgMin
inputs: [[N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: argmin-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: ArgMin
inputs: [[N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: argmin-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: ArgMin
inputs: [[N, C, H, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: argmin-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: ArgMin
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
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
name: argmin-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: ArgMin
inputs: [[N, C, H, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: argmin-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: ArgMin
inputs: [[N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: argmin-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: ArgMin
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  layout: [nchw, nhwc]
---
name: argmin-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: ArgMin
inputs: [[N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: argmin-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: ArgMin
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: argmin-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: ArgMin
inputs: [[N, C, H, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: argmin-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: ArgMin
inputs: [[N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: argmin-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: ArgMin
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: argmin-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: ArgMin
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: argmin-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: ArgMin
inputs: [[N, C, H, W]]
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: argmin-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: ArgMin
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: argmin-axes
about: Each axis of ranks 1 to 6, with both types of index.
tags: [sweep, axes]
op: ArgMin
invalid: skip
cover: 2
matrix:
  inputs: [[[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  axis: [null, -1, 1, -3, 4]
  keepdims: [0, 1]
  select_last_index: [0, 1]
  output: [null, {dtype: s32}]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: argmin-long
about: Positions that do not fit 8 or 16 bits.
tags: [sweep, long]
op: ArgMin
inputs: [[3, K]]
axis: 1
memory: dense
cover: 2
matrix:
  K: [300, 70000]
  select_last_index: [0, 1]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
---
name: argmin-long-columns
about: The same, across rows.
tags: [sweep, long-columns]
op: ArgMin
inputs: [[K, 9]]
axis: 0
memory: dense
cover: 2
matrix:
  K: [300, 1100]
  select_last_index: [0, 1]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
---
name: argmin-extremes
about: Nothing but the lowest integer, or the highest.
tags: [sweep, extremes]
op: ArgMin
inputs: [[19, 19]]
dtype: s32
threads: 1
memory: dense
cover: 3
matrix:
  fill: [{min: -2147483648, max: -2147483648}, {min: 2147483647, max: 2147483647}]
  axis: [0, 1]
  select_last_index: [0, 1]
---
name: argmin-refusals
about: An axis that is out of range or empty.
tags: [sweep, refusals]
op: ArgMin
invalid: reject
fill: random
inputs: [[2, K, 4]]
matrix:
  axis: [1, 3, -4]
  K: [0, 3]
---
name: argmin-corners
about: Whole rows of one special value, and masked rows.
tags: [sweep, corners]
op: ArgMin
axis: 2
threads: 1
memory: dense
inputs:
  - data:
      - - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf]
        - [.inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf]
        - [.nan, .nan, .nan, .nan, .nan, .nan, .nan, .nan, .nan]
        - [-0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0]
        - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, 1]
        - [.inf, 1, 1, 1, 1, 1, 1, 1, -.inf]
cover: 2
matrix:
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: argmin-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: ArgMin
invalid: skip
inputs: [[N, C, H, W]]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  axis: [null, 1, 2, 3]
  select_last_index: [0, 1]
  keepdims: [0, 1]
  output: [null, {dtype: s32}]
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
name: argmin-blocks-with-axis
about: Each extent past the blocks in each type, by axis alone.
tags: [sweep, blocks-with]
op: ArgMin
invalid: skip
inputs: [[N, C, H, W]]
select_last_index: 0
keepdims: 0
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  axis: [null, 1, 2, 3]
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
name: argmin-blocks-with-select-last-index
about: Each extent past the blocks in each type, by select_last_index alone.
tags: [sweep, blocks-with]
op: ArgMin
invalid: skip
inputs: [[N, C, H, W]]
keepdims: 0
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  select_last_index: [1]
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
name: argmin-blocks-with-keepdims
about: Each extent past the blocks in each type, by keepdims alone.
tags: [sweep, blocks-with]
op: ArgMin
invalid: skip
inputs: [[N, C, H, W]]
select_last_index: 0
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  keepdims: [1]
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
name: argmin-blocks-with-output
about: Each extent past the blocks in each type, by output alone.
tags: [sweep, blocks-with]
op: ArgMin
invalid: skip
inputs: [[N, C, H, W]]
select_last_index: 0
keepdims: 0
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  output: [{dtype: s32}]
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
name: argmin-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: ArgMin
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
  axis: [null, 1, 2, 3]
  select_last_index: [0, 1]
  keepdims: [0, 1]
  output: [null, {dtype: s32}]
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
name: argmin-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: ArgMin
invalid: skip
inputs: [[N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [null, 1, 2, 3]
  select_last_index: [0, 1]
  keepdims: [0, 1]
  output: [null, {dtype: s32}]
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
name: argmin-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: ArgMin
invalid: skip
inputs: [[N, C, H, W]]
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [null, 1, 2, 3]
  select_last_index: [0, 1]
  keepdims: [0, 1]
  output: [null, {dtype: s32}]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: argmin-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: ArgMin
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
  axis: [null, 1, 2, 3]
  select_last_index: [0, 1]
  keepdims: [0, 1]
  output: [null, {dtype: s32}]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: argmin-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: ArgMin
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
  axis: [null, 1, 2, 3]
  select_last_index: [0, 1]
  keepdims: [0, 1]
  output: [null, {dtype: s32}]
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
name: argmin-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: ArgMin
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
  axis: [null, 1, 2, 3]
  select_last_index: [0, 1]
  keepdims: [0, 1]
  output: [null, {dtype: s32}]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: argmin-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: ArgMin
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
  axis: [null, -1]
  keepdims: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
---
name: argmin-peaks
about: One element that outweighs its group, at the ends and at the edges of blocks.
tags: [sweep, peaks]
op: ArgMin
threads: 2
memory: dense
cover: 3
matrix:
  K: [7, 19, 95, 287, 4127, 65567]
  inputs: [[[2, K]], [[K, 2]]]
  axis: [0, 1]
  fill: [peaks, masked]
  dtype: [f32, f16, s32, qu8, qs8]
exclude:
  - {K: 65567, inputs: [[[K, 2]]]}
---
name: argmin-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: ArgMin
inputs: [[N, C, H, W]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: argmin-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers]
op: ArgMin
inputs: [[N, C, H, W]]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, reconfigure]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: argmin-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: ArgMin
inputs: [[N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: argmin-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: ArgMin
inputs: [[N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: argmin-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: ArgMin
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [bf16, s8, u8, s16]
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
name: argmin-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: ArgMin
inputs: [[N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: argmin-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: ArgMin
inputs: [[N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: argmin-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: ArgMin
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: argmin-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: ArgMin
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: argmin-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: ArgMin
inputs: [[N, C, H, W]]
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: argmin-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: ArgMin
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
  axis: [1, 2, 3]
  select_last_index: [0, 1]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: argmin-axes-more-types
about: Each axis of ranks 1 to 6, with both types of index.
tags: [sweep, axes, more-types, slow]
op: ArgMin
invalid: skip
cover: 2
matrix:
  inputs: [[[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  axis: [null, -1, 1, -3, 4]
  keepdims: [0, 1]
  select_last_index: [0, 1]
  output: [null, {dtype: s32}]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: argmin-long-more-types
about: Positions that do not fit 8 or 16 bits.
tags: [sweep, long, more-types, slow]
op: ArgMin
inputs: [[3, K]]
axis: 1
memory: dense
cover: 2
matrix:
  K: [300, 70000]
  select_last_index: [0, 1]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
---
name: argmin-corners-more-types
about: Whole rows of one special value, and masked rows.
tags: [sweep, corners, more-types, slow]
op: ArgMin
axis: 2
threads: 1
memory: dense
inputs:
  - data:
      - - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf]
        - [.inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf]
        - [.nan, .nan, .nan, .nan, .nan, .nan, .nan, .nan, .nan]
        - [-0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0]
        - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, 1]
        - [.inf, 1, 1, 1, 1, 1, 1, 1, -.inf]
cover: 2
matrix:
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: argmin-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: ArgMin
invalid: skip
inputs: [[N, C, H, W]]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  axis: [null, 1, 2, 3]
  select_last_index: [0, 1]
  keepdims: [0, 1]
  output: [null, {dtype: s32}]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 2, H: 2, W: 3}
  - {N: [287, 4127], C: [287, 4127]}
  - {N: [287, 4127], H: [287, 4127]}
  - {N: [287, 4127], W: [287, 4127]}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
