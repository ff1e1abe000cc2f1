# Written by `gen/plumbline-gen sweep LayerNormalization`. To change it, change gen/plumbline_gen/sweeps/.
name: layernormalization-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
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
  axis: [1, -1]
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
name: layernormalization-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  axis: [1, -1]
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
name: layernormalization-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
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
  axis: [1, -1]
  epsilon: [null, 0.25]
  layout: [nchw, nhwc]
---
name: layernormalization-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: layernormalization-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: layernormalization-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: layernormalization-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: layernormalization-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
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
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: layernormalization-in-place
about: Whole vectors and a tail in each type and layout, over the input.
tags: [sweep, in-place]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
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
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: layernormalization-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: layernormalization-parameters
about: Each first axis, with every way that the parameters broadcast.
tags: [sweep, parameters]
op: LayerNormalization
invalid: skip
cover: 2
matrix:
  inputs: [[[2, C, 3, W], [W]], [[2, C, 3, W], [W], [W]], [[2, C, 3, W], [3, W]], [[2, C, 3, W], [3, W],
      [3, W]], [[2, C, 3, W], [3, 1]], [[2, C, 3, W], [3, 1], [3, 1]], [[2, C, 3, W], [1]], [[2, C, 3,
        W], [1], [1]], [[2, C, 3, W], [C, 3, W]], [[2, C, 3, W], [C, 3, W], [C, 3, W]]]
  axis: [0, 1, 2, null]
  C: [1, 5]
  W: [2, 19]
  stash_type: [null, 1]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: layernormalization-unlike-parameters
about: A scale and a bias that broadcast in different ways.
tags: [sweep, unlike-parameters]
op: LayerNormalization
threads: 2
memory: dense
fill: random
cover: 3
matrix:
  inputs: [[[2, 9, 3, 11], [11], [3, 1]], [[2, 9, 3, 11], [3, 1], [11]], [[2, 9, 3, 11], [9, 1, 1], [
        1]]]
  axis: [1, 2, null]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: layernormalization-ranks
