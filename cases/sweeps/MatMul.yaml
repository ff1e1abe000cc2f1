# Written by `gen/plumbline-gen sweep MatMul`. To change it, change gen/plumbline_gen/sweeps/.
name: matmul-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: matmul-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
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
  dtype: [f32, f16, s32, qu8, qs8]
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
name: matmul-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: matmul-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: matmul-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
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
name: matmul-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: matmul-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: matmul-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: matmul-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: matmul-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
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
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: matmul-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: matmul-tiles
about: Rows and columns on both sides of the register tiles.
tags: [sweep, tiles]
op: MatMul
inputs: [[M, K], [K, N]]
cover: 2
matrix:
  M: 1..17
  N: [1..17, 23..25, 31..33]
  K: [1, 2, 3, 4, 5, 9]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-depth-tails
about: Every remainder of the depth, which is packed in twos and fours.
tags: [sweep, depth-tails]
op: MatMul
inputs: [[M, K], [K, N]]
cover: 2
matrix:
  K: [1..17, 23..25, 31..33, 63..65]
  M: [1, 9]
  N: [1, 5, 18]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-blocks
about: Each extent on both sides of the cache blocks.
tags: [sweep, blocks]
op: MatMul
inputs: [[M, K], [K, N]]
memory: dense
cover: 2
matrix:
  M: [1, 95, 127, 129, 260]
  N: [3, 191, 255, 257, 770]
  K: [3, 129, 319, 321, 641, 1283]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  schedule: [threads, replay]
  lifecycle: [once, repeat]
  dtype: [f32, f16, s32, qu8, qs8]
exclude:
  - {M: [95, 127, 129, 260], N: [191, 255, 257, 770], K: [129, 319, 321, 641, 1283]}
---
name: matmul-unkept-weights
about: Weights that would take more than 128 MiB when packed.
tags: [sweep, unkept-weights]
op: MatMul
inputs: [[M, K], [K, N]]
K: 2200000
N: 2
memory: dense
dtype: f32
fill: exact
threads: 2
lifecycle: repeat
cover: 2
matrix:
  M: [1, 2]
---
name: matmul-long-sums
about: Sums that overflow 16 bits, and that outgrow an s32 block.
tags: [sweep, long-sums]
op: MatMul
inputs: [[M, K], [K, N]]
M: 2
N: 3
memory: dense
cover: 2
matrix:
  K: [600, 4608, 32769, 70000]
  fill: [exact, random, offset, wide]
  dtype: [f32, f16, s32, qu8, qs8]
  threads: [1, 3, 19]
---
name: matmul-quantized
about: A scale for each column, mixed signedness, and extreme codes.
tags: [sweep, quantized]
op: MatMul
cover: 2
matrix:
  inputs: [[[M, K], {shape: [K, N], dtype: qs8, axis: 1}], [[M, K], {shape: [K, N], dtype: qu8}], [[M,
        K], {shape: [K, N], dtype: qs8, fill: wide}]]
  K: [1, 2, 7, 40]
  M: [1, 9]
  N: [1, 5, 17]
  fill: [exact, random, wide, offset]
  dtype: [qu8, qs8]
  output: [null, {dtype: qs8}, {dtype: qu8}]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-column-scales
about: A scale for each column, past a tile and past a block of them.
tags: [sweep, column-scales]
op: MatMul
inputs:
  - [M, K]
  - {shape: [K, N], dtype: qs8, axis: 1}
K: 6
memory: padded
cover: 3
matrix:
  M: [1, 9]
  N: [3, 33, 261]
  dtype: [qu8, qs8]
  lifecycle: [once, reconfigure]
  threads: [1, 3, 19]
---
name: matmul-region-scales
about: The same, for a region that starts at a later column.
tags: [sweep, region-scales]
op: MatMul
inputs:
  - [M, K]
  - {shape: [K, N], dtype: qs8, axis: 1}
M: 3
K: 6
N: 19
region: {start: [1, 5], shape: [2, 11]}
cover: 2
matrix:
  dtype: [qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-centred
about: A zero point in the middle on neither side, one or both.
tags: [sweep, centred]
op: MatMul
M: 9
K: 7
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: qs8, zero_point: 0}, {shape: [K, N], dtype: qs8, zero_point: 0}], [
      {shape: [M, K], dtype: qs8, zero_point: 0}, {shape: [K, N], dtype: qs8, zero_point: -9}], [{shape: [
          M, K], dtype: qu8, zero_point: 128}, {shape: [K, N], dtype: qu8, zero_point: 128}], [{shape: [
          M, K], dtype: qu8, zero_point: 128}, {shape: [K, N], dtype: qu8, zero_point: 0}], [{shape: [
          M, K], dtype: qs8, zero_point: -9}, {shape: [K, N], dtype: qs8, zero_point: 0}], [{shape: [
          M, K], dtype: qs8, zero_point: -9}, {shape: [K, N], dtype: qs8, zero_point: -9}], [{shape: [
          M, K], dtype: qu8, zero_point: 0}, {shape: [K, N], dtype: qu8, zero_point: 128}], [{shape: [
          M, K], dtype: qu8, zero_point: 0}, {shape: [K, N], dtype: qu8, zero_point: 0}]]
  N: [3, 19]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-long-wide-sums
about: Sums that outgrow an s32 block, in more than one vector.
tags: [sweep, long-wide-sums]
op: MatMul
inputs: [[M, K], [K, N]]
M: 1
K: 33000
N: 11
threads: 1
memory: dense
cover: 2
matrix:
  dtype: [qu8, qs8]
---
name: matmul-zero-points
about: A zero point for each column.
tags: [sweep, zero-points]
op: MatMul
N: 19
cover: 2
matrix:
  inputs: [[[M, K], {shape: [K, N], dtype: qs8, axis: 1, zero_point: [-11, -4, 3, 10, -6, 1, 8, -8, -1,
          6, -10, -3, 4, 11, -5, 2, 9, -7, 0]}], [[M, K], {shape: [K, N], dtype: qu8, axis: 1, zero_point: [
          117, 124, 131, 138, 122, 129, 136, 120, 127, 134, 118, 125, 132, 139, 123, 130, 137, 121, 128]}]]
  M: [1, 9]
  K: [3, 40]
  dtype: [qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-full-sums
about: Sums of codes within 2% of each limit of s32.
tags: [sweep, full-sums]
op: MatMul
fill: random
memory: dense
threads: 2
cover: 2
matrix:
  inputs: [[{shape: [2, 65793], dtype: qu8, scale: 1, fill: {min: 254, max: 255}}, {shape: [65793, 5],
        dtype: qs8, scale: 1, fill: {min: -128, max: -127}}], [{shape: [2, 65793], dtype: qu8, scale: 1,
        fill: {min: 254, max: 255}}, {shape: [65793, 5], dtype: qs8, scale: 1, fill: {min: 126, max: 127}}]]
---
name: matmul-special-weights
about: NaN, infinities and zeros in each parameter.
tags: [sweep, special-weights]
op: MatMul
fill: random
cover: 2
matrix:
  inputs: [[[M, K], {shape: [K, N], fill: special}]]
  M: [1, 9]
  N: [3, 19]
  K: [2, 9]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-refusals
about: Depths that do not match.
tags: [sweep, refusals]
op: MatMul
invalid: reject
fill: random
inputs: [[2, K], [L, 5]]
matrix:
  K: [3, 4]
  L: [1, 4]
---
name: matmul-operand-ranks
about: Each operand as a vector, a matrix and a batch.
tags: [sweep, operand-ranks]
op: MatMul
invalid: reject
fill: random
matrix:
  inputs: [[[4], [4]], [[4], [4, 4]], [[4], [1, 4, 4]], [[4], [4, 4, 4]], [[4, 4], [4]], [[4, 4], [4,
        4]], [[4, 4], [1, 4, 4]], [[4, 4], [4, 4, 4]], [[1, 4, 4], [4]], [[1, 4, 4], [4, 4]], [[1, 4,
        4], [1, 4, 4]], [[1, 4, 4], [4, 4, 4]], [[4, 4, 4], [4]], [[4, 4, 4], [4, 4]], [[4, 4, 4], [1,
        4, 4]], [[4, 4, 4], [4, 4, 4]]]
---
name: matmul-ranks
about: Vectors on either side, and ranks that differ.
tags: [sweep, ranks]
op: MatMul
cover: 2
matrix:
  inputs: [[[K], [K]], [[K], [K, N]], [[M, K], [K]], [[K], [2, K, N]], [[3, M, K], [K]], [[2, 3, M, K],
      [K, N]], [[M, K], [3, K, N]], [[2, 1, 2, 3, M, K], [2, 2, 1, K, N]]]
  M: [1, 7]
  N: [1, 18]
  K: [1, 9]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: matmul-broadcast
about: Batch axes of 1 on either side.
tags: [sweep, broadcast]
op: MatMul
inputs: [[A0, A1, 5, 6], [B0, B1, 6, N]]
cover: 3
matrix:
  A0: [1, 2]
  A1: [1, 3]
  B0: [1, 2]
  B1: [1, 3]
  N: [2, 17]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks]
