# Written by `gen/plumbline-gen sweep InstanceNormalization`. To change it, change gen/plumbline_gen/sweeps/.
name: instancenormalization-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: instancenormalization-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: instancenormalization-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: instancenormalization-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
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
  epsilon: [null, 0.25]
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
name: instancenormalization-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: instancenormalization-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: instancenormalization-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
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
  epsilon: [null, 0.25]
  layout: [nchw, nhwc]
---
name: instancenormalization-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: instancenormalization-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: instancenormalization-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: instancenormalization-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: instancenormalization-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: instancenormalization-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: instancenormalization-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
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
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: instancenormalization-in-place
about: Whole vectors and a tail in each type and layout, over the input.
tags: [sweep, in-place]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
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
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: instancenormalization-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: instancenormalization-ranks
about: One to four spatial axes.
tags: [sweep, ranks]
op: InstanceNormalization
cover: 2
matrix:
  inputs: [[[2, C, 19], [C], [C]], [[2, C, 2, 3, 5], [C], [C]], [[1, C, 2, 1, 3, 5], [C], [C]]]
  C: [1, 10]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: instancenormalization-long
about: 'Groups from short to long: cancellation shows best in short ones.'
tags: [sweep, long]
op: InstanceNormalization
inputs: [[2, 3, K], [3], [3]]
memory: dense
cover: 2
matrix:
  K: [4, 40, 1030, 9000]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: instancenormalization-long-offset
about: A large mean, at the widths of language models and beyond.
tags: [sweep, long-offset]
op: InstanceNormalization
inputs: [[1, 4, K], [4], [4]]
dtype: f32
fill: offset
memory: dense
threads: 2
cover: 2
matrix:
  K: [4096, 16411, 66000]
  layout: [nchw, nhwc]
---
name: instancenormalization-refusals
about: Parameters for other channels than the input has.
tags: [sweep, refusals]
op: InstanceNormalization
invalid: reject
fill: random
inputs: [[1, 3, 4, 4], [C], [C]]
matrix:
  C: [2, 3, 4]
---
name: instancenormalization-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: InstanceNormalization
invalid: skip
inputs: [[N, C, H, W], [C], [C]]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  epsilon: [null, 0.25]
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
name: instancenormalization-blocks-with-epsilon
about: Each extent past the blocks in each type, by epsilon alone.
tags: [sweep, blocks-with]
op: InstanceNormalization
invalid: skip
inputs: [[N, C, H, W], [C], [C]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  epsilon: [null, 0.25]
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
name: instancenormalization-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: InstanceNormalization
invalid: skip
inputs: [[N, C, H, W], [C], [C]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  epsilon: [null, 0.25]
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
name: instancenormalization-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: InstanceNormalization
invalid: skip
inputs: [[N, C, H, W], [C], [C]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  memory: [dense, padded]
  epsilon: [null, 0.25]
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
name: instancenormalization-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: InstanceNormalization
invalid: skip
inputs: [[N, C, H, W], [C], [C]]
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  memory: [dense, padded]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: instancenormalization-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: InstanceNormalization
invalid: skip
inputs: [[N, C, H, W], [C], [C]]
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: instancenormalization-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: InstanceNormalization
invalid: skip
inputs: [[N, C, H, W], [C], [C]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  epsilon: [null, 0.25]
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
name: instancenormalization-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: InstanceNormalization
invalid: skip
inputs: [[N, C, H, W], [C], [C]]
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: instancenormalization-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: InstanceNormalization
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
  inputs: [[[N, C, H, W], [C], [C]], [[C, H, W], [C], [C]], [[H, W], [C], [C]], [[W], [C], [C]]]
  dtype: [f32, f16]
---
name: instancenormalization-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, inplace]
  epsilon: [null, 0.25]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: instancenormalization-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  epsilon: [null, 0.25]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: instancenormalization-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  epsilon: [null, 0.25]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: instancenormalization-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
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
  epsilon: [null, 0.25]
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
name: instancenormalization-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: instancenormalization-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: instancenormalization-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: instancenormalization-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: instancenormalization-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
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
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: instancenormalization-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: InstanceNormalization
inputs: [[N, C, H, W], [C], [C]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: instancenormalization-long-more-types
about: 'Groups from short to long: cancellation shows best in short ones.'
tags: [sweep, long, more-types, slow]
op: InstanceNormalization
inputs: [[2, 3, K], [3], [3]]
memory: dense
cover: 2
matrix:
  K: [4, 40, 1030, 9000]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: instancenormalization-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: InstanceNormalization
invalid: skip
inputs: [[N, C, H, W], [C], [C]]
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  epsilon: [null, 0.25]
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
