# Written by `gen/plumbline-gen sweep QuantizeLinear`. To change it, change gen/plumbline_gen/sweeps/.
name: quantizelinear-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: QuantizeLinear
inputs: [[N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{dtype: qu8, layout: nchw}, {dtype: qu8, layout: nhwc}, {dtype: qu8, memory: dense}, {dtype: qu8,
      memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: quantizelinear-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: quantizelinear-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-ranks
about: Ranks 0 to 6.
tags: [sweep, ranks]
op: QuantizeLinear
output: {dtype: qu8}
cover: 2
matrix:
  inputs: [[[]], [[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: quantizelinear-scales
about: Ties, saturation, both signs of code, and a scale for each channel.
tags: [sweep, scales]
op: QuantizeLinear
inputs: [[N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{dtype: qs8}, {dtype: qs8, scale: 0.25, zero_point: 3}, {dtype: qu8, scale: 0.01, zero_point: 127},
    {dtype: qs8, axis: A}]
  A: [0, 1, 3]
  C: [2, 9]
  W: [3, 19]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: quantizelinear-zero-points
about: A zero point for each channel.
tags: [sweep, zero-points]
op: QuantizeLinear
inputs: [[N, C, H, W]]
N: 2
C: 19
H: 3
W: 19
cover: 2
matrix:
  output: [{dtype: qs8, zero_point: [-11, -4, 3, 10, -6, 1, 8, -8, -1, 6, -10, -3, 4, 11, -5, 2, 9, -7,
        0], axis: A}, {dtype: qu8, zero_point: [117, 124, 131, 138, 122, 129, 136, 120, 127, 134, 118,
        125, 132, 139, 123, 130, 137, 121, 128], axis: A}]
  A: [1, 3]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: quantizelinear-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: QuantizeLinear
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
  output: [{dtype: qu8}, {dtype: qs8}, {dtype: qs8, axis: 1}, {dtype: qs8, axis: -1}]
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
name: quantizelinear-blocks-with-output
about: Each extent past the blocks in each type, by output alone.
tags: [sweep, blocks-with]
op: QuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  output: [{dtype: qu8}, {dtype: qs8}, {dtype: qs8, axis: 1}, {dtype: qs8, axis: -1}]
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
name: quantizelinear-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: QuantizeLinear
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
  output: [{dtype: qu8}, {dtype: qs8}, {dtype: qs8, axis: 1}, {dtype: qs8, axis: -1}]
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
name: quantizelinear-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: QuantizeLinear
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
  output: [{dtype: qu8}, {dtype: qs8}, {dtype: qs8, axis: 1}, {dtype: qs8, axis: -1}]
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
name: quantizelinear-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: QuantizeLinear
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
  output: [{dtype: qu8}, {dtype: qs8}, {dtype: qs8, axis: 1}, {dtype: qs8, axis: -1}]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: quantizelinear-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: QuantizeLinear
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
  output: [{dtype: qu8}, {dtype: qs8}, {dtype: qs8, axis: 1}, {dtype: qs8, axis: -1}]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: quantizelinear-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: QuantizeLinear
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
  output: [{dtype: qu8}, {dtype: qs8}, {dtype: qs8, axis: 1}, {dtype: qs8, axis: -1}]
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
name: quantizelinear-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: QuantizeLinear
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
  output: [{dtype: qu8}, {dtype: qs8}, {dtype: qs8, axis: 1}, {dtype: qs8, axis: -1}]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: quantizelinear-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: QuantizeLinear
N: 2
C: 32
H: 2
W: 64
layout: nhwc
output: {dtype: qu8}
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C, H, W]], [[C, H, W]], [[H, W]], [[W]]]
  dtype: [f32, f16]
---
name: quantizelinear-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: quantizelinear-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: QuantizeLinear
inputs: [[N, C, H, W]]
output: {dtype: qu8}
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
name: quantizelinear-scales-more-types
about: Ties, saturation, both signs of code, and a scale for each channel.
tags: [sweep, scales, more-types, slow]
op: QuantizeLinear
inputs: [[N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{dtype: qs8}, {dtype: qs8, scale: 0.25, zero_point: 3}, {dtype: qu8, scale: 0.01, zero_point: 127},
    {dtype: qs8, axis: A}]
  A: [0, 1, 3]
  C: [2, 9]
  W: [3, 19]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: quantizelinear-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: QuantizeLinear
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
  output: [{dtype: qu8}, {dtype: qs8}, {dtype: qs8, axis: 1}, {dtype: qs8, axis: -1}]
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
name: quantizelinear-narrow
about: Small floats and narrow codes, in rows that end anywhere in a byte.
tags: [sweep, narrow]
op: QuantizeLinear
N: 2
H: 2
inputs: [[N, C, H, W]]
cover: 2
matrix:
  output: [{dtype: f8e4m3, scale_dtype: f32}, {dtype: f8e4m3, axis: 1}, {dtype: f8e5m2, scale_dtype: f32},
    {dtype: f8e5m2, axis: 1}, {dtype: f4e2m1, scale_dtype: f32}, {dtype: f4e2m1, axis: 1}, {dtype: qs16,
      scale_dtype: f32}, {dtype: qs16, axis: 1}, {dtype: qs4, scale_dtype: f32}, {dtype: qs4, axis: 1},
    {dtype: qu4, scale_dtype: f32}, {dtype: qu4, axis: 1}, {dtype: qs2, scale_dtype: f32}, {dtype: qs2,
      axis: 1}, {dtype: qu2, scale_dtype: f32}, {dtype: qu2, axis: 1}]
  dtype: [f32, f16, bf16]
  C: [1, 2, 19]
  W: [1, 2, 35]
  fill: [exact, random, special, wide]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: quantizelinear-block-scales
about: Each format of block along each axis, with odd scales too.
tags: [sweep, block-scales]
op: QuantizeLinear
N: 3
H: 2
inputs: [[N, C, H, W]]
cover: 2
matrix:
  output: [{dtype: qs4, axis: A, block_size: B, scale_dtype: f16}, {dtype: qu4, axis: A, block_size: B,
      scale_dtype: f32}, {dtype: qu4, axis: A, block_size: B, scale_dtype: f16, offset: random}, {dtype: qs8,
      axis: A, block_size: B, scale_dtype: bf16}, {dtype: qu2, axis: A, block_size: B, scale_dtype: f16},
    {dtype: f4e2m1, axis: A, block_size: B, scale_dtype: e8m0}, {dtype: f8e4m3, axis: A, block_size: B,
      scale_dtype: f32}]
  dtype: [f32, f16, bf16]
  A: [0, 1, 3]
  B: [2, 3, 16]
  fill: [exact, random, special, wide]
  C: [3, 33]
  W: [5, 32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: quantizelinear-block-sizes
about: Rows on both sides of one and two blocks of each size.
tags: [sweep, block-sizes]
op: QuantizeLinear
A: 3
N: 1
C: 2
H: 2
inputs: [[N, C, H, W]]
cover: 2
matrix:
  output: [{dtype: qs4, axis: A, block_size: B, scale_dtype: f16}, {dtype: qu4, axis: A, block_size: B,
      scale_dtype: f32}, {dtype: qu4, axis: A, block_size: B, scale_dtype: f16, offset: random}]
  dtype: [f32, f16, bf16]
  B: [16, 32, 128, 1024]
  W: [B-1, B, B+1, 3*B-2]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: quantizelinear-block-placements
about: Blocks in each memory mode and lifecycle, and in a replay.
tags: [sweep, block-placements]
op: QuantizeLinear
B: 16
N: 2
C: 19
H: 3
W: 35
inputs: [[N, C, H, W]]
cover: 2
matrix:
  output: [{dtype: qs4, axis: A, block_size: B, scale_dtype: f16}, {dtype: qu4, axis: A, block_size: B,
      scale_dtype: f32}, {dtype: qu4, axis: A, block_size: B, scale_dtype: f16, offset: random}, {dtype: qs8,
      axis: A, block_size: B, scale_dtype: bf16}, {dtype: qu2, axis: A, block_size: B, scale_dtype: f16}]
  dtype: [f32, f16, bf16]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 2, 3, 19, 64]
  A: [1, 3]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: quantizelinear-narrow-tails
about: The narrow types with every remainder, setting and fill.
tags: [sweep, narrow-tails, slow]
op: QuantizeLinear
N: 2
H: 2
inputs: [[N, C, H, W]]
cover: 2
matrix:
  output: [{dtype: f8e4m3, scale_dtype: f32}, {dtype: f8e4m3, axis: 1}, {dtype: f8e5m2, scale_dtype: f32},
    {dtype: f8e5m2, axis: 1}, {dtype: f4e2m1, scale_dtype: f32}, {dtype: f4e2m1, axis: 1}, {dtype: qs16,
      scale_dtype: f32}, {dtype: qs16, axis: 1}, {dtype: qs4, scale_dtype: f32}, {dtype: qs4, axis: 1},
    {dtype: qu4, scale_dtype: f32}, {dtype: qu4, axis: 1}, {dtype: qs2, scale_dtype: f32}, {dtype: qs2,
      axis: 1}, {dtype: qu2, scale_dtype: f32}, {dtype: qu2, axis: 1}, {dtype: qs4, axis: A, block_size: B,
      scale_dtype: f16}, {dtype: qu4, axis: A, block_size: B, scale_dtype: f32}, {dtype: qu4, axis: A,
      block_size: B, scale_dtype: f16, offset: random}, {dtype: qs8, axis: A, block_size: B, scale_dtype: bf16},
    {dtype: qu2, axis: A, block_size: B, scale_dtype: f16}, {dtype: f4e2m1, axis: A, block_size: B, scale_dtype: e8m0},
    {dtype: f8e4m3, axis: A, block_size: B, scale_dtype: f32}]
  dtype: [f32, f16, bf16]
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
name: quantizelinear-narrow-sizes
about: The same, past the cache blocks and past 2^16.
tags: [sweep, narrow-sizes, slow]
op: QuantizeLinear
N: 1
C: 3
H: 1
inputs: [[N, C, H, W]]
cover: 2
matrix:
  output: [{dtype: f8e4m3, scale_dtype: f32}, {dtype: f8e4m3, axis: 1}, {dtype: f8e5m2, scale_dtype: f32},
    {dtype: f8e5m2, axis: 1}, {dtype: f4e2m1, scale_dtype: f32}, {dtype: f4e2m1, axis: 1}, {dtype: qs16,
      scale_dtype: f32}, {dtype: qs16, axis: 1}, {dtype: qs4, scale_dtype: f32}, {dtype: qs4, axis: 1},
    {dtype: qu4, scale_dtype: f32}, {dtype: qu4, axis: 1}, {dtype: qs2, scale_dtype: f32}, {dtype: qs2,
      axis: 1}, {dtype: qu2, scale_dtype: f32}, {dtype: qu2, axis: 1}, {dtype: qs4, axis: A, block_size: B,
      scale_dtype: f16}, {dtype: qu4, axis: A, block_size: B, scale_dtype: f32}, {dtype: qu4, axis: A,
      block_size: B, scale_dtype: f16, offset: random}, {dtype: qs8, axis: A, block_size: B, scale_dtype: bf16},
    {dtype: qu2, axis: A, block_size: B, scale_dtype: f16}, {dtype: f4e2m1, axis: A, block_size: B, scale_dtype: e8m0},
    {dtype: f8e4m3, axis: A, block_size: B, scale_dtype: f32}]
  dtype: [f32, f16, bf16]
  W: [287, 4127, 65567]
  A: [1, 3]
  B: [16, 64, 256, 1024]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: quantizelinear-ties-f8e4m3
about: Where rounding to f8e4m3 changes its result.
tags: [sweep, ties-f8e4m3]
op: QuantizeLinear
inputs:
  - {data: [0.0009765623835846782, -0.0009765623835846782, 0.0009765625, -0.0009765625, 0.0009765626164153218,
      -0.0009765626164153218, 0.0029296872671693563, -0.0029296872671693563, 0.0029296875, -0.0029296875,
      0.0029296877328306437, -0.0029296877328306437, 1.0624998807907104, -1.0624998807907104, 1.0625,
      -1.0625, 1.0625001192092896, -1.0625001192092896, 1.1874998807907104, -1.1874998807907104, 1.1875,
      -1.1875, 1.1875001192092896, -1.1875001192092896, 1.9374998807907104, -1.9374998807907104, 1.9375,
      -1.9375, 1.9375001192092896, -1.9375001192092896, 431.9999694824219, -431.9999694824219, 432.0,
      -432.0, 432.0000305175781, -432.0000305175781, 463.9999694824219, -463.9999694824219, 464.0, -464.0,
      464.0000305175781, -464.0000305175781, .inf, -.inf, 0.0, -0.0, .nan]}
output: {dtype: f8e4m3, scale: 1}
dtype: f32
memory: dense
fill: random
cover: 2
matrix:
  saturate: [null, 0]
  threads: [1]
---
name: quantizelinear-ties-f8e5m2
about: Where rounding to f8e5m2 changes its result.
tags: [sweep, ties-f8e5m2]
op: QuantizeLinear
inputs:
  - {data: [7.629393621755298e-06, -7.629393621755298e-06, 7.62939453125e-06, -7.62939453125e-06, 7.629395440744702e-06,
      -7.629395440744702e-06, 2.2888181774760596e-05, -2.2888181774760596e-05, 2.288818359375e-05, -2.288818359375e-05,
      2.2888185412739404e-05, -2.2888185412739404e-05, 1.1249998807907104, -1.1249998807907104, 1.125,
      -1.125, 1.1250001192092896, -1.1250001192092896, 1.3749998807907104, -1.3749998807907104, 1.375,
      -1.375, 1.3750001192092896, -1.3750001192092896, 1.8749998807907104, -1.8749998807907104, 1.875,
      -1.875, 1.8750001192092896, -1.8750001192092896, 53247.99609375, -53247.99609375, 53248.0, -53248.0,
      53248.00390625, -53248.00390625, 61439.99609375, -61439.99609375, 61440.0, -61440.0, 61440.00390625,
      -61440.00390625, .inf, -.inf, 0.0, -0.0, .nan]}
output: {dtype: f8e5m2, scale: 1}
dtype: f32
memory: dense
fill: random
cover: 2
matrix:
  saturate: [null, 0]
  threads: [1]
---
name: quantizelinear-ties-f4e2m1
about: Where rounding to f4e2m1 changes its result.
tags: [sweep, ties-f4e2m1]
op: QuantizeLinear
inputs:
  - {data: [0.2499999701976776, -0.2499999701976776, 0.25, -0.25, 0.2500000298023224, -0.2500000298023224,
      0.7499999403953552, -0.7499999403953552, 0.75, -0.75, 0.7500000596046448, -0.7500000596046448, 1.2499998807907104,
      -1.2499998807907104, 1.25, -1.25, 1.2500001192092896, -1.2500001192092896, 1.7499998807907104, -1.7499998807907104,
      1.75, -1.75, 1.7500001192092896, -1.7500001192092896, 1.7499998807907104, -1.7499998807907104, 1.75,
      -1.75, 1.7500001192092896, -1.7500001192092896, 4.999999523162842, -4.999999523162842, 5.0, -5.0,
      5.000000476837158, -5.000000476837158, 6.999999523162842, -6.999999523162842, 7.0, -7.0, 7.000000476837158,
      -7.000000476837158, .inf, -.inf, 0.0, -0.0, .nan]}
output: {dtype: f4e2m1, scale: 1}
dtype: f32
memory: dense
fill: random
cover: 2
matrix:
  threads: [1]
---
name: quantizelinear-ties-codes
about: Halves, and values past both ends of each narrow code.
tags: [sweep, ties-codes]
op: QuantizeLinear
inputs:
  - {data: [-21, -20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2,
      -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
      26, 27, 28, 29, 30, 31, 32, 33, -65539, -65537, 65531, 65533, .inf, -.inf]}
dtype: f32
threads: 1
memory: dense
fill: random
cover: 2
matrix:
  output: [{dtype: qs16, scale: 2, zero_point: 1}, {dtype: qs4, scale: 2, zero_point: 1}, {dtype: qu4,
      scale: 2, zero_point: 1}, {dtype: qs2, scale: 2, zero_point: 1}, {dtype: qu2, scale: 2, zero_point: 1}]
---
name: quantizelinear-saturation
about: Values past the range of a scaled 8-bit float.
tags: [sweep, saturation]
op: QuantizeLinear
inputs: [[3, 71]]
fill: special
cover: 2
matrix:
  output: [{dtype: f8e4m3, scale: 6.103515625e-05}, {dtype: f8e5m2, scale: 6.103515625e-05}]
  saturate: [0, 1]
  dtype: [f32, f16, bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