op: MatMul
invalid: skip
cover: 2
matrix:
  M: [3, 287, 4127]
  K: [5, 287, 4127]
  N: [7, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  inputs: [[[M, K], [K, N]], [[2, M, K], [K, N]], [[M, K], [2, K, N]], [[2, M, K], [2, K, N]], [[K], [
        K, N]], [[M, K], [K]], [[M, K], {shape: [K, N], dtype: qs8, axis: 1}]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {M: 3, K: 5, N: 7}
  - {M: [287, 4127], K: [287, 4127]}
  - {M: [287, 4127], N: [287, 4127]}
  - {K: [287, 4127], N: [287, 4127]}
---
name: matmul-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with]
op: MatMul
invalid: skip
cover: 3
matrix:
  M: [2, 4127]
  K: [3, 4127]
  N: [7, 4127]
  inputs: [[[M, K], [K, N]], [[2, M, K], [K, N]], [[M, K], [2, K, N]], [[2, M, K], [2, K, N]], [[K], [
        K, N]], [[M, K], [K]], [[M, K], {shape: [K, N], dtype: qs8, axis: 1}]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {M: 2, K: 3, N: 7}
  - {M: [4127], K: [4127]}
  - {M: [4127], N: [4127]}
  - {K: [4127], N: [4127]}
---
name: matmul-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: MatMul
invalid: skip
cover: 2
matrix:
  M: [2, 65567]
  K: [3, 65567]
  N: [4, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[M, K], [K, N]], [[2, M, K], [K, N]], [[M, K], [2, K, N]], [[2, M, K], [2, K, N]], [[K], [
        K, N]], [[M, K], [K]], [[M, K], {shape: [K, N], dtype: qs8, axis: 1}]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {M: 2, K: 3, N: 4}
  - {M: [65567], K: [65567]}
  - {M: [65567], N: [65567]}
  - {K: [65567], N: [65567]}
---
name: matmul-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: MatMul
invalid: skip
cover: 2
matrix:
  M: [2, 65567]
  K: [3, 65567]
  N: [7, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[M, K], [K, N]], [[2, M, K], [K, N]], [[M, K], [2, K, N]], [[2, M, K], [2, K, N]], [[K], [
        K, N]], [[M, K], [K]], [[M, K], {shape: [K, N], dtype: qs8, axis: 1}]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {M: 2, K: 3, N: 7}
  - {M: [65567], K: [65567]}
  - {M: [65567], N: [65567]}
  - {K: [65567], N: [65567]}
---
name: matmul-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: MatMul
invalid: skip
cover: 2
matrix:
  M: [19, 95, 287]
  K: [23, 95, 287]
  N: [35, 95, 287]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[M, K], [K, N]], [[2, M, K], [K, N]], [[M, K], [2, K, N]], [[2, M, K], [2, K, N]], [[K], [
        K, N]], [[M, K], [K]], [[M, K], {shape: [K, N], dtype: qs8, axis: 1}]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {M: 19, K: 23, N: 35}
  - {M: [95, 287], K: [95, 287]}
  - {M: [95, 287], N: [95, 287]}
  - {K: [95, 287], N: [95, 287]}
---
name: matmul-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: MatMul
invalid: skip
cover: 2
matrix:
  M: [19, 4127]
  K: [23, 4127]
  N: [35, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[M, K], [K, N]], [[2, M, K], [K, N]], [[M, K], [2, K, N]], [[2, M, K], [2, K, N]], [[K], [
        K, N]], [[M, K], [K]], [[M, K], {shape: [K, N], dtype: qs8, axis: 1}]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {M: 19, K: 23, N: 35}
  - {M: [4127], K: [4127]}
  - {M: [4127], N: [4127]}
  - {K: [4127], N: [4127]}
---
name: matmul-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: MatMul
invalid: skip
cover: 2
matrix:
  M: [2, 65567]
  K: [3, 65567]
  N: [35, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[M, K], [K, N]], [[2, M, K], [K, N]], [[M, K], [2, K, N]], [[2, M, K], [2, K, N]], [[K], [
        K, N]], [[M, K], [K]], [[M, K], {shape: [K, N], dtype: qs8, axis: 1}]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {M: 2, K: 3, N: 35}
  - {M: [65567], K: [65567]}
  - {M: [65567], N: [65567]}
  - {K: [65567], N: [65567]}
---
name: matmul-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: MatMul
invalid: skip
M: 5
K: 5
N: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  inputs: [[[M, K], [K, N]], [[2, M, K], [K, N]], [[M, K], [2, K, N]], [[2, M, K], [2, K, N]], [[K], [
        K, N]], [[M, K], [K]], [[M, K], {shape: [K, N], dtype: qs8, axis: 1}]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
---
name: matmul-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: MatMul
M: 32
K: 256
N: 64
layout: nhwc
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[M, K], [K, N]], [[2, M, K], [K, N]], [[M, K], [2, K, N]], [[2, M, K], [2, K, N]], [[K], [
        K, N]], [[M, K], [K]], [[M, K], {shape: [K, N], dtype: qs8, axis: 1}], [[K], [N]]]
  dtype: [f32, f16, s32, qu8, qs8]
