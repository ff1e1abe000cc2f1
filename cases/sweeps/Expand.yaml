# Written by `gen/plumbline-gen sweep Expand`. To change it, change gen/plumbline_gen/sweeps/.
name: expand-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: expand-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-axes
about: Each set of axes that grows.
tags: [sweep, axes]
op: Expand
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
shape: [2, 9, 3, 19]
cover: 3
matrix:
  N: [1, 2]
  C: [1, 9]
  H: [1, 3]
  W: [1, 19]
  layout: [nchw, nhwc]
---
name: expand-ranks
about: A shape with more or fewer axes than the input, and ones that keep.
tags: [sweep, ranks]
op: Expand
dtype: f32
threads: 2
memory: padded
fill: random
cover: 2
matrix:
  inputs: [[[]], [[3, 1]], [[2, 1, 1, 1]]]
  shape: [[1], [3, 19], [2, 1, 2, 1, 1, 5], [0]]
---
name: expand-all-axes
about: Each set of axes that grows, in each type and placement.
tags: [sweep, all-axes, slow]
op: Expand
inputs: [[N, C, H, W]]
shape: [2, 9, 3, 19]
cover: 3
matrix:
  N: [1, 2]
  C: [1, 9]
  H: [1, 3]
  W: [1, 19]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: expand-refusals
about: Extents that do not broadcast.
tags: [sweep, refusals, slow]
op: Expand
invalid: reject
fill: random
inputs: [[1, 3]]
matrix:
  shape: [[2, 3], [2, 2], [-1, 3]]
---
name: expand-rescaled
about: An output with another scale, zero point or signedness than the input.
tags: [sweep, rescaled, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
N: 1
H: 3
cover: 2
matrix:
  output: [{dtype: qu8, scale: 0.0625, zero_point: 100}, {dtype: qs8, scale: 0.043, zero_point: -7}]
  dtype: [qu8, qs8]
  C: [2, 9]
  W: [3, 19]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: expand-alike-scales
about: An output with the input's scale, its zero point, or both.
tags: [sweep, alike-scales, slow]
op: Expand
inputs:
  - {shape: [N, 1, H, W], scale: 0.0625, zero_point: 70}
shape: [1, C, 1, 1]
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
---
name: expand-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Expand
invalid: skip
shape: [N, C, H, W]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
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
name: expand-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with, slow]
op: Expand
invalid: skip
shape: [N, C, H, W]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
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
name: expand-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: Expand
invalid: skip
shape: [N, C, H, W]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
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
name: expand-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Expand
invalid: skip
shape: [N, C, H, W]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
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
name: expand-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: Expand
invalid: skip
shape: [N, C, H, W]
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: expand-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Expand
invalid: skip
shape: [N, C, H, W]
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: expand-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Expand
invalid: skip
shape: [N, C, H, W]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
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
name: expand-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: Expand
invalid: skip
shape: [N, C, H, W]
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: expand-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: Expand
N: 2
C: 32
H: 2
W: 64
layout: nhwc
shape: [N, C, H, W]
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]], [[1, H, W]], [[H, W]]]
  dtype: [f32, f16, s32, qu8, qs8]
---
name: expand-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: Expand
invalid: skip
shape: [N, C, H, W]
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
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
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
name: expand-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: Expand
invalid: skip
inputs: [[N, 1, H, W]]
shape: [N, C, H, W]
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
name: expand-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: Expand
invalid: skip
shape: [N, C, H, W]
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
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
  layout: [nchw, nhwc]
---
name: expand-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: Expand
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: Expand
invalid: skip
shape: [N, C, H, W]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  inputs: [[[N, 1, H, W]], [[N, C, H, 1]], [[W]], [[]]]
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
name: expand-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: Expand
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, 1, H, W]]
N: 1
C: W
H: 2
shape: [1, C, 1, 1]
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: expand-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: Expand
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: expand-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: Expand
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, 1, H, W]]
shape: [1, C, 1, 1]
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
name: expand-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: Expand
dtype: f32
threads: 2
fill: random
inputs: [[N, 1, H, W]]
N: 2
C: 3
H: 2
W: 19
shape: [1, C, 1, 1]
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: expand-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: Expand
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, 1, H, W]]
N: 2
C: 3
H: 2
W: 19
shape: [1, C, 1, 1]
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
---
name: expand-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: Expand
dtype: f32
memory: padded
fill: random
inputs: [[N, 1, H, W]]
N: 2
C: 5
H: 11
W: 41
shape: [1, C, 1, 1]
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: expand-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: Expand
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, 1, H, W]]
N: 2
C: 9
H: 4
W: 19
shape: [1, C, 1, 1]
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: expand-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: Expand
threads: 2
memory: padded
inputs: [[N, 1, H, W]]
N: 2
C: 3
H: 2
shape: [1, C, 1, 1]
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
---
name: expand-quick-types
about: The other types, at their extremes too.
tags: [sweep, quick-types]
op: Expand
threads: 2
memory: padded
inputs: [[N, 1, H, W]]
N: 2
C: 3
H: 2
shape: [1, C, 1, 1]
cover: 2
matrix:
  dtype: [s32, qu8, qs8, s64, bool, s8, u8, s16]
  fill: [random, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
