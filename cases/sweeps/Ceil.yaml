# Written by `gen/plumbline-gen sweep Ceil`. To change it, change gen/plumbline_gen/sweeps/.
name: ceil-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: Ceil
inputs: [[N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: ceil-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: Ceil
inputs: [[N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: ceil-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: Ceil
inputs: [[N, C, H, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: ceil-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: Ceil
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
name: ceil-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: Ceil
inputs: [[N, C, H, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: ceil-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: Ceil
inputs: [[N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: ceil-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: Ceil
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
  layout: [nchw, nhwc]
---
name: ceil-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: Ceil
inputs: [[N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: ceil-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: Ceil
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
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: ceil-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: Ceil
inputs: [[N, C, H, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: ceil-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: Ceil
inputs: [[N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: ceil-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: Ceil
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
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: ceil-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: Ceil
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
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: ceil-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: Ceil
inputs: [[N, C, H, W]]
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
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: ceil-in-place
about: Whole vectors and a tail in each type and layout, over the input.
tags: [sweep, in-place, slow]
op: Ceil
inputs: [[N, C, H, W]]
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
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: ceil-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: Ceil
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
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: ceil-ranks
about: Ranks 0 to 6.
tags: [sweep, ranks, slow]
op: Ceil
cover: 2
matrix:
  inputs: [[[]], [[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: ceil-ranges
about: Inputs near 0, and where an exponential overflows or vanishes.
tags: [sweep, ranges, slow]
op: Ceil
inputs: [[1501]]
cover: 2
matrix:
  fill: [{min: -0.001, max: 0.001}, {min: -1, max: 1}, {min: -20, max: 20}, {min: -120, max: -80}, {min: 80,
      max: 120}, {min: -60000, max: 60000}]
  dtype: [f32, f16]
---
name: ceil-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Ceil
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
name: ceil-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: Ceil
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
name: ceil-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Ceil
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
name: ceil-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: Ceil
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
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: ceil-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Ceil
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
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: ceil-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Ceil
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
name: ceil-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: Ceil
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
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: ceil-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: Ceil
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
  dtype: [f32, f16]
---
name: ceil-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: Ceil
invalid: skip
inputs: [[N, C, H, W]]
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
name: ceil-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: Ceil
invalid: skip
inputs: [[N, C, H, W]]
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
name: ceil-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: Ceil
invalid: skip
inputs: [[N, C, H, W]]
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
  layout: [nchw, nhwc]
---
name: ceil-landmarks
about: Where the function or its usual formulas turn.
tags: [sweep, landmarks]
op: Ceil
dtype: f32
memory: padded
fill: random
inputs:
  - {data: [0.4999999701976776, -0.4999999701976776, 0.5, -0.5, 0.5000000596046448, -0.5000000596046448,
      0.9999999403953552, -0.9999999403953552, 1, -1, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 4194304.5, -4194304.5,
      8388607.5, -8388607.5, 8388609, -8388609, 16777215, -16777215, 2147483648.0, -2147483648.0, 4294967296.0,
      -4294967296.0, 9.223372036854776e+18, -9.223372036854776e+18, 0.0, -0.0, 1.401298464324817e-45,
      -1.401298464324817e-45, 1.1754943508222875e-38, -1.1754943508222875e-38, 5.421010862427522e-20,
      -5.421010862427522e-20, 1.8446744073709552e+19, -1.8446744073709552e+19, 8.507059173023462e+37,
      -8.507059173023462e+37, 2.5521177519070385e+38, -2.5521177519070385e+38, .inf, -.inf, .nan]}
cover: 2
matrix:
  threads: [1]
---
name: ceil-quick-ranges
about: Dense samples, from near 0 to where an exponential overflows.
tags: [sweep, quick-ranges]
op: Ceil
dtype: f32
threads: 2
memory: padded
inputs: [[1501]]
cover: 2
matrix:
  fill: [{min: -0.001, max: 0.001}, {min: -1, max: 1}, {min: -20, max: 20}, {min: -120, max: 120}, {min: -60000,
      max: 60000}]
---
name: ceil-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: Ceil
inputs: [[N, C, H, W]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, inplace]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: ceil-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: Ceil
inputs: [[N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: ceil-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: Ceil
inputs: [[N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: ceil-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: Ceil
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
name: ceil-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: Ceil
inputs: [[N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: ceil-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: Ceil
inputs: [[N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: ceil-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: Ceil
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
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: ceil-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: Ceil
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
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: ceil-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: Ceil
inputs: [[N, C, H, W]]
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
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: ceil-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: Ceil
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
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: ceil-ranges-more-types
about: Inputs near 0, and where an exponential overflows or vanishes.
tags: [sweep, ranges, more-types, slow]
op: Ceil
inputs: [[1501]]
cover: 2
matrix:
  fill: [{min: -0.001, max: 0.001}, {min: -1, max: 1}, {min: -20, max: 20}, {min: -120, max: -80}, {min: 80,
      max: 120}, {min: -60000, max: 60000}]
  dtype: [bf16]
---
name: ceil-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: Ceil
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
name: ceil-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: Ceil
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 1
C: W
H: 2
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: ceil-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: Ceil
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: ceil-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: Ceil
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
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
name: ceil-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: Ceil
dtype: f32
threads: 2
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: ceil-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: Ceil
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune, inplace]
---
name: ceil-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: Ceil
dtype: f32
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 5
H: 11
W: 41
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: ceil-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: Ceil
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 9
H: 4
W: 19
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: ceil-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: Ceil
threads: 2
memory: padded
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