---
name: matmul-many-batches
about: Batches past the blocks and past 2^16.
tags: [sweep, many-batches]
op: MatMul
cover: 2
matrix:
  B: [287, 4127, 65567]
  fill: [exact, random]
  inputs: [[[B, 1, 2], [2, 1]], [[B, 1, 2], [B, 2, 1]]]
  dtype: [f32, f16, s32, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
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
name: matmul-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, reconfigure]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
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
  dtype: [bf16, s8, u8, s16]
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
name: matmul-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: matmul-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: matmul-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: matmul-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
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
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: matmul-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: MatMul
inputs: [[N, 2, H, C], [N, 2, C, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: matmul-tiles-more-types
about: Rows and columns on both sides of the register tiles.
tags: [sweep, tiles, more-types, slow]
op: MatMul
inputs: [[M, K], [K, N]]
cover: 2
matrix:
  M: 1..17
  N: [1..17, 23..25, 31..33]
  K: [1, 2, 3, 4, 5, 9]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-long-sums-more-types
about: Sums that overflow 16 bits, and that outgrow an s32 block.
tags: [sweep, long-sums, more-types, slow]
op: MatMul
inputs: [[M, K], [K, N]]
M: 2
N: 3
memory: dense
cover: 2
matrix:
  K: [600, 4608, 32769, 70000]
  fill: [exact, random, offset, wide]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
---
name: matmul-broadcast-more-types
about: Batch axes of 1 on either side.
tags: [sweep, broadcast, more-types, slow]
op: MatMul
inputs: [[A0, A1, 5, 6], [B0, B1, 6, N]]
cover: 2
matrix:
  A0: [1, 2]
  A1: [1, 3]
  B0: [1, 2]
  B1: [1, 3]
  N: [2, 17]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: MatMul
invalid: skip
cover: 2
matrix:
  M: [3, 287, 4127]
  K: [5, 287, 4127]
  N: [7, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  inputs: [[[M, K], [K, N]], [[2, M, K], [K, N]], [[M, K], [2, K, N]], [[2, M, K], [2, K, N]], [[K], [
        K, N]], [[M, K], [K]], [[M, K], {shape: [K, N], dtype: qs8, axis: 1}]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
exclude:
  - {M: 3, K: 5, N: 7}
  - {M: [287, 4127], K: [287, 4127]}
  - {M: [287, 4127], N: [287, 4127]}
  - {K: [287, 4127], N: [287, 4127]}
---
name: matmul-mixes-to-f32
about: The usual mixes of types, with a result in f32.
tags: [sweep, mixes-to-f32]
op: MatMul
output: {dtype: f32}
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: f16}], [{shape: [M, K], dtype: bf16},
      {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: f16}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K,
          N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 1}],
    [{shape: [M, K], dtype: qu8}, {shape: [K, N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: qs8,
        axis: 0}, {shape: [K, N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: qs8, axis: 0}, {shape: [
          K, N], dtype: qs4, axis: 1}], [{shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: f8e4m3}],
    [{shape: [M, K], dtype: f8e4m3, axis: 0}, {shape: [K, N], dtype: f8e4m3, axis: 1}], [{shape: [M, K],
        dtype: u8}, {shape: [K, N], dtype: s8}]]
  M: [1, 19]
  N: [5, 35]
  K: [7, 71]
  threads: [1, 3]
  memory: [dense, padded]
---
name: matmul-mixes-to-f16
about: The usual mixes of types, with a result in f16.
tags: [sweep, mixes-to-f16]
op: MatMul
output: {dtype: f16}
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: qs8,
        axis: 0}, {shape: [K, N], dtype: qs4, axis: 1}], [{shape: [M, K], dtype: f32}, {shape: [K, N],
        dtype: f32}]]
  M: [1, 19]
  N: [5, 35]
  K: [7, 71]
  threads: [1, 3]
  memory: [dense, padded]
---
name: matmul-mixes-to-bf16
about: The usual mixes of types, with a result in bf16.
tags: [sweep, mixes-to-bf16]
op: MatMul
output: {dtype: bf16}
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: f8e4m3, axis: 1}], [{shape: [M, K], dtype: qs8},
      {shape: [K, N], dtype: qs8}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: f32}]]
  M: [1, 19]
  N: [5, 35]
  K: [7, 71]
  threads: [1, 3]
  memory: [dense, padded]
---
name: matmul-mixes-to-s32
about: The usual mixes of types, with a result in s32.
tags: [sweep, mixes-to-s32]
op: MatMul
output: {dtype: s32}
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: u8}, {shape: [K, N], dtype: s8}], [{shape: [M, K], dtype: s8}, {shape: [
          K, N], dtype: s8}], [{shape: [M, K], dtype: u8}, {shape: [K, N], dtype: u8}], [{shape: [M, K],
        dtype: s8}, {shape: [K, N], dtype: u8}], [{shape: [M, K], dtype: s16}, {shape: [K, N], dtype: s16}],
    [{shape: [M, K], dtype: qu8, scale: 1, zero_point: 119}, {shape: [K, N], dtype: qs8, scale: 1, zero_point: -3}]]
  M: [1, 19]
  N: [5, 35]
  K: [7, 71]
  threads: [1, 3]
  memory: [dense, padded]
---
name: matmul-narrow-results
about: Results that are codes or small floats.
tags: [sweep, narrow-results]
op: MatMul
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: f32}], [{shape: [M, K], dtype: qs16},
      {shape: [K, N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: qs8}, {shape: [K, N], dtype: qs4,
        axis: 1}]]
  output: [{dtype: qs8}, {dtype: f8e4m3}, {dtype: f8e5m2}, {dtype: f4e2m1}, {dtype: qs16}, {dtype: qs4},
    {dtype: qu4}, {dtype: qs2}, {dtype: qu2}]
  M: [1, 19]
  N: [5, 35]
  K: [7, 71]
  threads: [1, 3]
  memory: [dense, padded]
  fill: [exact, random]
