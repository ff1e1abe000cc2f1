# Written by `gen/plumbline-gen sweep LRN`. To change it, change gen/plumbline_gen/sweeps/.
name: lrn-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  size: [3, 4]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  size: [3, 4]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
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
  size: [3, 4]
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
name: lrn-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: lrn-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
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
  size: [3, 4]
  layout: [nchw, nhwc]
---
name: lrn-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: lrn-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: lrn-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: lrn-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: lrn-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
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
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: lrn-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  size: [3, 4]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: lrn-windows
about: Odd and even windows, some wider than the channels.
tags: [sweep, windows]
op: LRN
cover: 2
matrix:
  size: 1..7
  C: [1, 2, 5, 18]
  alpha: [null, 2]
  beta: [null, 0.5, 1.3]
  bias: [null, 2.5]
  inputs: [[[2, C, 19]], [[2, C, 2, 3, 5]], [[1, C, 2, 1, 3, 5]]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-usual-window
about: The window of real networks, and a base that may be 0.
tags: [sweep, usual-window]
op: LRN
inputs: [[1, C, 3, 7]]
size: 5
alpha: 0.5
cover: 2
matrix:
  C: [7, 41, 300]
  bias: [null, 0]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: lrn-mild-power
about: An exponent so small that the power adds little to the bound.
tags: [sweep, mild-power]
op: LRN
inputs: [[1, C, 3, 7]]
size: 3
alpha: 0.5
beta: 0.125
threads: 1
memory: dense
cover: 2
matrix:
  C: [1, 5]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: lrn-denormal-base
about: A base too small for an estimate of its root.
tags: [sweep, denormal-base]
op: LRN
inputs: [[1, 37, 1, 37]]
size: 5
bias: 5.877471754111438e-39
dtype: f32
fill: {min: -1.0e-24, max: 1.0e-24}
threads: 1
memory: dense
cover: 2
matrix:
  layout: [nchw, nhwc]
---
name: lrn-refusals
about: An empty window.
tags: [sweep, refusals]
op: LRN
invalid: reject
fill: random
inputs: [[1, 3, 2, 2]]
matrix:
  size: [1, 0, -1]
---
name: lrn-wide-windows
about: Windows past those of real networks.
tags: [sweep, wide-windows]
op: LRN
inputs: [[1, C, 2, 9]]
alpha: 0.5
cover: 2
matrix:
  size: [8, 9, 16, 17, 31]
  C: [7, 35, 67]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  size: [3, 4, 5]
  beta: [null, 0.5]
  bias: [null, 2.5]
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
name: lrn-blocks-with-size
about: Each extent past the blocks in each type, by size alone.
tags: [sweep, blocks-with]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  size: [3, 4, 5]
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
name: lrn-blocks-with-beta
about: Each extent past the blocks in each type, by beta alone.
tags: [sweep, blocks-with]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
size: 3
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  beta: [0.5]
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
name: lrn-blocks-with-bias
about: Each extent past the blocks in each type, by bias alone.
tags: [sweep, blocks-with]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
size: 3
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  bias: [2.5]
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
name: lrn-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  size: [3, 4, 5]
  beta: [null, 0.5]
  bias: [null, 2.5]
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
name: lrn-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  size: [3, 4, 5]
  beta: [null, 0.5]
  bias: [null, 2.5]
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
name: lrn-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  size: [3, 4, 5]
  beta: [null, 0.5]
  bias: [null, 2.5]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: lrn-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  size: [3, 4, 5]
  beta: [null, 0.5]
  bias: [null, 2.5]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: lrn-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  size: [3, 4, 5]
  beta: [null, 0.5]
  bias: [null, 2.5]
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
name: lrn-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  size: [3, 4, 5]
  beta: [null, 0.5]
  bias: [null, 2.5]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: lrn-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: LRN
N: 2
C: 32
H: 2
W: 64
layout: nhwc
alpha: 0.5
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C, H, W]], [[C, H, W]], [[H, W]], [[W]]]
  size: [3, 5]
  dtype: [f32, f16]
---
name: lrn-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  size: [3, 4]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: lrn-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  size: [3, 4]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  size: [3, 4]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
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
  size: [3, 4]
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
name: lrn-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  size: [3, 4]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  size: [3, 4]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: lrn-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  size: [3, 4]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  size: [3, 4]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: lrn-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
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
  size: [3, 4]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: lrn-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: LRN
inputs: [[N, C, H, W]]
alpha: 0.5
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  size: [3, 4]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: lrn-windows-more-types
about: Odd and even windows, some wider than the channels.
tags: [sweep, windows, more-types, slow]
op: LRN
cover: 2
matrix:
  size: 1..7
  C: [1, 2, 5, 18]
  alpha: [null, 2]
  beta: [null, 0.5, 1.3]
  bias: [null, 2.5]
  inputs: [[[2, C, 19]], [[2, C, 2, 3, 5]], [[1, C, 2, 1, 3, 5]]]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lrn-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: LRN
invalid: skip
inputs: [[N, C, H, W]]
alpha: 0.5
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  size: [3, 4, 5]
  beta: [null, 0.5]
  bias: [null, 2.5]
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
