# Written by `gen/plumbline-gen sweep TensorScatter`. To change it, change gen/plumbline_gen/sweeps/.
name: tensorscatter-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: tensorscatter-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: tensorscatter-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: tensorscatter-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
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
  mode: [linear, circular]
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
name: tensorscatter-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: tensorscatter-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: tensorscatter-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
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
  mode: [linear, circular]
  layout: [nchw, nhwc]
---
name: tensorscatter-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: tensorscatter-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: tensorscatter-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: tensorscatter-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: tensorscatter-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: tensorscatter-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: tensorscatter-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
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
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: tensorscatter-in-place
about: Whole vectors and a tail in each type and layout, over the input.
tags: [sweep, in-place, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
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
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: tensorscatter-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: tensorscatter-starts
about: Updates at the start, in the middle and up to the end.
tags: [sweep, starts]
op: TensorScatter
dtype: f32
threads: 2
memory: padded
fill: random
inputs:
  - [3, 2, 7, W]
  - [3, 2, 3, W]
  - {data: [0, 1, 4]}
cover: 2
matrix:
  W: [1, 19]
  layout: [nchw, nhwc]
  lifecycle: [once, inplace]
---
name: tensorscatter-wraps
about: Updates that cross the end of a ring, or start laps later.
tags: [sweep, wraps]
op: TensorScatter
dtype: f32
threads: 2
memory: padded
fill: random
inputs:
  - [6, 2, 7, W]
  - [6, 2, 3, W]
  - {data: [4, 5, 6, 7, 20, 4294967298]}
mode: circular
cover: 2
matrix:
  W: [1, 19]
  layout: [nchw, nhwc]
  lifecycle: [once, inplace]
---
name: tensorscatter-axes
about: The sequence on each axis, with and without starts.
tags: [sweep, axes]
op: TensorScatter
dtype: f32
threads: 2
memory: padded
fill: random
invalid: skip
cover: 2
matrix:
  inputs: [[[2, 9], [2, 4]], [[2, 9], [2, 4], [2]], [[2, 9, 5], [2, 4, 5]], [[2, 9, 5], [2, 4, 5], [2]],
    [[2, 3, 9, 5], [2, 3, 4, 5]], [[2, 3, 9, 5], [2, 3, 4, 5], [2]], [[2, 2, 3, 9, 5], [2, 2, 3, 4, 5]],
    [[2, 2, 3, 9, 5], [2, 2, 3, 4, 5], [2]]]
  axis: [null, 1, -1]
  mode: [linear, circular]
---
name: tensorscatter-lengths
about: From one token to the whole cache.
tags: [sweep, lengths, slow]
op: TensorScatter
inputs: [[2, 2, L, W], [2, 2, S, W], [2]]
cover: 2
matrix:
  L: [1, 17, 287, 4127]
  S: [1, L]
  mode: [linear, circular]
  W: [3, 64]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, inplace]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: tensorscatter-refusals
about: An update longer than the cache, or along the batch.
tags: [sweep, refusals, slow]
op: TensorScatter
invalid: reject
fill: random
inputs: [[2, 3, 4], [2, S, 4]]
matrix:
  S: [2, 4]
  axis: [1, 0]
---
name: tensorscatter-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
  mode: [linear, circular]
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
name: tensorscatter-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with, slow]
op: TensorScatter
invalid: skip
mode: linear
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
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
name: tensorscatter-blocks-with-mode
about: Each extent past the blocks in each type, by mode alone.
tags: [sweep, blocks-with, slow]
op: TensorScatter
invalid: skip
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  mode: [circular]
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
name: tensorscatter-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
  mode: [linear, circular]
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
name: tensorscatter-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
  mode: [linear, circular]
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
name: tensorscatter-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: tensorscatter-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: tensorscatter-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
  mode: [linear, circular]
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
name: tensorscatter-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
  mode: [linear, circular]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: tensorscatter-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]], [[C, H+3, W], [C, H, W],
      [N]], [[H+3, W], [H, W], [N]], [[W], [W], [N]]]
  dtype: [f32, f16, s32]
---
name: tensorscatter-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
  mode: [linear, circular]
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
name: tensorscatter-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: TensorScatter
invalid: skip
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
mode: linear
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
name: tensorscatter-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
  mode: [linear, circular]
  layout: [nchw, nhwc]
---
name: tensorscatter-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, inplace]
  mode: [linear, circular]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: tensorscatter-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16, s64, bool]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, inplace]
  mode: [linear, circular]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: tensorscatter-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  mode: [linear, circular]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: tensorscatter-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  mode: [linear, circular]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: tensorscatter-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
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
  mode: [linear, circular]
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
name: tensorscatter-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  mode: [linear, circular]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: tensorscatter-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  mode: [linear, circular]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: tensorscatter-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  mode: [linear, circular]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: tensorscatter-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  mode: [linear, circular]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: tensorscatter-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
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
  mode: [linear, circular]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: tensorscatter-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: TensorScatter
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  mode: [linear, circular]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: tensorscatter-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: TensorScatter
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
  inputs: [[[N, C, H+3, W], [N, C, H, W], [N]], [[N, C, H+3, W], [N, C, H, W]]]
  mode: [linear, circular]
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
name: tensorscatter-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: TensorScatter
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 1
C: W
H: 2
mode: linear
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: tensorscatter-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: TensorScatter
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
mode: linear
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: tensorscatter-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: TensorScatter
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
mode: linear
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
name: tensorscatter-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: TensorScatter
dtype: f32
threads: 2
fill: random
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
C: 3
H: 2
W: 19
mode: linear
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: tensorscatter-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: TensorScatter
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune, inplace]
  mode: [circular]
---
name: tensorscatter-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: TensorScatter
dtype: f32
memory: padded
fill: random
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
C: 5
H: 11
W: 41
mode: linear
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: tensorscatter-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: TensorScatter
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
C: 9
H: 4
W: 19
mode: linear
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: tensorscatter-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: TensorScatter
threads: 2
memory: padded
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  mode: [linear, circular]
  W: [5, 71]
  layout: [nchw, nhwc]
---
name: tensorscatter-quick-types
about: The other types, at their extremes too.
tags: [sweep, quick-types]
op: TensorScatter
threads: 2
memory: padded
inputs: [[N, C, H+3, W], [N, C, H, W], [N]]
N: 2
C: 3
H: 2
mode: linear
cover: 2
matrix:
  dtype: [s32, s64, bool, s8, u8, s16]
  fill: [random, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