---
name: matmul-all-mixes
about: Every pair of operand types, and each with each result.
tags: [sweep, all-mixes, slow]
op: MatMul
output: {dtype: f32}
M: 3
N: 19
K: 13
threads: 2
memory: padded
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: f32}], [{shape: [M, K], dtype: f32}, {
        shape: [K, N], dtype: f16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: bf16}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: qu8}], [{shape: [M, K], dtype: f32}, {shape: [K,
          N], dtype: qs8}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: f8e4m3}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: f8e5m2}], [{shape: [M, K], dtype: f32}, {shape: [
          K, N], dtype: f4e2m1}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs16}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: qs4}], [{shape: [M, K], dtype: f32}, {shape: [K,
          N], dtype: qu4}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs2}], [{shape: [M, K],
        dtype: f32}, {shape: [K, N], dtype: qu2}], [{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: f32}],
    [{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: f16}], [{shape: [M, K], dtype: f16}, {shape: [
          K, N], dtype: bf16}], [{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: qu8}], [{shape: [
          M, K], dtype: f16}, {shape: [K, N], dtype: qs8}], [{shape: [M, K], dtype: f16}, {shape: [K,
          N], dtype: f8e4m3}], [{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: f8e5m2}], [{shape: [
          M, K], dtype: f16}, {shape: [K, N], dtype: f4e2m1}], [{shape: [M, K], dtype: f16}, {shape: [
          K, N], dtype: qs16}], [{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: qs4}], [{shape: [
          M, K], dtype: f16}, {shape: [K, N], dtype: qu4}], [{shape: [M, K], dtype: f16}, {shape: [K,
          N], dtype: qs2}], [{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: qu2}], [{shape: [M, K],
        dtype: bf16}, {shape: [K, N], dtype: f32}], [{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: f16}],
    [{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: bf16}, {shape: [
          K, N], dtype: qu8}], [{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: qs8}], [{shape: [
          M, K], dtype: bf16}, {shape: [K, N], dtype: f8e4m3}], [{shape: [M, K], dtype: bf16}, {shape: [
          K, N], dtype: f8e5m2}], [{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: f4e2m1}], [{shape: [
          M, K], dtype: bf16}, {shape: [K, N], dtype: qs16}], [{shape: [M, K], dtype: bf16}, {shape: [
          K, N], dtype: qs4}], [{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: qu4}], [{shape: [
          M, K], dtype: bf16}, {shape: [K, N], dtype: qs2}], [{shape: [M, K], dtype: bf16}, {shape: [
          K, N], dtype: qu2}], [{shape: [M, K], dtype: qu8}, {shape: [K, N], dtype: f32}], [{shape: [
          M, K], dtype: qu8}, {shape: [K, N], dtype: f16}], [{shape: [M, K], dtype: qu8}, {shape: [K,
          N], dtype: bf16}], [{shape: [M, K], dtype: qu8}, {shape: [K, N], dtype: qu8}], [{shape: [M,
          K], dtype: qu8}, {shape: [K, N], dtype: qs8}], [{shape: [M, K], dtype: qu8}, {shape: [K, N],
        dtype: f8e4m3}], [{shape: [M, K], dtype: qu8}, {shape: [K, N], dtype: f8e5m2}], [{shape: [M, K],
        dtype: qu8}, {shape: [K, N], dtype: f4e2m1}], [{shape: [M, K], dtype: qu8}, {shape: [K, N], dtype: qs16}],
    [{shape: [M, K], dtype: qu8}, {shape: [K, N], dtype: qs4}], [{shape: [M, K], dtype: qu8}, {shape: [
          K, N], dtype: qu4}], [{shape: [M, K], dtype: qu8}, {shape: [K, N], dtype: qs2}], [{shape: [
          M, K], dtype: qu8}, {shape: [K, N], dtype: qu2}], [{shape: [M, K], dtype: qs8}, {shape: [K,
          N], dtype: f32}], [{shape: [M, K], dtype: qs8}, {shape: [K, N], dtype: f16}], [{shape: [M, K],
        dtype: qs8}, {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: qs8}, {shape: [K, N], dtype: qu8}],
    [{shape: [M, K], dtype: qs8}, {shape: [K, N], dtype: qs8}], [{shape: [M, K], dtype: qs8}, {shape: [
          K, N], dtype: f8e4m3}], [{shape: [M, K], dtype: qs8}, {shape: [K, N], dtype: f8e5m2}], [{shape: [
          M, K], dtype: qs8}, {shape: [K, N], dtype: f4e2m1}], [{shape: [M, K], dtype: qs8}, {shape: [
          K, N], dtype: qs16}], [{shape: [M, K], dtype: qs8}, {shape: [K, N], dtype: qs4}], [{shape: [
          M, K], dtype: qs8}, {shape: [K, N], dtype: qu4}], [{shape: [M, K], dtype: qs8}, {shape: [K,
          N], dtype: qs2}], [{shape: [M, K], dtype: qs8}, {shape: [K, N], dtype: qu2}], [{shape: [M, K],
        dtype: f8e4m3}, {shape: [K, N], dtype: f32}], [{shape: [M, K], dtype: f8e4m3}, {shape: [K, N],
        dtype: f16}], [{shape: [M, K], dtype: f8e4m3}, {shape: [K, N], dtype: bf16}], [{shape: [M, K],
        dtype: f8e4m3}, {shape: [K, N], dtype: qu8}], [{shape: [M, K], dtype: f8e4m3}, {shape: [K, N],
        dtype: qs8}], [{shape: [M, K], dtype: f8e4m3}, {shape: [K, N], dtype: f8e4m3}], [{shape: [M, K],
        dtype: f8e4m3}, {shape: [K, N], dtype: f8e5m2}], [{shape: [M, K], dtype: f8e4m3}, {shape: [K,
          N], dtype: f4e2m1}], [{shape: [M, K], dtype: f8e4m3}, {shape: [K, N], dtype: qs16}], [{shape: [
          M, K], dtype: f8e4m3}, {shape: [K, N], dtype: qs4}], [{shape: [M, K], dtype: f8e4m3}, {shape: [
          K, N], dtype: qu4}], [{shape: [M, K], dtype: f8e4m3}, {shape: [K, N], dtype: qs2}], [{shape: [
          M, K], dtype: f8e4m3}, {shape: [K, N], dtype: qu2}], [{shape: [M, K], dtype: f8e5m2}, {shape: [
          K, N], dtype: f32}], [{shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: f16}], [{shape: [
          M, K], dtype: f8e5m2}, {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: f8e5m2}, {shape: [
          K, N], dtype: qu8}], [{shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: qs8}], [{shape: [
          M, K], dtype: f8e5m2}, {shape: [K, N], dtype: f8e4m3}], [{shape: [M, K], dtype: f8e5m2}, {shape: [
          K, N], dtype: f8e5m2}], [{shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: f4e2m1}], [
      {shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: qs16}], [{shape: [M, K], dtype: f8e5m2},
      {shape: [K, N], dtype: qs4}], [{shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: qu4}], [{
        shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: qs2}], [{shape: [M, K], dtype: f8e5m2},
      {shape: [K, N], dtype: qu2}], [{shape: [M, K], dtype: f4e2m1}, {shape: [K, N], dtype: f32}], [{
        shape: [M, K], dtype: f4e2m1}, {shape: [K, N], dtype: f16}], [{shape: [M, K], dtype: f4e2m1},
      {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: f4e2m1}, {shape: [K, N], dtype: qu8}], [
      {shape: [M, K], dtype: f4e2m1}, {shape: [K, N], dtype: qs8}], [{shape: [M, K], dtype: f4e2m1}, {
        shape: [K, N], dtype: f8e4m3}], [{shape: [M, K], dtype: f4e2m1}, {shape: [K, N], dtype: f8e5m2}],
    [{shape: [M, K], dtype: f4e2m1}, {shape: [K, N], dtype: f4e2m1}], [{shape: [M, K], dtype: f4e2m1},
      {shape: [K, N], dtype: qs16}], [{shape: [M, K], dtype: f4e2m1}, {shape: [K, N], dtype: qs4}], [
      {shape: [M, K], dtype: f4e2m1}, {shape: [K, N], dtype: qu4}], [{shape: [M, K], dtype: f4e2m1}, {
        shape: [K, N], dtype: qs2}], [{shape: [M, K], dtype: f4e2m1}, {shape: [K, N], dtype: qu2}], [
      {shape: [M, K], dtype: qs16}, {shape: [K, N], dtype: f32}], [{shape: [M, K], dtype: qs16}, {shape: [
          K, N], dtype: f16}], [{shape: [M, K], dtype: qs16}, {shape: [K, N], dtype: bf16}], [{shape: [
          M, K], dtype: qs16}, {shape: [K, N], dtype: qu8}], [{shape: [M, K], dtype: qs16}, {shape: [
          K, N], dtype: qs8}], [{shape: [M, K], dtype: qs16}, {shape: [K, N], dtype: f8e4m3}], [{shape: [
          M, K], dtype: qs16}, {shape: [K, N], dtype: f8e5m2}], [{shape: [M, K], dtype: qs16}, {shape: [
          K, N], dtype: f4e2m1}], [{shape: [M, K], dtype: qs16}, {shape: [K, N], dtype: qs16}], [{shape: [
          M, K], dtype: qs16}, {shape: [K, N], dtype: qs4}], [{shape: [M, K], dtype: qs16}, {shape: [
          K, N], dtype: qu4}], [{shape: [M, K], dtype: qs16}, {shape: [K, N], dtype: qs2}], [{shape: [
          M, K], dtype: qs16}, {shape: [K, N], dtype: qu2}], [{shape: [M, K], dtype: qs4}, {shape: [K,
          N], dtype: f32}], [{shape: [M, K], dtype: qs4}, {shape: [K, N], dtype: f16}], [{shape: [M, K],
        dtype: qs4}, {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: qs4}, {shape: [K, N], dtype: qu8}],
    [{shape: [M, K], dtype: qs4}, {shape: [K, N], dtype: qs8}], [{shape: [M, K], dtype: qs4}, {shape: [
          K, N], dtype: f8e4m3}], [{shape: [M, K], dtype: qs4}, {shape: [K, N], dtype: f8e5m2}], [{shape: [
          M, K], dtype: qs4}, {shape: [K, N], dtype: f4e2m1}], [{shape: [M, K], dtype: qs4}, {shape: [
          K, N], dtype: qs16}], [{shape: [M, K], dtype: qs4}, {shape: [K, N], dtype: qs4}], [{shape: [
          M, K], dtype: qs4}, {shape: [K, N], dtype: qu4}], [{shape: [M, K], dtype: qs4}, {shape: [K,
          N], dtype: qs2}], [{shape: [M, K], dtype: qs4}, {shape: [K, N], dtype: qu2}], [{shape: [M, K],
        dtype: qu4}, {shape: [K, N], dtype: f32}], [{shape: [M, K], dtype: qu4}, {shape: [K, N], dtype: f16}],
    [{shape: [M, K], dtype: qu4}, {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: qu4}, {shape: [
          K, N], dtype: qu8}], [{shape: [M, K], dtype: qu4}, {shape: [K, N], dtype: qs8}], [{shape: [
          M, K], dtype: qu4}, {shape: [K, N], dtype: f8e4m3}], [{shape: [M, K], dtype: qu4}, {shape: [
          K, N], dtype: f8e5m2}], [{shape: [M, K], dtype: qu4}, {shape: [K, N], dtype: f4e2m1}], [{shape: [
          M, K], dtype: qu4}, {shape: [K, N], dtype: qs16}], [{shape: [M, K], dtype: qu4}, {shape: [K,
          N], dtype: qs4}], [{shape: [M, K], dtype: qu4}, {shape: [K, N], dtype: qu4}], [{shape: [M, K],
        dtype: qu4}, {shape: [K, N], dtype: qs2}], [{shape: [M, K], dtype: qu4}, {shape: [K, N], dtype: qu2}],
    [{shape: [M, K], dtype: qs2}, {shape: [K, N], dtype: f32}], [{shape: [M, K], dtype: qs2}, {shape: [
          K, N], dtype: f16}], [{shape: [M, K], dtype: qs2}, {shape: [K, N], dtype: bf16}], [{shape: [
          M, K], dtype: qs2}, {shape: [K, N], dtype: qu8}], [{shape: [M, K], dtype: qs2}, {shape: [K,
          N], dtype: qs8}], [{shape: [M, K], dtype: qs2}, {shape: [K, N], dtype: f8e4m3}], [{shape: [
          M, K], dtype: qs2}, {shape: [K, N], dtype: f8e5m2}], [{shape: [M, K], dtype: qs2}, {shape: [
          K, N], dtype: f4e2m1}], [{shape: [M, K], dtype: qs2}, {shape: [K, N], dtype: qs16}], [{shape: [
          M, K], dtype: qs2}, {shape: [K, N], dtype: qs4}], [{shape: [M, K], dtype: qs2}, {shape: [K,
          N], dtype: qu4}], [{shape: [M, K], dtype: qs2}, {shape: [K, N], dtype: qs2}], [{shape: [M, K],
        dtype: qs2}, {shape: [K, N], dtype: qu2}], [{shape: [M, K], dtype: qu2}, {shape: [K, N], dtype: f32}],
    [{shape: [M, K], dtype: qu2}, {shape: [K, N], dtype: f16}], [{shape: [M, K], dtype: qu2}, {shape: [
          K, N], dtype: bf16}], [{shape: [M, K], dtype: qu2}, {shape: [K, N], dtype: qu8}], [{shape: [
          M, K], dtype: qu2}, {shape: [K, N], dtype: qs8}], [{shape: [M, K], dtype: qu2}, {shape: [K,
          N], dtype: f8e4m3}], [{shape: [M, K], dtype: qu2}, {shape: [K, N], dtype: f8e5m2}], [{shape: [
          M, K], dtype: qu2}, {shape: [K, N], dtype: f4e2m1}], [{shape: [M, K], dtype: qu2}, {shape: [
          K, N], dtype: qs16}], [{shape: [M, K], dtype: qu2}, {shape: [K, N], dtype: qs4}], [{shape: [
          M, K], dtype: qu2}, {shape: [K, N], dtype: qu4}], [{shape: [M, K], dtype: qu2}, {shape: [K,
          N], dtype: qs2}], [{shape: [M, K], dtype: qu2}, {shape: [K, N], dtype: qu2}]]
