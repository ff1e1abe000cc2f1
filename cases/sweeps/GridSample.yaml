# Written by `gen/plumbline-gen sweep GridSample`. To change it, change gen/plumbline_gen/sweeps/.
name: gridsample-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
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
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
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
name: gridsample-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: gridsample-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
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
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  layout: [nchw, nhwc]
---
name: gridsample-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: gridsample-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: gridsample-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: gridsample-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: gridsample-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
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
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: gridsample-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: gridsample-landmarks
about: Points on edges, centres and ties, in each mode and padding.
tags: [sweep, landmarks]
op: GridSample
dtype: f32
threads: 2
memory: padded
fill: random
inputs:
  - [1, 2, 4, 5]
  - data:
      - - - [-3, -1.25]
          - [-1.25, -1.25]
          - [-1, -1.25]
          - [-0.75, -1.25]
          - [-0.5, -1.25]
          - [0, -1.25]
          - [0.25, -1.25]
          - [1, -1.25]
          - [1.25, -1.25]
          - [1.5, -1.25]
        - - [-3, -0.75]
          - [-1.25, -0.75]
          - [-1, -0.75]
          - [-0.75, -0.75]
          - [-0.5, -0.75]
          - [0, -0.75]
          - [0.25, -0.75]
          - [1, -0.75]
          - [1.25, -0.75]
          - [1.5, -0.75]
        - - [-3, 0]
          - [-1.25, 0]
          - [-1, 0]
          - [-0.75, 0]
          - [-0.5, 0]
          - [0, 0]
          - [0.25, 0]
          - [1, 0]
          - [1.25, 0]
          - [1.5, 0]
        - - [-3, 1]
          - [-1.25, 1]
          - [-1, 1]
          - [-0.75, 1]
          - [-0.5, 1]
          - [0, 1]
          - [0.25, 1]
          - [1, 1]
          - [1.25, 1]
          - [1.5, 1]
        - - [-3, 1.5]
          - [-1.25, 1.5]
          - [-1, 1.5]
          - [-0.75, 1.5]
          - [-0.5, 1.5]
          - [0, 1.5]
          - [0.25, 1.5]
          - [1, 1.5]
          - [1.25, 1.5]
          - [1.5, 1.5]
cover: 3
matrix:
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
---
name: gridsample-outside
about: Points that are reflected once, or several times.
tags: [sweep, outside]
op: GridSample
dtype: f32
threads: 2
memory: padded
fill: random
cover: 2
matrix:
  inputs: [[[2, 3, H, 7], {shape: [2, 3, 19, 2], fill: {min: -1.5, max: 1.5}}], [[2, 3, H, 7], {shape: [
          2, 3, 19, 2], fill: {min: -9, max: 9}}]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  H: [1, 4]
  layout: [nchw, nhwc]
---
name: gridsample-distant
about: Points so far out that their place does not fit 32 bits.
tags: [sweep, distant, slow]
op: GridSample
cover: 3
matrix:
  inputs: [[[1, 2, 4, 5], {shape: [1, 2, 19, 2], fill: {min: -1000, max: 1000}}], [[1, 2, 4, 5], {shape: [
          1, 2, 19, 2], fill: {min: -10000000000.0, max: 10000000000.0}}]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-ranks
about: One and three spatial axes.
tags: [sweep, ranks, slow]
op: GridSample
invalid: skip
cover: 2
matrix:
  inputs: [[[2, 3, 9], [2, 19, 1]], [[2, 3, 3, 4, 5], [2, 2, 3, 9, 3]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: gridsample-volumes
about: Three spatial axes.
tags: [sweep, volumes]
op: GridSample
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[1, 2, 3, 4, 5], [1, 2, 3, 9, 3]]
cover: 2
matrix:
  mode: [linear, nearest]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
---
name: gridsample-refusals
about: A grid for another batch or rank.
tags: [sweep, refusals, slow]
op: GridSample
invalid: reject
fill: random
inputs: [[2, 1, 3, 3], [N, 2, 2, R]]
matrix:
  N: [2, 1]
  R: [2, 3]
---
name: gridsample-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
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
name: gridsample-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with, slow]
op: GridSample
invalid: skip
mode: linear
padding_mode: zeros
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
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
name: gridsample-blocks-with-mode
about: Each extent past the blocks in each type, by mode alone.
tags: [sweep, blocks-with, slow]
op: GridSample
invalid: skip
inputs: [[N, C, H, W], [N, H, W, 2]]
padding_mode: zeros
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  mode: [nearest, cubic]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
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
name: gridsample-blocks-with-padding-mode
about: Each extent past the blocks in each type, by padding_mode alone.
tags: [sweep, blocks-with, slow]
op: GridSample
invalid: skip
inputs: [[N, C, H, W], [N, H, W, 2]]
mode: linear
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  padding_mode: [border, reflection]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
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
name: gridsample-blocks-with-align-corners
about: Each extent past the blocks in each type, by align_corners alone.
tags: [sweep, blocks-with, slow]
op: GridSample
invalid: skip
inputs: [[N, C, H, W], [N, H, W, 2]]
mode: linear
padding_mode: zeros
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  align_corners: [1]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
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
name: gridsample-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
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
name: gridsample-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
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
name: gridsample-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: gridsample-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: gridsample-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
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
name: gridsample-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: gridsample-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]], [
      [C, H, W], [H, W, 2]], [[H, W], [W, 2]], [[W], [2]]]
  dtype: [f32, f16]
---
name: gridsample-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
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
name: gridsample-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: GridSample
invalid: skip
inputs: [[N, C, H, W], [N, H, W, 2]]
mode: linear
padding_mode: zeros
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
name: gridsample-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  layout: [nchw, nhwc]
---
name: gridsample-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: gridsample-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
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
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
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
name: gridsample-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: gridsample-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gridsample-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: gridsample-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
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
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: gridsample-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: GridSample
inputs: [[N, C, H, W], [N, H, W, 2]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: gridsample-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: GridSample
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
  inputs: [[[N, C, H, W], [N, H, W, 2]], [[N, C, H, W], [N, 2, 5, 2]], [[N, C, 3, 5], [N, H, W, 2]]]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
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
name: gridsample-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: GridSample
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 1
C: W
H: 2
mode: linear
padding_mode: zeros
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: gridsample-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: GridSample
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, H, W, 2]]
mode: linear
padding_mode: zeros
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: gridsample-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: GridSample
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, H, W, 2]]
mode: linear
padding_mode: zeros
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
name: gridsample-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: GridSample
dtype: f32
threads: 2
fill: random
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 2
C: 3
H: 2
W: 19
mode: linear
padding_mode: zeros
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: gridsample-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: GridSample
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
  mode: [cubic]
  padding_mode: [reflection]
  align_corners: [1]
---
name: gridsample-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: GridSample
dtype: f32
memory: padded
fill: random
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 2
C: 5
H: 11
W: 41
mode: linear
padding_mode: zeros
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: gridsample-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: GridSample
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 2
C: 9
H: 4
W: 19
mode: linear
padding_mode: zeros
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: gridsample-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: GridSample
threads: 2
memory: padded
inputs: [[N, C, H, W], [N, H, W, 2]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [null, 1]
  W: [5, 71]
  layout: [nchw, nhwc]
