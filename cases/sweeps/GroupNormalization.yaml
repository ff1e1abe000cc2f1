# Written by `gen/plumbline-gen sweep GroupNormalization`. To change it, change gen/plumbline_gen/sweeps/.
name: groupnormalization-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-in-place
about: Whole vectors and a tail in each type and layout, over the input.
tags: [sweep, in-place, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-quick-groups
about: From one group to one for each channel.
tags: [sweep, quick-groups]
op: GroupNormalization
dtype: f32
threads: 2
memory: padded
fill: random
num_groups: G
cover: 2
matrix:
  G: [1, 3, 32]
  C: [1, 2, 10]
  stash_type: [null, 1]
  inputs: [[[2, G*C, 19], [G*C], [G*C]], [[2, G*C, 3, 5], [G*C], [G*C]], [[2, G*C, 2, 1, 3], [G*C], [
        G*C]]]
  layout: [nchw, nhwc]
---
name: groupnormalization-groups
about: The same in each type and placement.
tags: [sweep, groups, slow]
op: GroupNormalization
num_groups: G
cover: 3
matrix:
  G: [1, 3, 32]
  C: [1, 2, 10]
  stash_type: [null, 1]
  inputs: [[[2, G*C, 19], [G*C], [G*C]], [[2, G*C, 3, 5], [G*C], [G*C]], [[2, G*C, 2, 1, 3], [G*C], [
        G*C]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: groupnormalization-long-offset
about: A large mean in long groups.
tags: [sweep, long-offset]
op: GroupNormalization
dtype: f32
threads: 2
memory: padded
fill: offset
inputs: [[1, 4, K], [4], [4]]
num_groups: 2
cover: 2
matrix:
  K: [1030, 16411]
  layout: [nchw, nhwc]
---
name: groupnormalization-special-weights
about: NaN, infinities and zeros in each parameter.
tags: [sweep, special-weights, slow]
op: GroupNormalization
fill: random
num_groups: 2
cover: 2
matrix:
  inputs: [[[2, 6, 19], {shape: [6], fill: special}, [6]], [[2, 6, 19], [6], {shape: [6], fill: special}]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: groupnormalization-refusals
about: Groups that do not divide, or a scale for each group.
tags: [sweep, refusals, slow]
op: GroupNormalization
invalid: reject
fill: random
inputs: [[1, 6, 3], [C], [C]]
matrix:
  num_groups: [2, 4, 0]
  C: [6, 2]
---
name: groupnormalization-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-blocks-with-epsilon
about: Each extent past the blocks in each type, by epsilon alone.
tags: [sweep, blocks-with, slow]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: GroupNormalization
N: 2
C: 32
H: 2
W: 64
layout: nhwc
G: 2
num_groups: G
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, G*C, H, W], [G*C], [G*C]], [[G*C, H, W], [G*C], [G*C]], [[H, W], [G*C], [G*C]], [[W],
      [G*C], [G*C]]]
  dtype: [f32, f16]
---
name: groupnormalization-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
  epsilon: [null, 0.25]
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
name: groupnormalization-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
  epsilon: [null, 0.25]
  layout: [nchw, nhwc]
---
name: groupnormalization-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: GroupNormalization
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-groups-more-types
about: The same in each type and placement.
tags: [sweep, groups, more-types, slow]
op: GroupNormalization
num_groups: G
cover: 2
matrix:
  G: [1, 3, 32]
  C: [1, 2, 10]
  stash_type: [null, 1]
  inputs: [[[2, G*C, 19], [G*C], [G*C]], [[2, G*C, 3, 5], [G*C], [G*C]], [[2, G*C, 2, 1, 3], [G*C], [
        G*C]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: groupnormalization-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: GroupNormalization
invalid: skip
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
---
name: groupnormalization-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: GroupNormalization
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [G*C], [G*C]]
N: 1
C: W
H: 2
G: 2
num_groups: G
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: groupnormalization-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: GroupNormalization
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: groupnormalization-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: GroupNormalization
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [G*C], [G*C]]
G: 2
num_groups: G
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
name: groupnormalization-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: GroupNormalization
dtype: f32
threads: 2
fill: random
inputs: [[N, G*C, H, W], [G*C], [G*C]]
N: 2
C: 3
H: 2
W: 19
G: 2
num_groups: G
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: groupnormalization-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: GroupNormalization
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [G*C], [G*C]]
N: 2
C: 3
H: 2
W: 19
G: 2
num_groups: G
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune, inplace]
  epsilon: [0.25]