---
name: matmul-packed-rows
about: Rows that end at each place in a byte.
tags: [sweep, packed-rows]
op: MatMul
output: {dtype: f32}
fill: exact
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4}], [{shape: [M, K], dtype: f32}, {
        shape: [K, N], dtype: qu4}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs2}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: qu2}], [{shape: [M, K], dtype: f32}, {shape: [K,
          N], dtype: f4e2m1}], [{shape: [M, K], dtype: qs4}, {shape: [K, N], dtype: qs4}]]
  N: [1, 2, 3, 8, 17]
  K: [1, 2, 3, 8, 17]
  M: [1, 3]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-block-scales
about: Each format of block, for one row and many, whole and cut short.
tags: [sweep, block-scales]
op: MatMul
B: 32
output: {dtype: f32}
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16}],
    [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32}],
    [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16,
        offset: random}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: f4e2m1, axis: 0, block_size: B,
        scale_dtype: e8m0}], [{shape: [M, K], dtype: qs8, axis: 1, block_size: B, scale_dtype: f16}, {
        shape: [K, N], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16}], [{shape: [M, K], dtype: f16},
      {shape: [K, N], dtype: qs8, axis: 0, block_size: B, scale_dtype: f16}], [{shape: [M, K], dtype: bf16},
      {shape: [K, N], dtype: qs4, axis: 0, block_size: B, scale_dtype: bf16}], [{shape: [M, K], dtype: f32},
      {shape: [K, N], dtype: qu2, axis: 0, block_size: B, scale_dtype: f16}], [{shape: [M, K], dtype: qs8,
        axis: 0}, {shape: [K, N], dtype: qs2, axis: 0, block_size: B, scale_dtype: bf16}], [{shape: [
          M, K], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0}, {shape: [K, N], dtype: f8e5m2,
        axis: 0, block_size: B, scale_dtype: e8m0}]]
  M: [1, 4, 19]
  N: [1, 6, 35]
  K: [31, 64, 97]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-block-sizes
about: Depths on both sides of one and two blocks of each size.
tags: [sweep, block-sizes]
op: MatMul
output: {dtype: f32}
N: 5
fill: exact
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16}],
    [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32}],
    [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16,
        offset: random}]]
  B: [16, 32, 64, 128, 256, 1024]
  M: [1, 5]
  K: [B-1, B, B+1, 2*B, 3*B-2]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-block-axes
about: Blocks across the rows or channels, and of odd sizes.
tags: [sweep, block-axes]
op: MatMul
output: {dtype: f32}
N: 19
K: 20
fill: exact
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4, axis: 1, block_size: B}], [{shape: [
          M, K], dtype: qu8, axis: 0, block_size: B}, {shape: [K, N], dtype: qs8}], [{shape: [M, K], dtype: f32},
      {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32}]]
  B: [1, 3, 16]
  M: [1, 5]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-odd-scales
about: Scales that are 0, negative or denormal in f16.
tags: [sweep, odd-scales]
op: MatMul
B: 32
output: {dtype: f32}
N: 19
K: 97
fill: random
threads: 2
memory: dense
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16,
        fill: special}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B,
        scale_dtype: f32, fill: special}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0,
        block_size: B, scale_dtype: f16, offset: random, fill: special}], [{shape: [M, K], dtype: f32},
      {shape: [K, N], dtype: f4e2m1, axis: 0, block_size: B, scale_dtype: e8m0, fill: special}], [{shape: [
          M, K], dtype: qs8, axis: 1, block_size: B, scale_dtype: f16}, {shape: [K, N], dtype: qs4, axis: 0,
        block_size: B, scale_dtype: f16, fill: special}], [{shape: [M, K], dtype: f16}, {shape: [K, N],
        dtype: qs8, axis: 0, block_size: B, scale_dtype: f16, fill: special}], [{shape: [M, K], dtype: bf16},
      {shape: [K, N], dtype: qs4, axis: 0, block_size: B, scale_dtype: bf16, fill: special}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: qu2, axis: 0, block_size: B, scale_dtype: f16, fill: special}],
    [{shape: [M, K], dtype: qs8, axis: 0}, {shape: [K, N], dtype: qs2, axis: 0, block_size: B, scale_dtype: bf16,
        fill: special}], [{shape: [M, K], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0}, {
        shape: [K, N], dtype: f8e5m2, axis: 0, block_size: B, scale_dtype: e8m0, fill: special}]]
  M: [1, 5]