about: Ranks 1 to 6.
tags: [sweep, ranks]
op: LayerNormalization
invalid: skip
cover: 2
matrix:
  inputs: [[[19], [19]], [[5, 19], [19]], [[3, 5, 9], [9]], [[2, 3, 1, 4, 9], [9]], [[2, 3, 2, 1, 3, 5],
      [5]]]
  axis: [null, 0, -2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-long
about: 'Groups from short to long: cancellation shows best in short ones.'
tags: [sweep, long]
op: LayerNormalization
inputs: [[1, 3, K], [K], [K]]
memory: dense
cover: 2
matrix:
  K: [4, 40, 1030, 9000]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: layernormalization-corners
about: Whole rows of one special value, and masked rows.
tags: [sweep, corners]
op: LayerNormalization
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
  - [9]
cover: 2
matrix:
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: layernormalization-long-offset
about: A large mean, at the widths of language models and beyond.
tags: [sweep, long-offset]
op: LayerNormalization
inputs: [[1, 4, K], [K], [K]]
dtype: f32
fill: offset
memory: dense
threads: 2
cover: 2
matrix:
  K: [4096, 16411, 66000]
  layout: [nchw, nhwc]
---
name: layernormalization-refusals
about: An axis out of range, or a scale that does not broadcast.
tags: [sweep, refusals]
op: LayerNormalization
invalid: reject
fill: random
inputs: [[2, 3, 4], [K]]
matrix:
  axis: [-1, 3]
  K: [4, 3]
---
name: layernormalization-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: LayerNormalization
invalid: skip
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, W], [W], [W]], [[N, C, H, W], [W]], [[N, C, H, W], [H, W]], [[N, C, H, W], [1]]]
  axis: [null, 1, 2]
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
name: layernormalization-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with]
op: LayerNormalization
invalid: skip
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, C, H, W], [W], [W]], [[N, C, H, W], [W]], [[N, C, H, W], [H, W]], [[N, C, H, W], [1]]]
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
name: layernormalization-blocks-with-axis
about: Each extent past the blocks in each type, by axis alone.
tags: [sweep, blocks-with]
op: LayerNormalization
invalid: skip
inputs: [[N, C, H, W], [W], [W]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  axis: [1, 2]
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
name: layernormalization-blocks-with-epsilon
about: Each extent past the blocks in each type, by epsilon alone.
tags: [sweep, blocks-with]
op: LayerNormalization
invalid: skip
inputs: [[N, C, H, W], [W], [W]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  epsilon: [0.25]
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
name: layernormalization-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: LayerNormalization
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
  inputs: [[[N, C, H, W], [W], [W]], [[N, C, H, W], [W]], [[N, C, H, W], [H, W]], [[N, C, H, W], [1]]]
  axis: [null, 1, 2]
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
name: layernormalization-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: LayerNormalization
invalid: skip
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, W], [W], [W]], [[N, C, H, W], [W]], [[N, C, H, W], [H, W]], [[N, C, H, W], [1]]]
  axis: [null, 1, 2]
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
name: layernormalization-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: LayerNormalization
invalid: skip
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, W], [W], [W]], [[N, C, H, W], [W]], [[N, C, H, W], [H, W]], [[N, C, H, W], [1]]]
  axis: [null, 1, 2]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: layernormalization-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: LayerNormalization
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
  inputs: [[[N, C, H, W], [W], [W]], [[N, C, H, W], [W]], [[N, C, H, W], [H, W]], [[N, C, H, W], [1]]]
  axis: [null, 1, 2]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: layernormalization-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: LayerNormalization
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
  inputs: [[[N, C, H, W], [W], [W]], [[N, C, H, W], [W]], [[N, C, H, W], [H, W]], [[N, C, H, W], [1]]]
  axis: [null, 1, 2]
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
name: layernormalization-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: LayerNormalization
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
  inputs: [[[N, C, H, W], [W], [W]], [[N, C, H, W], [W]], [[N, C, H, W], [H, W]], [[N, C, H, W], [1]]]
  axis: [null, 1, 2]
  epsilon: [null, 0.25]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: layernormalization-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: LayerNormalization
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
  inputs: [[[N, C, H, W], [W], [W]], [[N, C, H, W], [W]], [[N, C, H, W], [H, W]], [[N, C, H, W], [1]],
    [[C, H, W], [W], [W]], [[H, W], [W], [W]], [[W], [W], [W]]]
  dtype: [f32, f16]
---
name: layernormalization-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, inplace]
  axis: [1, -1]
  epsilon: [null, 0.25]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: layernormalization-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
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
  axis: [1, -1]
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
name: layernormalization-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: layernormalization-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: layernormalization-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: layernormalization-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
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
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: layernormalization-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  axis: [1, -1]
  epsilon: [null, 0.25]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: layernormalization-long-more-types
about: 'Groups from short to long: cancellation shows best in short ones.'
tags: [sweep, long, more-types, slow]
op: LayerNormalization
inputs: [[1, 3, K], [K], [K]]
memory: dense
cover: 2
matrix:
  K: [4, 40, 1030, 9000]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: layernormalization-corners-more-types
about: Whole rows of one special value, and masked rows.
tags: [sweep, corners, more-types, slow]
op: LayerNormalization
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
  - [9]
cover: 2
matrix:
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: layernormalization-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: LayerNormalization
invalid: skip
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, W], [W], [W]], [[N, C, H, W], [W]], [[N, C, H, W], [H, W]], [[N, C, H, W], [1]]]
  axis: [null, 1, 2]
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
name: layernormalization-statistics
about: The later outputs in each type, stored unlike the first too.
tags: [sweep, statistics]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 2
H: 3
cover: 2
matrix:
  outputs: [[{}, {}, {}], [{}, null, {}], [{}, {}], [{}, {layout: nchw}, {memory: far}]]
  dtype: [f32, f16, bf16]
  C: [3, 19]
  W: [5, 35]
  fill: [exact, random, special, offset]
  axis: [1, -1]
  epsilon: [null, 0.25]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: layernormalization-statistics-placements
about: The same in each memory mode and lifecycle.
tags: [sweep, statistics-placements]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 2
C: 5
H: 7
W: 9
fill: random
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  threads: [1, 2, 3, 19, 64]
  schedule: [threads, replay]
  outputs: [[{}, {}, {}], [{}, null, {}]]
  dtype: [f32, f16, bf16]
  axis: [1, -1]
  epsilon: [null, 0.25]
  layout: [nchw, nhwc]
