# Written by `gen/plumbline-gen sweep ReduceLogSumExp`. To change it, change gen/plumbline_gen/sweeps/.
name: reducelogsumexp-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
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
name: reducelogsumexp-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: reducelogsumexp-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-axes
about: Every set of axes, with and without keepdims.
tags: [sweep, axes, slow]
op: ReduceLogSumExp
inputs: [[2, C, 3, W]]
cover: 2
matrix:
  axes: [null, [], [0], [1], [2], [3], [0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3], [0, 1, 2], [0,
      1, 3], [0, 2, 3], [1, 2, 3], [0, 1, 2, 3]]
  keepdims: [0, 1]
  C: [3, 10]
  W: [4, 19]
  noop_with_empty_axes: [0, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-ranks
about: Ranks 0 to 6, with axes that count from the end or are out of order.
tags: [sweep, ranks, slow]
op: ReduceLogSumExp
invalid: skip
cover: 2
matrix:
  inputs: [[[]], [[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  axes: [null, [0], [-1], [-1, 0], [4, 1, -3]]
  keepdims: [0, 1]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: reducelogsumexp-long
about: Many terms in one output, along a row and across rows.
tags: [sweep, long, slow]
op: ReduceLogSumExp
memory: dense
cover: 2
matrix:
  inputs: [[[2, 3, K]], [[K, 2, 3]]]
  K: [300, 4099, 20000]
  axes: [[0, 2], null]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: reducelogsumexp-refusals
about: Axes that are out of range or repeated.
tags: [sweep, refusals, slow]
op: ReduceLogSumExp
invalid: reject
fill: random
inputs: [[2, 3, 4]]
matrix:
  axes: [[1], [3], [-4], [1, 1], [1, -2]]
---
name: reducelogsumexp-corners
about: Whole rows of one special value, and masked rows.
tags: [sweep, corners]
op: ReduceLogSumExp
axes: [2]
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
name: reducelogsumexp-quick-axes
about: All axes, none, and some, with and without keepdims.
tags: [sweep, quick-axes]
op: ReduceLogSumExp
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[2, 3, 19]]
cover: 2
matrix:
  axes: [null, [], [-1], [0, 1]]
  keepdims: [0, 1]
  noop_with_empty_axes: [0, 1]
---
name: reducelogsumexp-peaks
about: One element that outweighs its group, at the ends and at the edges of blocks.
tags: [sweep, peaks, slow]
op: ReduceLogSumExp
threads: 2
memory: dense
cover: 3
matrix:
  K: [7, 19, 95, 287, 4127, 65567]
  inputs: [[[2, K]], [[K, 2]]]
  axes: [[0], [1]]
  fill: [peaks, masked]
  dtype: [f32, f16]
exclude:
  - {K: 65567, inputs: [[[K, 2]]]}
---
name: reducelogsumexp-ranges
about: Exponentials that overflow or vanish, and one that outweighs the rest.
tags: [sweep, ranges]
op: ReduceLogSumExp
dtype: f32
threads: 2
memory: padded
inputs: [[95, 95]]
cover: 2
matrix:
  fill: [{min: -200, max: 200}, {min: 85, max: 95}, {min: -300, max: -290}, peaks, masked]
  axes: [[0], [1]]
---
name: reducelogsumexp-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: ReduceLogSumExp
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
  axes: [null, [3], [1]]
  keepdims: [0, 1]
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
name: reducelogsumexp-blocks-with-axes
about: Each extent past the blocks in each type, by axes alone.
tags: [sweep, blocks-with, slow]
op: ReduceLogSumExp
invalid: skip
inputs: [[N, C, H, W]]
keepdims: 0
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  axes: [null, [3], [1]]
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
name: reducelogsumexp-blocks-with-keepdims
about: Each extent past the blocks in each type, by keepdims alone.
tags: [sweep, blocks-with, slow]
op: ReduceLogSumExp
invalid: skip
inputs: [[N, C, H, W]]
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
name: reducelogsumexp-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: ReduceLogSumExp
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
  axes: [null, [3], [1]]
  keepdims: [0, 1]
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
name: reducelogsumexp-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: ReduceLogSumExp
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
  axes: [null, [3], [1]]
  keepdims: [0, 1]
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
name: reducelogsumexp-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: ReduceLogSumExp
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
  axes: [null, [3], [1]]
  keepdims: [0, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: reducelogsumexp-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: ReduceLogSumExp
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
  axes: [null, [3], [1]]
  keepdims: [0, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: reducelogsumexp-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: ReduceLogSumExp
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
  axes: [null, [3], [1]]
  keepdims: [0, 1]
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
name: reducelogsumexp-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: ReduceLogSumExp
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
  axes: [null, [3], [1]]
  keepdims: [0, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: ReduceLogSumExp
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
  axes: [null, [-1]]
  keepdims: [0, 1]
  dtype: [f32, f16]
---
name: reducelogsumexp-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: ReduceLogSumExp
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
  axes: [null, [3], [1]]
  keepdims: [0, 1]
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
name: reducelogsumexp-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: ReduceLogSumExp
invalid: skip
inputs: [[N, C, H, W]]
keepdims: 0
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
name: reducelogsumexp-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: ReduceLogSumExp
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
  axes: [null, [3], [1]]
  keepdims: [0, 1]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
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
name: reducelogsumexp-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: ReduceLogSumExp
inputs: [[N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-axes-more-types
about: Every set of axes, with and without keepdims.
tags: [sweep, axes, more-types, slow]
op: ReduceLogSumExp
inputs: [[2, C, 3, W]]
cover: 2
matrix:
  axes: [null, [], [0], [1], [2], [3], [0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3], [0, 1, 2], [0,
      1, 3], [0, 2, 3], [1, 2, 3], [0, 1, 2, 3]]
  keepdims: [0, 1]
  C: [3, 10]
  W: [4, 19]
  noop_with_empty_axes: [0, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: reducelogsumexp-long-more-types
about: Many terms in one output, along a row and across rows.
tags: [sweep, long, more-types, slow]
op: ReduceLogSumExp
memory: dense
cover: 2
matrix:
  inputs: [[[2, 3, K]], [[K, 2, 3]]]
  K: [300, 4099, 20000]
  axes: [[0, 2], null]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: reducelogsumexp-corners-more-types
about: Whole rows of one special value, and masked rows.
tags: [sweep, corners, more-types, slow]
op: ReduceLogSumExp
axes: [2]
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
name: reducelogsumexp-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: ReduceLogSumExp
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
  axes: [null, [3], [1]]
  keepdims: [0, 1]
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
name: reducelogsumexp-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: ReduceLogSumExp
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 1
C: W
H: 2
axes: [3]
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: ReduceLogSumExp
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
axes: [3]
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: reducelogsumexp-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: ReduceLogSumExp
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
axes: [3]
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
name: reducelogsumexp-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: ReduceLogSumExp
dtype: f32
threads: 2
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
axes: [3]
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: ReduceLogSumExp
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
  lifecycle: [rerun, repeat, reconfigure, retune]
  axes: [[0, 2]]
---
name: reducelogsumexp-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: ReduceLogSumExp
dtype: f32
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 5
H: 11
W: 41
axes: [3]
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: reducelogsumexp-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: ReduceLogSumExp
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 9
H: 4
W: 19
axes: [3]
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: reducelogsumexp-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: ReduceLogSumExp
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
  axes: [[3], [1], [2, 3], [0, 2]]
  W: [5, 71]
  layout: [nchw, nhwc]