---
name: matmul-extreme-codes
about: The lowest and highest codes on both sides.
tags: [sweep, extreme-codes]
op: MatMul
B: 32
output: {dtype: f32}
M: 5
N: 19
K: 71
fill: wide
threads: 2
memory: dense
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs8, axis: 1, fill: wide}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 1, fill: wide}], [{shape: [M, K], dtype: qu8},
      {shape: [K, N], dtype: qs8, axis: 1, fill: wide}], [{shape: [M, K], dtype: qs8, axis: 0}, {shape: [
          K, N], dtype: qs8, axis: 1, fill: wide}], [{shape: [M, K], dtype: qs8, axis: 0}, {shape: [K,
          N], dtype: qs4, axis: 1, fill: wide}], [{shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: f8e4m3,
        fill: wide}], [{shape: [M, K], dtype: f8e4m3, axis: 0}, {shape: [K, N], dtype: f8e4m3, axis: 1,
        fill: wide}], [{shape: [M, K], dtype: u8}, {shape: [K, N], dtype: s8, fill: wide}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16, fill: wide}],
    [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32,
        fill: wide}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B,
        scale_dtype: f16, offset: random, fill: wide}], [{shape: [M, K], dtype: f32}, {shape: [K, N],
        dtype: f4e2m1, axis: 0, block_size: B, scale_dtype: e8m0, fill: wide}], [{shape: [M, K], dtype: qs8,
        axis: 1, block_size: B, scale_dtype: f16}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16, fill: wide}], [{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: qs8, axis: 0,
        block_size: B, scale_dtype: f16, fill: wide}], [{shape: [M, K], dtype: bf16}, {shape: [K, N],
        dtype: qs4, axis: 0, block_size: B, scale_dtype: bf16, fill: wide}], [{shape: [M, K], dtype: f32},
      {shape: [K, N], dtype: qu2, axis: 0, block_size: B, scale_dtype: f16, fill: wide}], [{shape: [M,
          K], dtype: qs8, axis: 0}, {shape: [K, N], dtype: qs2, axis: 0, block_size: B, scale_dtype: bf16,
        fill: wide}], [{shape: [M, K], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0}, {shape: [
          K, N], dtype: f8e5m2, axis: 0, block_size: B, scale_dtype: e8m0, fill: wide}]]
---
name: matmul-mixed-specials
about: NaN, infinities and denormals in each operand.
tags: [sweep, mixed-specials]
op: MatMul
B: 32
output: {dtype: f32}
N: 19
K: 3
fill: special
threads: 2
memory: dense
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: bf16, fill: special}], [{shape: [M, K],
        dtype: f8e4m3}, {shape: [K, N], dtype: f8e4m3, fill: special}], [{shape: [M, K], dtype: f8e5m2},
      {shape: [K, N], dtype: f8e5m2, fill: special}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4,
        axis: 0, block_size: B, scale_dtype: f16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f32}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f16, offset: random}], [{shape: [M, K], dtype: bf16}, {shape: [
          K, N], dtype: bf16}]]
  M: [1, 5]
---
name: matmul-mixed-placements
about: Mixes in each memory mode and lifecycle, and in a replay.
tags: [sweep, mixed-placements]
op: MatMul
B: 32
output: {dtype: f32}
N: 35
K: 71
fill: exact
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16}],
    [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32}],
    [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16,
        offset: random}], [{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: bf16}], [{shape: [M, K],
        dtype: qs8, axis: 0}, {shape: [K, N], dtype: qs8, axis: 1}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 2, 3, 19, 64]
  M: [1, 9]
---
name: matmul-mixed-sizes
about: Each extent past the cache blocks.
tags: [sweep, mixed-sizes]
op: MatMul
B: 32
output: {dtype: f32}
fill: exact
threads: 2
memory: dense
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16}],
    [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32}],
    [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16,
        offset: random}], [{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: bf16}], [{shape: [M, K],
        dtype: qs8, axis: 0}, {shape: [K, N], dtype: qs8, axis: 1}]]
  M: [2, 131]
  N: [3, 287]
  K: [33, 1311]
exclude:
  - {M: 131, N: 287}
  - {M: 131, K: 1311}
  - {N: 287, K: 1311}
---
name: matmul-mixed-batches
about: Mixes in another form of the operator.
tags: [sweep, mixed-batches]
op: MatMul
B: 32
output: {dtype: f32}
N: 19
K: 71
cover: 2
matrix:
  inputs: [[{shape: [2, M, K], dtype: f32}, {shape: [2, K, N], dtype: qs4, axis: 1, block_size: B, scale_dtype: f16}],
    [{shape: [2, M, K], dtype: f32}, {shape: [2, K, N], dtype: qu4, axis: 1, block_size: B, scale_dtype: f32}],
    [{shape: [2, M, K], dtype: f32}, {shape: [2, K, N], dtype: qu4, axis: 1, block_size: B, scale_dtype: f16,
        offset: random}], [{shape: [2, M, K], dtype: bf16}, {shape: [2, K, N], dtype: bf16}], [{shape: [
          2, M, K], dtype: qs8, axis: 1}, {shape: [2, K, N], dtype: qs8, axis: 2}]]
  M: [1, 9]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-mixed-shared-weights
about: Mixes in another form of the operator.
tags: [sweep, mixed-shared-weights]
op: MatMul
B: 32
output: {dtype: f32}
N: 19
K: 71
cover: 2
matrix:
  inputs: [[{shape: [2, 3, M, K], dtype: f32}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16}],
    [{shape: [2, 3, M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32}],
    [{shape: [2, 3, M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16,
        offset: random}], [{shape: [2, 3, M, K], dtype: bf16}, {shape: [K, N], dtype: bf16}], [{shape: [
          2, 3, M, K], dtype: qs8, axis: 2}, {shape: [K, N], dtype: qs8, axis: 1}]]
  M: [1, 9]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-mixed-tiles
about: Each mix on both sides of the register tiles.
tags: [sweep, mixed-tiles, slow]
op: MatMul
B: 32
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: f16}], [{shape: [M, K], dtype: bf16},
      {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: f16}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K,
          N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 1}],
    [{shape: [M, K], dtype: qu8}, {shape: [K, N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: qs8,
        axis: 0}, {shape: [K, N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: qs8, axis: 0}, {shape: [
          K, N], dtype: qs4, axis: 1}], [{shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: f8e4m3}],
    [{shape: [M, K], dtype: f8e4m3, axis: 0}, {shape: [K, N], dtype: f8e4m3, axis: 1}], [{shape: [M, K],
        dtype: u8}, {shape: [K, N], dtype: s8}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4,
        axis: 0, block_size: B, scale_dtype: f16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f32}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f16, offset: random}], [{shape: [M, K], dtype: f32}, {shape: [
          K, N], dtype: f4e2m1, axis: 0, block_size: B, scale_dtype: e8m0}], [{shape: [M, K], dtype: qs8,
        axis: 1, block_size: B, scale_dtype: f16}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16}], [{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: qs8, axis: 0, block_size: B,
        scale_dtype: f16}], [{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu2, axis: 0, block_size: B,
        scale_dtype: f16}], [{shape: [M, K], dtype: qs8, axis: 0}, {shape: [K, N], dtype: qs2, axis: 0,
        block_size: B, scale_dtype: bf16}], [{shape: [M, K], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0},
      {shape: [K, N], dtype: f8e5m2, axis: 0, block_size: B, scale_dtype: e8m0}]]
  M: 1..17
  N: [1..17, 31..33]
  K: [1..17, 23..25, 31..33, 63..65]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: matmul-mixed-settings
