# Written by `gen/plumbline-gen sweep DequantizeLinear`. To change it, change gen/plumbline_gen/sweeps/.
name: dequantizelinear-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: DequantizeLinear
inputs: [[N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dequantizelinear-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: DequantizeLinear
inputs: [[N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dequantizelinear-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: DequantizeLinear
inputs: [[N, C, H, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dequantizelinear-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: DequantizeLinear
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
  dtype: [qu8, qs8]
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
name: dequantizelinear-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: DequantizeLinear
inputs: [[N, C, H, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: dequantizelinear-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: DequantizeLinear
inputs: [[N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dequantizelinear-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: DequantizeLinear
inputs: [[N, C, H, W]]
N: 2
C: 7
H: 37
W: 35
dtype: qu8
memory: dense
fill: exact
cover: 2
matrix:
  threads: [19, 65, 1024]
  layout: [nchw, nhwc]
---
name: dequantizelinear-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: DequantizeLinear
inputs: [[N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: dequantizelinear-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: DequantizeLinear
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
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
---
name: dequantizelinear-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: DequantizeLinear
inputs: [[N, C, H, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: dequantizelinear-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: DequantizeLinear
inputs: [[N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dequantizelinear-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: DequantizeLinear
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
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dequantizelinear-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: DequantizeLinear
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
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
---
name: dequantizelinear-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: DequantizeLinear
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
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
---
name: dequantizelinear-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: DequantizeLinear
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
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: dequantizelinear-ranks
about: Ranks 0 to 6.
tags: [sweep, ranks]
op: DequantizeLinear
cover: 2
matrix:
  inputs: [[[]], [[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: dequantizelinear-scales
about: A scale for each channel, into both float types.
tags: [sweep, scales]
op: DequantizeLinear
inputs:
  - {shape: [N, C, H, W], axis: A}
N: 2
H: 3
cover: 2
matrix:
  output: [{dtype: f32}, {dtype: f16}]
  A: [0, 1, 3]
  C: [2, 9]
  W: [3, 19]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: dequantizelinear-zero-points
about: A zero point for each channel.
tags: [sweep, zero-points]
op: DequantizeLinear
N: 2
C: 19
H: 3
W: 19
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: qs8, zero_point: [-11, -4, 3, 10, -6, 1, 8, -8, -1, 6, -10, -3,
          4, 11, -5, 2, 9, -7, 0], axis: A}], [{shape: [N, C, H, W], dtype: qu8, zero_point: [117, 124,
          131, 138, 122, 129, 136, 120, 127, 134, 118, 125, 132, 139, 123, 130, 137, 121, 128], axis: A}]]
  A: [1, 3]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dequantizelinear-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: DequantizeLinear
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
  inputs: [[[N, C, H, W]], [{shape: [N, C, H, W], axis: 1}], [{shape: [N, C, H, W], axis: 3}]]
  output: [{dtype: f32}, {dtype: f16}]
  dtype: [qu8, qs8]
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
name: dequantizelinear-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with]
op: DequantizeLinear
invalid: skip
output: {dtype: f32}
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, C, H, W]], [{shape: [N, C, H, W], axis: 1}], [{shape: [N, C, H, W], axis: 3}]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [qu8, qs8]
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
name: dequantizelinear-blocks-with-output
about: Each extent past the blocks in each type, by output alone.
tags: [sweep, blocks-with]
op: DequantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  output: [{dtype: f16}]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [qu8, qs8]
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
name: dequantizelinear-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: DequantizeLinear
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
  inputs: [[[N, C, H, W]], [{shape: [N, C, H, W], axis: 1}], [{shape: [N, C, H, W], axis: 3}]]
  output: [{dtype: f32}, {dtype: f16}]
  dtype: [qu8, qs8]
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
name: dequantizelinear-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: DequantizeLinear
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
  inputs: [[[N, C, H, W]], [{shape: [N, C, H, W], axis: 1}], [{shape: [N, C, H, W], axis: 3}]]
  output: [{dtype: f32}, {dtype: f16}]
  dtype: [qu8, qs8]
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
name: dequantizelinear-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: DequantizeLinear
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
  inputs: [[[N, C, H, W]], [{shape: [N, C, H, W], axis: 1}], [{shape: [N, C, H, W], axis: 3}]]
  output: [{dtype: f32}, {dtype: f16}]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: dequantizelinear-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: DequantizeLinear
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
  inputs: [[[N, C, H, W]], [{shape: [N, C, H, W], axis: 1}], [{shape: [N, C, H, W], axis: 3}]]
  output: [{dtype: f32}, {dtype: f16}]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: dequantizelinear-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: DequantizeLinear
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
  inputs: [[[N, C, H, W]], [{shape: [N, C, H, W], axis: 1}], [{shape: [N, C, H, W], axis: 3}]]
  output: [{dtype: f32}, {dtype: f16}]
  dtype: [qu8, qs8]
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
name: dequantizelinear-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: DequantizeLinear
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
  inputs: [[[N, C, H, W]], [{shape: [N, C, H, W], axis: 1}], [{shape: [N, C, H, W], axis: 3}]]
  output: [{dtype: f32}, {dtype: f16}]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
---
name: dequantizelinear-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: DequantizeLinear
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
  inputs: [[[N, C, H, W]], [{shape: [N, C, H, W], axis: 1}], [{shape: [N, C, H, W], axis: 3}], [[C, H,
        W]], [[H, W]], [[W]]]
  dtype: [qu8, qs8]
---
name: dequantizelinear-narrow
about: Small floats and narrow codes, in rows that end anywhere in a byte.
tags: [sweep, narrow]
op: DequantizeLinear
N: 2
H: 2
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: f8e4m3, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: f8e4m3,
        axis: 1}], [{shape: [N, C, H, W], dtype: f8e5m2, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: f8e5m2,
        axis: 1}], [{shape: [N, C, H, W], dtype: f4e2m1, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: f4e2m1,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs16, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qs16,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs4, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qs4,
        axis: 1}], [{shape: [N, C, H, W], dtype: qu4, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qu4,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs2, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qs2,
        axis: 1}], [{shape: [N, C, H, W], dtype: qu2, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qu2,
        axis: 1}]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  C: [1, 2, 19]
  W: [1, 2, 35]
  fill: [exact, random, special, wide]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: dequantizelinear-block-scales
about: Each format of block along each axis, with odd scales too.
tags: [sweep, block-scales]
op: DequantizeLinear
N: 3
H: 2
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: qs4, axis: A, block_size: B, scale_dtype: f16}], [{shape: [N,
          C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qu4,
        axis: A, block_size: B, scale_dtype: f16, offset: random}], [{shape: [N, C, H, W], dtype: qs8,
        axis: A, block_size: B, scale_dtype: bf16}], [{shape: [N, C, H, W], dtype: qu2, axis: A, block_size: B,
        scale_dtype: f16}], [{shape: [N, C, H, W], dtype: f4e2m1, axis: A, block_size: B, scale_dtype: e8m0}],
    [{shape: [N, C, H, W], dtype: f8e4m3, axis: A, block_size: B, scale_dtype: f32}]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  A: [0, 1, 3]
  B: [2, 3, 16]
  fill: [exact, random, special, wide]
  C: [3, 33]
  W: [5, 32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: dequantizelinear-block-sizes
about: Rows on both sides of one and two blocks of each size.
tags: [sweep, block-sizes]
op: DequantizeLinear
A: 3
N: 1
C: 2
H: 2
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: qs4, axis: A, block_size: B, scale_dtype: f16}], [{shape: [N,
          C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qu4,
        axis: A, block_size: B, scale_dtype: f16, offset: random}]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  B: [16, 32, 128, 1024]
  W: [B-1, B, B+1, 3*B-2]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dequantizelinear-block-placements
about: Blocks in each memory mode and lifecycle, and in a replay.
tags: [sweep, block-placements]
op: DequantizeLinear
B: 16
N: 2
C: 19
H: 3
W: 35
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: qs4, axis: A, block_size: B, scale_dtype: f16}], [{shape: [N,
          C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qu4,
        axis: A, block_size: B, scale_dtype: f16, offset: random}], [{shape: [N, C, H, W], dtype: qs8,
        axis: A, block_size: B, scale_dtype: bf16}], [{shape: [N, C, H, W], dtype: qu2, axis: A, block_size: B,
        scale_dtype: f16}]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 2, 3, 19, 64]
  A: [1, 3]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: dequantizelinear-narrow-tails
about: The narrow types with every remainder, setting and fill.
tags: [sweep, narrow-tails, slow]
op: DequantizeLinear
N: 2
H: 2
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: f8e4m3, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: f8e4m3,
        axis: 1}], [{shape: [N, C, H, W], dtype: f8e5m2, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: f8e5m2,
        axis: 1}], [{shape: [N, C, H, W], dtype: f4e2m1, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: f4e2m1,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs16, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qs16,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs4, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qs4,
        axis: 1}], [{shape: [N, C, H, W], dtype: qu4, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qu4,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs2, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qs2,
        axis: 1}], [{shape: [N, C, H, W], dtype: qu2, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qu2,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs4, axis: A, block_size: B, scale_dtype: f16}], [{shape: [
          N, C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f32}], [{shape: [N, C, H, W],
        dtype: qu4, axis: A, block_size: B, scale_dtype: f16, offset: random}], [{shape: [N, C, H, W],
        dtype: qs8, axis: A, block_size: B, scale_dtype: bf16}], [{shape: [N, C, H, W], dtype: qu2, axis: A,
        block_size: B, scale_dtype: f16}], [{shape: [N, C, H, W], dtype: f4e2m1, axis: A, block_size: B,
        scale_dtype: e8m0}], [{shape: [N, C, H, W], dtype: f8e4m3, axis: A, block_size: B, scale_dtype: f32}]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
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
name: dequantizelinear-narrow-sizes
about: The same, past the cache blocks and past 2^16.
tags: [sweep, narrow-sizes, slow]
op: DequantizeLinear
N: 1
C: 3
H: 1
cover: 2
matrix:
  inputs: [[{shape: [N, C, H, W], dtype: f8e4m3, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: f8e4m3,
        axis: 1}], [{shape: [N, C, H, W], dtype: f8e5m2, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: f8e5m2,
        axis: 1}], [{shape: [N, C, H, W], dtype: f4e2m1, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: f4e2m1,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs16, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qs16,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs4, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qs4,
        axis: 1}], [{shape: [N, C, H, W], dtype: qu4, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qu4,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs2, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qs2,
        axis: 1}], [{shape: [N, C, H, W], dtype: qu2, scale_dtype: f32}], [{shape: [N, C, H, W], dtype: qu2,
        axis: 1}], [{shape: [N, C, H, W], dtype: qs4, axis: A, block_size: B, scale_dtype: f16}], [{shape: [
          N, C, H, W], dtype: qu4, axis: A, block_size: B, scale_dtype: f32}], [{shape: [N, C, H, W],
        dtype: qu4, axis: A, block_size: B, scale_dtype: f16, offset: random}], [{shape: [N, C, H, W],
        dtype: qs8, axis: A, block_size: B, scale_dtype: bf16}], [{shape: [N, C, H, W], dtype: qu2, axis: A,
        block_size: B, scale_dtype: f16}], [{shape: [N, C, H, W], dtype: f4e2m1, axis: A, block_size: B,
        scale_dtype: e8m0}], [{shape: [N, C, H, W], dtype: f8e4m3, axis: A, block_size: B, scale_dtype: f32}]]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  W: [287, 4127, 65567]
  A: [1, 3]
  B: [16, 64, 256, 1024]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dequantizelinear-to-bf16
about: 8-bit codes into bf16.
tags: [sweep, to-bf16]
op: DequantizeLinear
inputs: [[N, C, H, W]]
N: 2
H: 2
output: {dtype: bf16}
cover: 2
matrix:
  dtype: [qu8, qs8]
  C: [1, 2, 19]
  W: [1, 2, 35]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