---
name: layernormalization-statistics-tails
about: The same, with every remainder of a vector.
tags: [sweep, statistics-tails, slow]
op: LayerNormalization
inputs: [[N, C, H, W], [W], [W]]
N: 2
H: 2
cover: 2
matrix:
  outputs: [[{}, {}, {}], [{}, null, {}], [{}, {}], [{}, {layout: nchw}, {memory: far}]]
  dtype: [f32, f16, bf16]
  W: [1..17, 23..25, 31..33, 63..65]
  C: [1..9, 17, 33]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  fill: [exact, random, special, negative, offset, wide]
  axis: [1, -1]
  epsilon: [null, 0.25]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: layernormalization-statistics-sizes
about: Groups of one element and long ones, and many groups.
tags: [sweep, statistics-sizes]
op: LayerNormalization
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  inputs: [[[3, K], [K]], [[K, 3], [3]]]
  K: [1, 287, 4127]
  fill: [exact, random, offset]
  dtype: [f32, f16, bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: layernormalization-steps-chains
about: The usual chains, in each type, on short and long rows.
tags: [sweep, steps-chains]
op: LayerNormalization
threads: 2
memory: padded
inputs: [[M, N], [N]]
cover: 2
matrix:
  then: [[{op: Mul, inputs: [[N]]}, {op: Add, inputs: [[M, N]]}], [{op: Swish}]]
  M: [1, 5]
  N: [3, 71, 1030]
  dtype: [f32, f16, bf16]
  fill: [random, special, offset]
---
name: layernormalization-steps-placements
about: Steps in each memory mode and lifecycle, and in a replay.
tags: [sweep, steps-placements]
op: LayerNormalization
dtype: f32
fill: random
inputs: [[M, N], [N]]
M: 5
N: 35
cover: 2
matrix:
  then: [[{op: Mul, inputs: [[N]]}, {op: Add, inputs: [[M, N]]}], [{op: Swish}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune, inplace]
  schedule: [threads, replay]
  threads: [1, 3, 19]
---
name: layernormalization-steps-regions
about: Steps on a part of the result.
tags: [sweep, steps-regions]
op: LayerNormalization
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[M, N], [N]]
M: 5
N: 19
cover: 2
matrix:
  then: [[{op: Mul, inputs: [[N]]}, {op: Add, inputs: [[M, N]]}], [{op: Swish}]]
  region: [{start: [1, 2], shape: [2, 9]}, {start: [0, 17], shape: [9, 99]}]
---
name: layernormalization-steps-settings
about: Each chain with each setting, type and fill.
tags: [sweep, steps-settings, slow]
op: LayerNormalization
inputs: [[M, N], [N]]
cover: 2
matrix:
  then: [[{op: Mul, inputs: [[N]]}, {op: Add, inputs: [[M, N]]}], [{op: Swish}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune, inplace]
  schedule: [threads, replay]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16, bf16]
  M: [1, 19]
  N: [3, 71]
---
name: layernormalization-steps-tiles
about: Each chain on both sides of the tiles.
tags: [sweep, steps-tiles, slow]
op: LayerNormalization
threads: 2
memory: padded
inputs: [[M, N], [N]]
cover: 2
matrix:
  then: [[{op: Mul, inputs: [[N]]}, {op: Add, inputs: [[M, N]]}], [{op: Swish}]]
  M: 1..17
  N: [1..17, 23..25, 31..33, 63..65]
  dtype: [f32, f16, bf16]
  fill: [exact, random]
---
name: layernormalization-steps-sizes
about: Each chain with each extent past the blocks and past 2^16.
tags: [sweep, steps-sizes, slow]
op: LayerNormalization
memory: dense
fill: random
inputs: [[M, N], [N]]
cover: 2
matrix:
  then: [[{op: Mul, inputs: [[N]]}, {op: Add, inputs: [[M, N]]}], [{op: Swish}]]
  M: [2, 287, 4127]
  N: [3, 287, 4127, 65567]
  dtype: [f32, f16, bf16]
  threads: [1, 3]
exclude:
  - {M: [287, 4127], N: [4127, 65567]}
  - {M: 4127, N: 287}
