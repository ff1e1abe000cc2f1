# Written by `gen/plumbline-gen sweep TopK`. To change it, change gen/plumbline_gen/sweeps/.
name: topk-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: topk-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: topk-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: topk-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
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
  axis: [null, 1]
  largest: [null, 0]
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
name: topk-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: topk-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: topk-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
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
  axis: [null, 1]
  largest: [null, 0]
  layout: [nchw, nhwc]
---
name: topk-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: topk-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: topk-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: topk-output-placement
about: One output that is stored unlike the rest.
tags: [sweep, output-placement, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
N: 2
H: 3
cover: 2
matrix:
  outputs: [[{layout: nchw}, {}], [{layout: nhwc}, {}], [{memory: dense}, {}], [{memory: sliced}, {}],
    [{}, {layout: nchw}], [{}, {layout: nhwc}], [{}, {memory: dense}], [{}, {memory: sliced}]]
  C: [3, 10]
  W: [4, 11]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: topk-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: topk-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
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
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: topk-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: topk-counts
about: From one element to all, sorted or not.
tags: [sweep, counts]
op: TopK
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[3, K]]
outputs:
  - {}
  - {}
cover: 2
matrix:
  k: [1, 3, 17, K-1, K]
  K: [19, 287]
  largest: [null, 0]
  sorted: [null, 0]
---
name: topk-ties
about: Few values, so that the lower index must win, at the cut too.
tags: [sweep, ties]
op: TopK
threads: 2
memory: padded
fill: {min: 0, max: 3}
inputs: [[95, 95]]
outputs:
  - {}
  - {}
cover: 2
matrix:
  k: [1, 5, 40]
  largest: [null, 0]
  axis: [0, 1]
  dtype: [s32, u8]
---
name: topk-real-ties
about: The same in reals, where zeros of both signs are equal.
tags: [sweep, real-ties]
op: TopK
threads: 2
memory: padded
fill: random
k: 13
outputs:
  - {}
  - {}
inputs:
  - data:
      - [1, 0.0, -0.0, -1, 0.0, 1, -0.0, 1, 0.0, -0.0, -1, 0.0, 1, -0.0, 1, 0.0, -0.0, -1, 0.0, 1, -0.0]
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  largest: [null, 0]
---
name: topk-vocabulary
about: A few of very many, as in sampling a token.
tags: [sweep, vocabulary, slow]
op: TopK
inputs: [[2, K]]
memory: dense
outputs:
  - {}
  - {}
cover: 2
matrix:
  k: [1, 8, 50, 300]
  K: [4127, 65567]
  largest: [null, 0]
  fill: [exact, random, peaks, masked, special]
  sorted: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: topk-ranks
about: Each axis of ranks 1 to 6.
tags: [sweep, ranks, slow]
op: TopK
invalid: skip
outputs:
  - {}
  - {}
cover: 2
matrix:
  inputs: [[[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  axis: [null, 0, 1, -2, 4]
  k: [1, 2]
  largest: [null, 0]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: topk-peaks
about: One element that outweighs its group, at the ends and at the edges of blocks.
tags: [sweep, peaks, slow]
op: TopK
threads: 2
memory: dense
cover: 3
matrix:
  K: [7, 19, 95, 287, 4127, 65567]
  inputs: [[[2, K]], [[K, 2]]]
  axis: [0, 1]
  k: [2]
  outputs: [[{}, {}]]
  largest: [null, 0]
  fill: [peaks, masked]
  dtype: [f32, f16, s32]
exclude:
  - {K: 65567, inputs: [[[K, 2]]]}
---
name: topk-corners
about: Whole rows of one special value, and masked rows.
tags: [sweep, corners, slow]
op: TopK
k: 3
outputs:
  - {}
  - {}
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
name: topk-refusals
about: More elements than there are, or an axis out of range.
tags: [sweep, refusals, slow]
op: TopK
invalid: reject
fill: random
inputs: [[2, 3]]
outputs:
  - {}
  - {}
matrix:
  k: [3, 4, -1]
  axis: [1, 2]
---
name: topk-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks, masked]
  threads: [1, 2, 3]
  axis: [null, 1]
  largest: [null, 0]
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
name: topk-blocks-with-axis
about: Each extent past the blocks in each type, by axis alone.
tags: [sweep, blocks-with, slow]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  axis: [null, 1]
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
name: topk-blocks-with-largest
about: Each extent past the blocks in each type, by largest alone.
tags: [sweep, blocks-with, slow]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  largest: [0]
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
name: topk-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  axis: [null, 1]
  largest: [null, 0]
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
name: topk-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide, peaks, masked]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [null, 1]
  largest: [null, 0]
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
name: topk-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide, peaks, masked]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: topk-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: topk-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  axis: [null, 1]
  largest: [null, 0]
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
name: topk-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [f32, f16, s32]
  layout: [nchw, nhwc]
---
name: topk-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: TopK
N: 2
C: 32
H: 2
W: 64
layout: nhwc
k: 2
outputs:
  - {}
  - {}
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C+1, H, W+1]], [[C+1, H, W+1]], [[H, W+1]], [[W+1]]]
  dtype: [f32, f16, s32]
---
name: topk-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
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
  axis: [null, 1]
  largest: [null, 0]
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
name: topk-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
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
name: topk-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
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
  axis: [null, 1]
  largest: [null, 0]
  layout: [nchw, nhwc]
---
name: topk-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  axis: [null, 1]
  largest: [null, 0]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: topk-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16, s64]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, reconfigure]
  axis: [null, 1]
  largest: [null, 0]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: topk-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: topk-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: topk-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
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
  axis: [null, 1]
  largest: [null, 0]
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
name: topk-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: topk-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: topk-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: topk-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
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
  axis: [null, 1]
  largest: [null, 0]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: topk-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: TopK
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  axis: [null, 1]
  largest: [null, 0]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: topk-corners-more-types
about: Whole rows of one special value, and masked rows.
tags: [sweep, corners, more-types, slow]
op: TopK
k: 3
outputs:
  - {}
  - {}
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
name: topk-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: TopK
invalid: skip
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks, masked]
  threads: [1, 2, 3]
  axis: [null, 1]
  largest: [null, 0]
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
name: topk-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: TopK
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W+1]]
N: 1
C: W
H: 2
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: topk-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: TopK
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: topk-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: TopK
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W+1]]
k: 2
outputs:
  - {}
  - {}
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
name: topk-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: TopK
dtype: f32
threads: 2
fill: random
inputs: [[N, C+1, H, W+1]]
N: 2
C: 3
H: 2
W: 19
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: topk-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: TopK
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C+1, H, W+1]]
N: 2
C: 3
H: 2
W: 19
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
  axis: [1]
  largest: [0]
---
name: topk-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: TopK
dtype: f32
memory: padded
fill: random
inputs: [[N, C+1, H, W+1]]
N: 2
C: 5
H: 11
W: 41
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: topk-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: TopK
threads: 2
memory: padded
inputs: [[N, C+1, H, W+1]]
N: 2
C: 3
H: 2
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  axis: [null, 1]
  largest: [null, 0]
  W: [5, 71]
  layout: [nchw, nhwc]
---
name: topk-quick-types
about: The other types, at their extremes too.
tags: [sweep, quick-types]
op: TopK
threads: 2
memory: padded
inputs: [[N, C+1, H, W+1]]
N: 2
C: 3
H: 2
k: 2
outputs:
  - {}
  - {}
cover: 2
matrix:
  dtype: [s32, s64, s8, u8, s16]
  fill: [random, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
