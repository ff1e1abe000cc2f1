# Written by `gen/plumbline-gen sweep Gather`. To change it, change gen/plumbline_gen/sweeps/.
name: gather-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: Gather
inputs: [[N, C, H, W], [5]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: Gather
inputs: [[N, C, H, W], [5]]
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
  axis: [0, 1, 2, 3]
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
name: gather-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: gather-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: Gather
inputs: [[N, C, H, W], [5]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: Gather
inputs: [[N, C, H, W], [5]]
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
  axis: [0, 1, 2, 3]
  layout: [nchw, nhwc]
---
name: gather-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: Gather
inputs: [[N, C, H, W], [5]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: gather-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: gather-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: Gather
inputs: [[N, C, H, W], [5]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: gather-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: gather-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: Gather
inputs: [[N, C, H, W], [5]]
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
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: gather-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: Gather
inputs: [[N, C, H, W], [5]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: gather-indices
about: Indices of ranks 0 to 2 and of both types, on each axis.
tags: [sweep, indices]
op: Gather
cover: 2
matrix:
  inputs: [[[3, C, 4, W], []], [[3, C, 4, W], [1]], [[3, C, 4, W], [19]], [[3, C, 4, W], [2, 3]], [[3,
        C, 4, W], [0]], [[3, C, 4, W], {shape: [19], dtype: s32}]]
  axis: [null, 1, -2, -1]
  C: [2, 9]
  W: [3, 300]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: gather-ranks
about: Ranks 1 to 6.
tags: [sweep, ranks]
op: Gather
cover: 2
matrix:
  inputs: [[[19], [4]], [[5, 19], [4]], [[3, 5, 9], [4]], [[2, 3, 1, 4, 9], [4]], [[2, 3, 2, 1, 3, 5],
      [4]]]
  axis: [0, -1]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-refusals
about: An axis that is out of range.
tags: [sweep, refusals]
op: Gather
invalid: reject
fill: random
inputs: [[2, 4], [3]]
matrix:
  axis: [1, 2, -3]
---
name: gather-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Gather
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
  inputs: [[[N, C, H, W], [2]], [[N, C, H, W], {shape: [], dtype: s32}]]
  axis: [0, 1, 2, 3]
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
name: gather-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with]
op: Gather
invalid: skip
axis: 0
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, C, H, W], [2]], [[N, C, H, W], {shape: [], dtype: s32}]]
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
name: gather-blocks-with-axis
about: Each extent past the blocks in each type, by axis alone.
tags: [sweep, blocks-with]
op: Gather
invalid: skip
inputs: [[N, C, H, W], [2]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  axis: [1, 2, 3]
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
name: gather-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: Gather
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
  inputs: [[[N, C, H, W], [2]], [[N, C, H, W], {shape: [], dtype: s32}]]
  axis: [0, 1, 2, 3]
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
name: gather-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Gather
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
  inputs: [[[N, C, H, W], [2]], [[N, C, H, W], {shape: [], dtype: s32}]]
  axis: [0, 1, 2, 3]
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
name: gather-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: Gather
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
  inputs: [[[N, C, H, W], [2]], [[N, C, H, W], {shape: [], dtype: s32}]]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: gather-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Gather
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
  inputs: [[[N, C, H, W], [2]], [[N, C, H, W], {shape: [], dtype: s32}]]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: gather-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Gather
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
  inputs: [[[N, C, H, W], [2]], [[N, C, H, W], {shape: [], dtype: s32}]]
  axis: [0, 1, 2, 3]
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
name: gather-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: Gather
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
  inputs: [[[N, C, H, W], [2]], [[N, C, H, W], {shape: [], dtype: s32}]]
  axis: [0, 1, 2, 3]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: gather-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: Gather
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
  inputs: [[[N, C, H, W], [2]], [[N, C, H, W], {shape: [], dtype: s32}], [[C, H, W], [2]], [[H, W], [
        2]], [[W], [2]]]
  axis: [null, -1]
  dtype: [f32, f16, s32, qu8, qs8]
---
name: gather-many-indices
about: Indices past the blocks and past 2^16.
tags: [sweep, many-indices]
op: Gather
inputs: [[3, 2], [I]]
fill: random
cover: 2
matrix:
  I: [287, 4127, 65567]
  axis: [0, 1]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: gather-rescaled
about: An output with another scale, zero point or signedness than the input.
tags: [sweep, rescaled]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 1
H: 3
cover: 2
matrix:
  output: [{dtype: qu8, scale: 0.0625, zero_point: 100}, {dtype: qs8, scale: 0.043, zero_point: -7}]
  dtype: [qu8, qs8]
  C: [2, 9]
  W: [3, 19]
  axis: [0, 1, 2, 3]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-alike-scales
about: An output with the input's scale, its zero point, or both.
tags: [sweep, alike-scales]
op: Gather
inputs:
  - {shape: [N, C, H, W], scale: 0.0625, zero_point: 70}
  - [5]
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
  axis: [0, 1, 2, 3]
---
name: gather-long-regions
about: A region that crosses from one run of the input into the next.
tags: [sweep, long-regions]
op: Gather
inputs: [[N, C, H, W], [5]]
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
  axis: [0, 1, 2, 3]
---
name: gather-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  axis: [0, 1, 2, 3]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: gather-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16, s64, bool]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, reconfigure]
  axis: [0, 1, 2, 3]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: gather-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [0, 1, 2, 3]
  dtype: [bf16, s8, u8, s16, s64, bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [0, 1, 2, 3]
  dtype: [bf16, s8, u8, s16, s64, bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: Gather
inputs: [[N, C, H, W], [5]]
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
  axis: [0, 1, 2, 3]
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
name: gather-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: Gather
inputs: [[N, C, H, W], [5]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [0, 1, 2, 3]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: Gather
inputs: [[N, C, H, W], [5]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [0, 1, 2, 3]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: gather-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  axis: [0, 1, 2, 3]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  axis: [0, 1, 2, 3]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
---
name: gather-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: Gather
inputs: [[N, C, H, W], [5]]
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
  axis: [0, 1, 2, 3]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
---
name: gather-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: Gather
inputs: [[N, C, H, W], [5]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  axis: [0, 1, 2, 3]
  dtype: [bf16, s8, u8, s16, s64, bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: gather-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: Gather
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
  inputs: [[[N, C, H, W], [2]], [[N, C, H, W], {shape: [], dtype: s32}]]
  axis: [0, 1, 2, 3]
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
name: gather-narrow
about: Small floats and narrow codes, in rows that end anywhere in a byte.
tags: [sweep, narrow]
op: Gather
N: 2
H: 2
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: f8e4m3, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: f8e4m3,
        axis: 1}, [5]], [{shape: [N, C, H, W], dtype: f8e5m2, scale_dtype: f32}, [5]], [{shape: [N, C,
          H, W], dtype: f8e5m2, axis: 1}, [5]], [{shape: [N, C, H, W], dtype: f4e2m1, scale_dtype: f32},
      [5]], [{shape: [N, C, H, W], dtype: f4e2m1, axis: 1}, [5]], [{shape: [N, C, H, W], dtype: qs16,
        scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qs16, axis: 1}, [5]], [{shape: [N, C, H,
          W], dtype: qs4, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qs4, axis: 1}, [5]],
    [{shape: [N, C, H, W], dtype: qu4, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qu4, axis: 1},
      [5]], [{shape: [N, C, H, W], dtype: qs2, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qs2,
        axis: 1}, [5]], [{shape: [N, C, H, W], dtype: qu2, scale_dtype: f32}, [5]], [{shape: [N, C, H,
          W], dtype: qu2, axis: 1}, [5]]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  axis: [0, 1, 2, 3]
  C: [1, 2, 19]
  W: [1, 2, 35]
  fill: [exact, random, special, wide]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: gather-block-scales
about: Each format of block along each axis, with odd scales too.
tags: [sweep, block-scales]
op: Gather
N: 3
H: 2
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: qs4, axis: A, block_size: B, scale_dtype: f16}, [5]], [{shape: [
          N, C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f32}, [5]], [{shape: [N, C, H,
          W], dtype: qu4, axis: A, block_size: B, scale_dtype: f16, offset: random}, [5]], [{shape: [
          N, C, H, W], dtype: qs8, axis: A, block_size: B, scale_dtype: bf16}, [5]], [{shape: [N, C, H,
          W], dtype: qu2, axis: A, block_size: B, scale_dtype: f16}, [5]], [{shape: [N, C, H, W], dtype: f4e2m1,
        axis: A, block_size: B, scale_dtype: e8m0}, [5]], [{shape: [N, C, H, W], dtype: f8e4m3, axis: A,
        block_size: B, scale_dtype: f32}, [5]]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  axis: [0, 1, 2, 3]
  A: [0, 1, 3]
  B: [2, 3, 16]
  fill: [exact, random, special, wide]
  C: [3, 33]
  W: [5, 32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: gather-block-sizes
about: Rows on both sides of one and two blocks of each size.
tags: [sweep, block-sizes]
op: Gather
A: 3
N: 1
C: 2
H: 2
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: qs4, axis: A, block_size: B, scale_dtype: f16}, [5]], [{shape: [
          N, C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f32}, [5]], [{shape: [N, C, H,
          W], dtype: qu4, axis: A, block_size: B, scale_dtype: f16, offset: random}, [5]]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  axis: [0, 1, 2, 3]
  B: [16, 32, 128, 1024]
  W: [B-1, B, B+1, 3*B-2]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-block-placements
about: Blocks in each memory mode and lifecycle, and in a replay.
tags: [sweep, block-placements]
op: Gather
B: 16
N: 2
C: 19
H: 3
W: 35
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: qs4, axis: A, block_size: B, scale_dtype: f16}, [5]], [{shape: [
          N, C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f32}, [5]], [{shape: [N, C, H,
          W], dtype: qu4, axis: A, block_size: B, scale_dtype: f16, offset: random}, [5]], [{shape: [
          N, C, H, W], dtype: qs8, axis: A, block_size: B, scale_dtype: bf16}, [5]], [{shape: [N, C, H,
          W], dtype: qu2, axis: A, block_size: B, scale_dtype: f16}, [5]]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  axis: [0, 1, 2, 3]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 2, 3, 19, 64]
  A: [1, 3]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: gather-narrow-tails
about: The narrow types with every remainder, setting and fill.
tags: [sweep, narrow-tails, slow]
op: Gather
N: 2
H: 2
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: f8e4m3, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: f8e4m3,
        axis: 1}, [5]], [{shape: [N, C, H, W], dtype: f8e5m2, scale_dtype: f32}, [5]], [{shape: [N, C,
          H, W], dtype: f8e5m2, axis: 1}, [5]], [{shape: [N, C, H, W], dtype: f4e2m1, scale_dtype: f32},
      [5]], [{shape: [N, C, H, W], dtype: f4e2m1, axis: 1}, [5]], [{shape: [N, C, H, W], dtype: qs16,
        scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qs16, axis: 1}, [5]], [{shape: [N, C, H,
          W], dtype: qs4, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qs4, axis: 1}, [5]],
    [{shape: [N, C, H, W], dtype: qu4, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qu4, axis: 1},
      [5]], [{shape: [N, C, H, W], dtype: qs2, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qs2,
        axis: 1}, [5]], [{shape: [N, C, H, W], dtype: qu2, scale_dtype: f32}, [5]], [{shape: [N, C, H,
          W], dtype: qu2, axis: 1}, [5]], [{shape: [N, C, H, W], dtype: qs4, axis: A, block_size: B, scale_dtype: f16},
      [5]], [{shape: [N, C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f32}, [5]], [{shape: [
          N, C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f16, offset: random}, [5]], [
      {shape: [N, C, H, W], dtype: qs8, axis: A, block_size: B, scale_dtype: bf16}, [5]], [{shape: [N,
          C, H, W], dtype: qu2, axis: A, block_size: B, scale_dtype: f16}, [5]], [{shape: [N, C, H, W],
        dtype: f4e2m1, axis: A, block_size: B, scale_dtype: e8m0}, [5]], [{shape: [N, C, H, W], dtype: f8e4m3,
        axis: A, block_size: B, scale_dtype: f32}, [5]]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  axis: [0, 1, 2, 3]
  W: [1..17, 23..25, 31..33, 63..65]
  C: [1..9, 17, 33]
  A: [1, 3]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 2, 3, 19, 64]
  B: [16, 32]
  fill: [exact, random, special, negative, offset, wide]
  layout: [nchw, nhwc]
---
name: gather-narrow-sizes
about: The same, past the cache blocks and past 2^16.
tags: [sweep, narrow-sizes, slow]
op: Gather
N: 1
C: 3
H: 1
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: f8e4m3, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: f8e4m3,
        axis: 1}, [5]], [{shape: [N, C, H, W], dtype: f8e5m2, scale_dtype: f32}, [5]], [{shape: [N, C,
          H, W], dtype: f8e5m2, axis: 1}, [5]], [{shape: [N, C, H, W], dtype: f4e2m1, scale_dtype: f32},
      [5]], [{shape: [N, C, H, W], dtype: f4e2m1, axis: 1}, [5]], [{shape: [N, C, H, W], dtype: qs16,
        scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qs16, axis: 1}, [5]], [{shape: [N, C, H,
          W], dtype: qs4, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qs4, axis: 1}, [5]],
    [{shape: [N, C, H, W], dtype: qu4, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qu4, axis: 1},
      [5]], [{shape: [N, C, H, W], dtype: qs2, scale_dtype: f32}, [5]], [{shape: [N, C, H, W], dtype: qs2,
        axis: 1}, [5]], [{shape: [N, C, H, W], dtype: qu2, scale_dtype: f32}, [5]], [{shape: [N, C, H,
          W], dtype: qu2, axis: 1}, [5]], [{shape: [N, C, H, W], dtype: qs4, axis: A, block_size: B, scale_dtype: f16},
      [5]], [{shape: [N, C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f32}, [5]], [{shape: [
          N, C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f16, offset: random}, [5]], [
      {shape: [N, C, H, W], dtype: qs8, axis: A, block_size: B, scale_dtype: bf16}, [5]], [{shape: [N,
          C, H, W], dtype: qu2, axis: A, block_size: B, scale_dtype: f16}, [5]], [{shape: [N, C, H, W],
        dtype: f4e2m1, axis: A, block_size: B, scale_dtype: e8m0}, [5]], [{shape: [N, C, H, W], dtype: f8e4m3,
        axis: A, block_size: B, scale_dtype: f32}, [5]]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  axis: [0, 1, 2, 3]
  W: [287, 4127, 65567]
  A: [1, 3]
  B: [16, 64, 256, 1024]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gather-narrow-copies
about: Narrow types that stay as they are.
tags: [sweep, narrow-copies]
op: Gather
inputs: [[N, C, H, W], [5]]
N: 2
H: 2
cover: 2
matrix:
  dtype: [f8e4m3, f8e5m2, f4e2m1, qs16, qs4, qu4, qs2, qu2]
  C: [1, 2, 19]
  W: [1, 2, 35]
  axis: [0, 1, 2, 3]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