about: Each mix with each setting, attribute and fill.
tags: [sweep, mixed-settings, slow]
op: MatMul
B: 32
N: 35
K: 71
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: f16}], [{shape: [M, K], dtype: bf16},
      {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: f16}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K,
          N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 1}],
    [{shape: [M, K], dtype: qu8}, {shape: [K, N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: qs8,
        axis: 0}, {shape: [K, N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: qs8, axis: 0}, {shape: [
          K, N], dtype: qs4, axis: 1}], [{shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: f8e4m3}],
    [{shape: [M, K], dtype: f8e4m3, axis: 0}, {shape: [K, N], dtype: f8e4m3, axis: 1}], [{shape: [M, K],
        dtype: u8}, {shape: [K, N], dtype: s8}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4,
        axis: 0, block_size: B, scale_dtype: f16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f32}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f16, offset: random}], [{shape: [M, K], dtype: f32}, {shape: [
          K, N], dtype: f4e2m1, axis: 0, block_size: B, scale_dtype: e8m0}], [{shape: [M, K], dtype: qs8,
        axis: 1, block_size: B, scale_dtype: f16}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16}], [{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: qs8, axis: 0, block_size: B,
        scale_dtype: f16}], [{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu2, axis: 0, block_size: B,
        scale_dtype: f16}], [{shape: [M, K], dtype: qs8, axis: 0}, {shape: [K, N], dtype: qs2, axis: 0,
        block_size: B, scale_dtype: bf16}], [{shape: [M, K], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0},
      {shape: [K, N], dtype: f8e5m2, axis: 0, block_size: B, scale_dtype: e8m0}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  fill: [exact, random, special, negative, offset, wide]
  M: [1, 19]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
---
name: matmul-mixed-blocks
about: Each mix past the cache blocks, and in long sums.
tags: [sweep, mixed-blocks, slow]
op: MatMul
output: {dtype: f32}
memory: dense
cover: 2
matrix:
  inputs: [[{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: f16}], [{shape: [M, K], dtype: bf16},
      {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: f16}], [{shape: [
          M, K], dtype: f32}, {shape: [K, N], dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K,
          N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4, axis: 1}],
    [{shape: [M, K], dtype: qu8}, {shape: [K, N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: qs8,
        axis: 0}, {shape: [K, N], dtype: qs8, axis: 1}], [{shape: [M, K], dtype: qs8, axis: 0}, {shape: [
          K, N], dtype: qs4, axis: 1}], [{shape: [M, K], dtype: f8e5m2}, {shape: [K, N], dtype: f8e4m3}],
    [{shape: [M, K], dtype: f8e4m3, axis: 0}, {shape: [K, N], dtype: f8e4m3, axis: 1}], [{shape: [M, K],
        dtype: u8}, {shape: [K, N], dtype: s8}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4,
        axis: 0, block_size: B, scale_dtype: f16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f32}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f16, offset: random}], [{shape: [M, K], dtype: f32}, {shape: [
          K, N], dtype: f4e2m1, axis: 0, block_size: B, scale_dtype: e8m0}], [{shape: [M, K], dtype: qs8,
        axis: 1, block_size: B, scale_dtype: f16}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16}], [{shape: [M, K], dtype: f16}, {shape: [K, N], dtype: qs8, axis: 0, block_size: B,
        scale_dtype: f16}], [{shape: [M, K], dtype: bf16}, {shape: [K, N], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: bf16}], [{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qu2, axis: 0, block_size: B,
        scale_dtype: f16}], [{shape: [M, K], dtype: qs8, axis: 0}, {shape: [K, N], dtype: qs2, axis: 0,
        block_size: B, scale_dtype: bf16}], [{shape: [M, K], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0},
      {shape: [K, N], dtype: f8e5m2, axis: 0, block_size: B, scale_dtype: e8m0}]]
  M: [1, 5, 131]
  N: [3, 287]
  K: [33, 1311, 4127, 33000]
  B: [16, 32, 256, 1024]
  lifecycle: [once, repeat]
  threads: [1, 3, 19]
exclude:
  - {M: 131, K: [4127, 33000]}
  - {N: 287, K: 33000}
  - {M: 131, N: 287, K: 1311}
---
name: matmul-steps-each
about: Each element-wise operator as a step.
tags: [sweep, steps-each]
op: MatMul
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[M, K], [K, N]]
M: 5
K: 7
cover: 2
matrix:
  then: [[{op: Clip, min: -3, max: 2}], [{op: LeakyRelu, alpha: -1}], [{op: Elu, alpha: 2.5}], [{op: Gelu,
        approximate: tanh}], [{op: Relu}], [{op: Sigmoid}], [{op: Tanh}], [{op: HardSwish}], [{op: Exp}],
    [{op: Abs}, {op: Log}], [{op: Abs}, {op: Sqrt}], [{op: Abs}], [{op: Neg}], [{op: Floor}], [{op: Swish,
        alpha: -0.5}], [{op: HardSigmoid, alpha: -1, beta: 0.25}], [{op: Selu, alpha: 0.5, gamma: 3}],
    [{op: Celu, alpha: 2.5}], [{op: Erf}], [{op: Sin}], [{op: Cos}], [{op: Reciprocal}], [{op: Ceil}],
    [{op: Round}], [{op: Sign}], [{op: Softplus}], [{op: Softsign}], [{op: Mish}], [{op: Add, inputs: [
          [M, N]]}], [{op: Sub, inputs: [[M, N]]}], [{op: Mul, inputs: [[M, N]]}], [{op: Div, inputs: [
          [M, N]]}], [{op: Min, inputs: [[M, N]]}], [{op: Max, inputs: [[M, N]]}], [{op: PRelu, inputs: [
          [M, N]]}], [{op: Mod, inputs: [[M, N]], fmod: 1}], [{op: Pow, inputs: [{shape: [], data: [2]}]}]]
  N: [35]
---
name: matmul-steps-each-type
about: The same in each type, with each fill.
tags: [sweep, steps-each-type, slow]
op: MatMul
threads: 2
memory: padded
inputs: [[M, K], [K, N]]
M: 5
K: 7
cover: 2
matrix:
  then: [[{op: Clip, min: -3, max: 2}], [{op: LeakyRelu, alpha: -1}], [{op: Elu, alpha: 2.5}], [{op: Gelu,
        approximate: tanh}], [{op: Relu}], [{op: Sigmoid}], [{op: Tanh}], [{op: HardSwish}], [{op: Exp}],
    [{op: Abs}, {op: Log}], [{op: Abs}, {op: Sqrt}], [{op: Abs}], [{op: Neg}], [{op: Floor}], [{op: Swish,
        alpha: -0.5}], [{op: HardSigmoid, alpha: -1, beta: 0.25}], [{op: Selu, alpha: 0.5, gamma: 3}],
    [{op: Celu, alpha: 2.5}], [{op: Erf}], [{op: Sin}], [{op: Cos}], [{op: Reciprocal}], [{op: Ceil}],
    [{op: Round}], [{op: Sign}], [{op: Softplus}], [{op: Softsign}], [{op: Mish}], [{op: Add, inputs: [
          [M, N]]}], [{op: Sub, inputs: [[M, N]]}], [{op: Mul, inputs: [[M, N]]}], [{op: Div, inputs: [
          [M, N]]}], [{op: Min, inputs: [[M, N]]}], [{op: Max, inputs: [[M, N]]}], [{op: PRelu, inputs: [
          [M, N]]}], [{op: Mod, inputs: [[M, N]], fmod: 1}], [{op: Pow, inputs: [{shape: [], data: [2]}]}]]
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  N: [3, 35]
---
name: matmul-steps-chains
about: Up to eight steps, after short and long sums.
tags: [sweep, steps-chains]
op: MatMul
threads: 2
memory: padded
inputs: [[M, K], [K, N]]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Relu}], [{op: Add, inputs: [[N]]}, {op: Gelu, approximate: tanh},
      {op: Add, inputs: [[M, N]]}], [{op: Swish}, {op: Mul, inputs: [[M, N]]}], [{op: LeakyRelu, alpha: 0.5},
      {op: Sub, inputs: [[M, 1]]}, {op: LeakyRelu, alpha: -2}, {op: Sub, inputs: [[N]]}], [{op: Mul, inputs: [
          []]}, {op: Softsign}, {op: Add, inputs: [[N]]}, {op: Clip, min: -1, max: 2}, {op: Neg}, {op: Max,
        inputs: [[M, 1]]}, {op: Tanh}, {op: Mul, inputs: [[M, N]]}]]
  M: [1, 19]
  N: [3, 35]
  K: [7, 643]
  dtype: [f32, f16, bf16]
  fill: [exact, random]
---
name: matmul-steps-tails
about: Steps in each remainder of a tile.
tags: [sweep, steps-tails]
op: MatMul
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[M, K], [K, N]]
K: 7
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[M, N]]}]]
  N: [1..9, 15..17, 33]
  M: [7]