---
name: groupnormalization-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: GroupNormalization
dtype: f32
memory: padded
fill: random
inputs: [[N, G*C, H, W], [G*C], [G*C]]
N: 2
C: 5
H: 11
W: 41
G: 2
num_groups: G
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: groupnormalization-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: GroupNormalization
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [G*C], [G*C]]
N: 2
C: 9
H: 4
W: 19
G: 2
num_groups: G
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: groupnormalization-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: GroupNormalization
threads: 2
memory: padded
inputs: [[N, G*C, H, W], [G*C], [G*C]]
N: 2
C: 3
H: 2
G: 2
num_groups: G
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  epsilon: [null, 0.25]
  W: [5, 71]
  layout: [nchw, nhwc]
---
name: groupnormalization-steps-chains
about: The usual chains, in each type, on short and long rows.
tags: [sweep, steps-chains]
op: GroupNormalization
threads: 2
memory: padded
inputs: [[2, N, 2, M], [N], [N]]
num_groups: 1
cover: 2
matrix:
  then: [[{op: Swish}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: Relu}]]
  M: [1, 5]
  N: [3, 71, 1030]
  dtype: [f32, f16, bf16]
  fill: [random, special, offset]
  layout: [nchw, nhwc]
---
name: groupnormalization-steps-placements
about: Steps in each memory mode and lifecycle, and in a replay.
tags: [sweep, steps-placements]
op: GroupNormalization
dtype: f32
fill: random
inputs: [[2, N, 2, M], [N], [N]]
M: 5
N: 35
num_groups: 1
cover: 2
matrix:
  then: [[{op: Swish}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: Relu}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune, inplace]
  schedule: [threads, replay]
  threads: [1, 3, 19]
  layout: [nchw, nhwc]
---
name: groupnormalization-steps-regions
about: Steps on a part of the result.
tags: [sweep, steps-regions]
op: GroupNormalization
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[2, N, 2, M], [N], [N]]
M: 5
N: 19
num_groups: 1
cover: 2
matrix:
  then: [[{op: Swish}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: Relu}]]
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [0, 4, 0, 17], shape: [9, 99, 9, 99]}]
---
name: groupnormalization-steps-settings
about: Each chain with each setting, type and fill.
tags: [sweep, steps-settings, slow]
op: GroupNormalization
inputs: [[2, N, 2, M], [N], [N]]
num_groups: 1
cover: 2
matrix:
  then: [[{op: Swish}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: Relu}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune, inplace]
  schedule: [threads, replay]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  fill: [exact, random, special, negative, offset, wide]
  layout: [nchw, nhwc]
  dtype: [f32, f16, bf16]
  M: [1, 19]
  N: [3, 71]
---
name: groupnormalization-steps-tiles
about: Each chain on both sides of the tiles.
tags: [sweep, steps-tiles, slow]
op: GroupNormalization
threads: 2
memory: padded
inputs: [[2, N, 2, M], [N], [N]]
num_groups: 1
cover: 2
matrix:
  then: [[{op: Swish}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: Relu}]]
  M: 1..17
  N: [1..17, 23..25, 31..33, 63..65]
  dtype: [f32, f16, bf16]
  fill: [exact, random]
  layout: [nchw, nhwc]
---
name: groupnormalization-steps-sizes
about: Each chain with each extent past the blocks and past 2^16.
tags: [sweep, steps-sizes, slow]
op: GroupNormalization
memory: dense
fill: random
inputs: [[2, N, 2, M], [N], [N]]
num_groups: 1
cover: 2
matrix:
  then: [[{op: Swish}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: Relu}]]
  M: [2, 287, 4127]
  N: [3, 287, 4127, 65567]
  dtype: [f32, f16, bf16]
  threads: [1, 3]
  layout: [nchw, nhwc]
exclude:
  - {M: [287, 4127], N: [4127, 65567]}
  - {M: 4127, N: 287}