---
name: matmul-steps-whole-tiles
about: Steps after one row, one column, and tiles with no remainder.
tags: [sweep, steps-whole-tiles]
op: MatMul
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[M, K], [K, N]]
K: 32
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Relu}]]
  M: [1, 8, 48]
  N: [1, 16, 64]
---
name: matmul-steps-operands
about: Each way that an operand broadcasts, in a square result too.
tags: [sweep, steps-operands]
op: MatMul
dtype: f32
threads: 2
memory: padded
fill: exact
inputs: [[M, K], [K, N]]
K: 7
cover: 3
matrix:
  then: [[{op: Sub, inputs: [[]]}], [{op: Sub, inputs: [[N]]}], [{op: Sub, inputs: [[M, 1]]}], [{op: Sub,
        inputs: [[M, N]]}]]
  M: [19, 131]
  N: [19, 287]
exclude:
  - {M: 131, N: 287}
---
name: matmul-steps-short-sums
about: Steps still apply to a sum of one term, or of none.
tags: [sweep, steps-short-sums]
op: MatMul
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[M, K], [K, N]]
M: 5
N: 19
invalid: skip
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Relu}]]
  K: [0, 1]
---
name: matmul-steps-rows
about: Softmax and normalizations, which need a whole row of the product.
tags: [sweep, steps-rows]
op: MatMul
threads: 2
memory: padded
fill: random
inputs: [[M, K], [K, N]]
K: 7
cover: 2
matrix:
  then: [[{op: Softmax}], [{op: Mul, inputs: [[]]}, {op: Add, inputs: [[M, N]]}, {op: Softmax}], [{op: Add,
        inputs: [[M, N]]}, {op: LayerNormalization, inputs: [[N], [N]]}, {op: Relu}], [{op: RMSNormalization,
        inputs: [[N]], epsilon: 0.25}], [{op: LogSoftmax, axis: -2}], [{op: LpNormalization}]]
  M: [2, 19]
  N: [5, 287]
  dtype: [f32, f16]
---
name: matmul-steps-mixes
about: Steps after narrow operands, with codes as an operand or a result.
tags: [sweep, steps-mixes]
op: MatMul
threads: 2
memory: padded
fill: random
N: 19
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Relu}], [{op: Add, inputs: [{shape: [M, N], dtype: qu8}]}, {
        op: HardSwish}]]
  inputs: [[{shape: [M, K], dtype: f32}, {shape: [K, N], dtype: qs4, axis: 0, block_size: 32, scale_dtype: f16}],
    [{shape: [M, K], dtype: qs8}, {shape: [K, N], dtype: qs8}], [{shape: [M, K], dtype: bf16}, {shape: [
          K, N], dtype: bf16}]]
  M: [1, 9]
  K: [71]
  output: [{dtype: f32}, {dtype: f16}, {dtype: qs8}]
---
name: matmul-steps-placements
about: Steps in each memory mode and lifecycle, and in a replay.
tags: [sweep, steps-placements]
op: MatMul
dtype: f32
fill: random
inputs: [[M, K], [K, N]]
M: 5
N: 35
K: 7
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[M, N]]}], [{op: Add,
        inputs: [[M, N]]}, {op: LayerNormalization, inputs: [[N], [N]]}, {op: Relu}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 3, 19]
---
name: matmul-steps-regions
about: Steps on a part of the result.
tags: [sweep, steps-regions]
op: MatMul
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[M, K], [K, N]]
M: 5
N: 19
K: 7
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[M, N]]}], [{op: Add,
        inputs: [[M, N]]}, {op: LayerNormalization, inputs: [[N], [N]]}, {op: Relu}]]
  region: [{start: [1, 2], shape: [2, 9]}, {start: [0, 17], shape: [9, 99]}]
---
name: matmul-steps-settings
about: Each chain with each setting, type and fill.
tags: [sweep, steps-settings, slow]
op: MatMul
inputs: [[M, K], [K, N]]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[M, N]]}], [{op: Add,
        inputs: [[M, N]]}, {op: LayerNormalization, inputs: [[N], [N]]}, {op: Relu}], [{op: Swish}, {
        op: Mul, inputs: [[M, N]]}], [{op: LeakyRelu, alpha: 0.5}, {op: Sub, inputs: [[M, 1]]}, {op: LeakyRelu,
        alpha: -2}, {op: Sub, inputs: [[N]]}], [{op: Mul, inputs: [[]]}, {op: Softsign}, {op: Add, inputs: [
          [N]]}, {op: Clip, min: -1, max: 2}, {op: Neg}, {op: Max, inputs: [[M, 1]]}, {op: Tanh}, {op: Mul,
        inputs: [[M, N]]}], [{op: Softmax}], [{op: Mul, inputs: [[]]}, {op: Add, inputs: [[M, N]]}, {
        op: Softmax}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16, bf16]
  M: [1, 19]
  N: [3, 71]
  K: [7, 643]
---
name: matmul-steps-tiles
about: Each chain on both sides of the tiles.
tags: [sweep, steps-tiles, slow]
op: MatMul
threads: 2
memory: padded
inputs: [[M, K], [K, N]]
K: 7
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[M, N]]}], [{op: Add,
        inputs: [[M, N]]}, {op: LayerNormalization, inputs: [[N], [N]]}, {op: Relu}], [{op: Swish}, {
        op: Mul, inputs: [[M, N]]}], [{op: LeakyRelu, alpha: 0.5}, {op: Sub, inputs: [[M, 1]]}, {op: LeakyRelu,
        alpha: -2}, {op: Sub, inputs: [[N]]}], [{op: Mul, inputs: [[]]}, {op: Softsign}, {op: Add, inputs: [
          [N]]}, {op: Clip, min: -1, max: 2}, {op: Neg}, {op: Max, inputs: [[M, 1]]}, {op: Tanh}, {op: Mul,
        inputs: [[M, N]]}], [{op: Softmax}], [{op: Mul, inputs: [[]]}, {op: Add, inputs: [[M, N]]}, {
        op: Softmax}]]
  M: 1..17
  N: [1..17, 23..25, 31..33, 63..65]
  dtype: [f32, f16, bf16]
  fill: [exact, random]
---
name: matmul-steps-sizes
about: Each chain with each extent past the blocks and past 2^16.
tags: [sweep, steps-sizes, slow]
op: MatMul
memory: dense
fill: random
inputs: [[M, K], [K, N]]
K: 7
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[M, N]]}], [{op: Add,
        inputs: [[M, N]]}, {op: LayerNormalization, inputs: [[N], [N]]}, {op: Relu}], [{op: Swish}, {
        op: Mul, inputs: [[M, N]]}], [{op: LeakyRelu, alpha: 0.5}, {op: Sub, inputs: [[M, 1]]}, {op: LeakyRelu,
        alpha: -2}, {op: Sub, inputs: [[N]]}], [{op: Mul, inputs: [[]]}, {op: Softsign}, {op: Add, inputs: [
          [N]]}, {op: Clip, min: -1, max: 2}, {op: Neg}, {op: Max, inputs: [[M, 1]]}, {op: Tanh}, {op: Mul,
        inputs: [[M, N]]}], [{op: Softmax}], [{op: Mul, inputs: [[]]}, {op: Add, inputs: [[M, N]]}, {
        op: Softmax}]]
  M: [2, 287, 4127]
  N: [3, 287, 4127, 65567]
  dtype: [f32, f16, bf16]
  threads: [1, 3]
exclude:
  - {M: [287, 4127], N: [4127, 65567]}
  - {M: 4127, N: 287}
---
name: matmul-steps-batches
about: Operands that broadcast over some of a batch.
tags: [sweep, steps-batches]
op: MatMul
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[2, 3, M, K], [2, 3, K, N]]
N: 19
K: 7
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[2, 1, M, N]]}],
    [{op: Mul, inputs: [[]]}, {op: Add, inputs: [[2, 1, M, N]]}, {op: Softmax}]]
  layout: [nchw, nhwc]
  M: [1, 9]
