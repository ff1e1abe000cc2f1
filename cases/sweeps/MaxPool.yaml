# Written by `gen/plumbline-gen sweep MaxPool`. To change it, change gen/plumbline_gen/sweeps/.
name: maxpool-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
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
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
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
name: maxpool-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: maxpool-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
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
  strides: [null, [2, 2]]
  layout: [nchw, nhwc]
---
name: maxpool-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: maxpool-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: maxpool-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: maxpool-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: maxpool-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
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
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: maxpool-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: maxpool-windows
about: Windows that overhang, or lie wholly in the padding.
tags: [sweep, windows]
op: MaxPool
inputs: [[1, C, H, W]]
kernel_shape: [KH, KW]
invalid: skip
threads: 2
memory: padded
cover: 3
matrix:
  KH: [1, 2, 3]
  KW: [1, 2, 3, 7]
  H: [1, 4, 7]
  W: [1, 2, 5, 6, 9, 18]
  C: [1, 3]
  strides: [null, [2, 2], [1, 2], [3, 1], [2, 3]]
  dilations: [null, [2, 2], [1, 3], [2, 1]]
  pads: [null, [1, 1, 1, 1], [0, 1, 2, 0], [2, 0, 0, 3], [4, 5, 4, 5]]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: maxpool-auto-pad
about: Pads that the operator works out, odd totals included.
tags: [sweep, auto-pad]
op: MaxPool
inputs: [[1, C, H, W]]
kernel_shape: [KH, KW]
invalid: skip
cover: 2
matrix:
  KH: [1, 2, 3]
  KW: [1, 2, 3, 7]
  H: [1, 4, 7]
  W: [1, 2, 5, 6, 9, 18]
  C: [1, 3]
  strides: [null, [2, 2], [1, 2], [3, 1], [2, 3]]
  dilations: [null, [2, 2], [1, 3], [2, 1]]
  auto_pad: [SAME_UPPER, SAME_LOWER, VALID]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-auto-pad-gaps
about: Strides so long that the pads worked out are negative.
tags: [sweep, auto-pad-gaps]
op: MaxPool
inputs: [[1, C, H, W]]
kernel_shape: [KH, KW]
invalid: skip
KH: 1
strides: [4, 5]
cover: 2
matrix:
  auto_pad: [SAME_UPPER, SAME_LOWER]
  W: [5, 8, 9]
  KW: [1, 2]
  C: [1, 9]
  H: [4, 7]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-one-axis
about: One spatial axis.
tags: [sweep, one-axis]
op: MaxPool
inputs: [[2, C, W]]
kernel_shape: [K]
invalid: skip
cover: 2
matrix:
  K: [1, 2, 3, 7]
  W: [1, 9, 16, 35]
  C: [1, 10]
  strides: [null, [2], [3]]
  dilations: [null, [2]]
  pads: [null, [1, 2], [3, 3]]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-three-axes
about: Three spatial axes.
tags: [sweep, three-axes]
op: MaxPool
inputs: [[2, C, D, 3, W]]
kernel_shape: [KD, 2, KW]
invalid: skip
cover: 2
matrix:
  KD: [1, 2, 3]
  KW: [1, 3]
  D: [1, 4]
  W: [3, 10]
  C: [1, 9]
  strides: [null, [2, 1, 2], [1, 2, 3]]
  dilations: [null, [2, 1, 2]]
  pads: [null, [1, 1, 1, 1, 1, 1], [2, 0, 1, 0, 1, 2]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: maxpool-wide-windows
about: Kernels, strides and dilations past those of real networks.
tags: [sweep, wide-windows]
op: MaxPool
inputs: [[1, C, 35, 67]]
kernel_shape: [KH, KW]
invalid: skip
cover: 2
matrix:
  KH: [1, 4, 8, 16, 31]
  KW: [1, 4, 6, 9, 11, 16, 17, 31]
  strides: [null, [4, 4], [5, 8], [8, 7], [16, 16]]
  dilations: [null, [4, 2], [1, 16]]
  pads: [null, [7, 15, 8, 16]]
  C: [1, 9]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-large-windows
about: Windows whose sums overflow 16 bits.
tags: [sweep, large-windows]
op: MaxPool
inputs: [[1, 3, 41, 42]]
kernel_shape: [K, K]
strides: [11, 13]
pads: [1, 2, 3, 0]
memory: dense
cover: 2
matrix:
  K: [9, 17, 40]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: maxpool-usual-windows
about: The windows of real networks, over whole vectors and blocks.
tags: [sweep, usual-windows]
op: MaxPool
kernel_shape: [K, K]
memory: padded
fill: random
cover: 3
matrix:
  inputs: [[[1, 2, 4, 530]], [[1, 1, 140, 37]], [[2, 50, 5, 7]]]
  K: [2, 3, 4]
  strides: [null, [2, 2], [1, 3]]
  pads: [null, [1, 1, 1, 1]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: maxpool-usual-specials
about: A NaN or an infinity at each tap of those windows.
tags: [sweep, usual-specials]
op: MaxPool
inputs: [[1, 19, 6, 21]]
kernel_shape: [K, K]
pads: [1, 1, 1, 1]
dtype: f32
fill: special
threads: 1
memory: dense
cover: 3
matrix:
  K: [2, 3]
  strides: [null, [2, 2]]
  layout: [nchw, nhwc]
---
name: maxpool-whole-plane
about: One window that is the whole input.
tags: [sweep, whole-plane]
op: MaxPool
inputs: [[2, C, K, K]]
kernel_shape: [K, K]
cover: 2
matrix:
  C: [3, 41, 105]
  K: [3, 17]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-whole-plane-padded
about: The same window, with pads on one side that move it.
tags: [sweep, whole-plane-padded]
op: MaxPool
inputs: [[2, 9, 3, 4]]
kernel_shape: [3, 4]
cover: 2
matrix:
  pads: [[0, 0, 1, 1], [1, 1, 0, 0]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-far-strides
about: Strides that do not fit 32 bits.
tags: [sweep, far-strides]
op: MaxPool
inputs: [[2, 3, 4, 9]]
kernel_shape: [2, 2]
cover: 2
matrix:
  S: [2^31, 2^32, 2^32+1]
  strides: [[S, 1], [1, S]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-refusals
about: Windows that are empty, too large, or of the wrong rank.
tags: [sweep, refusals]
op: MaxPool
invalid: reject
fill: random
inputs: [[1, 2, 4, 4]]
matrix:
  kernel_shape: [[2, 2], [0, 2], [2], [2, 9]]
  strides: [null, [1, 0]]
  pads: [null, [0, -1, 0, 0]]
---
name: maxpool-rescaled
about: An output with another scale, zero point or signedness than the input.
tags: [sweep, rescaled]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
H: 3
cover: 2
matrix:
  output: [{dtype: qu8, scale: 0.0625, zero_point: 100}, {dtype: qs8, scale: 0.043, zero_point: -7}]
  dtype: [qu8, qs8]
  C: [2, 9]
  W: [3, 19]
  strides: [null, [2, 2]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-rescaled-rows
about: Another scale or zero point, over whole vectors of codes.
tags: [sweep, rescaled-rows]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
C: 37
H: 2
W: 37
threads: 1
memory: dense
cover: 3
matrix:
  output: [{dtype: qu8, scale: 0.0625, zero_point: 100}, {dtype: qs8, scale: 0.043, zero_point: -7}, {
      dtype: qs8, scale: 0.0001, zero_point: 5}]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  strides: [null, [2, 2]]
  fill: [exact, random]
---
name: maxpool-alike-scales
about: An output with the input's scale, its zero point, or both.
tags: [sweep, alike-scales]
op: MaxPool
inputs:
  - {shape: [N, C, H, W], scale: 0.0625, zero_point: 70}
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
C: 37
H: 2
W: 37
threads: 1
memory: dense
fill: random
cover: 2
matrix:
  output: [{scale: 0.0625, zero_point: 70}, {scale: 0.1, zero_point: 70}, {scale: 0.0625, zero_point: 61}]
  layout: [nchw, nhwc]
  dtype: [qu8, qs8]
  strides: [null, [2, 2]]
---
name: maxpool-corners
about: Whole rows of one special value, and masked rows.
tags: [sweep, corners]
op: MaxPool
kernel_shape: [8]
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
name: maxpool-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: MaxPool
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
  strides: [null, [2, 2]]
  kernel_shape: [[3, 2], [2, 2], [3, 3]]
  pads: [[1, 1, 1, 0], [1, 1, 1, 1]]
  dilations: [null, [2, 2]]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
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
name: maxpool-blocks-with-strides
about: Each extent past the blocks in each type, by strides alone.
tags: [sweep, blocks-with]
op: MaxPool
invalid: skip
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
ceil_mode: 0
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  strides: [null, [2, 2]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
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
name: maxpool-blocks-with-kernel-shape
about: Each extent past the blocks in each type, by kernel_shape alone.
tags: [sweep, blocks-with]
op: MaxPool
invalid: skip
inputs: [[N, C, H, W]]
pads: [1, 1, 1, 0]
ceil_mode: 0
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  kernel_shape: [[2, 2], [3, 3]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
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
name: maxpool-blocks-with-pads
about: Each extent past the blocks in each type, by pads alone.
tags: [sweep, blocks-with]
op: MaxPool
invalid: skip
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
ceil_mode: 0
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  pads: [[1, 1, 1, 1]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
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
name: maxpool-blocks-with-dilations
about: Each extent past the blocks in each type, by dilations alone.
tags: [sweep, blocks-with]
op: MaxPool
invalid: skip
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
ceil_mode: 0
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  dilations: [[2, 2]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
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
name: maxpool-blocks-with-ceil-mode
about: Each extent past the blocks in each type, by ceil_mode alone.
tags: [sweep, blocks-with]
op: MaxPool
invalid: skip
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  ceil_mode: [1]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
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
name: maxpool-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: MaxPool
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
  strides: [null, [2, 2]]
  kernel_shape: [[3, 2], [2, 2], [3, 3]]
  pads: [[1, 1, 1, 0], [1, 1, 1, 1]]
  dilations: [null, [2, 2]]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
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
name: maxpool-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: MaxPool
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
  strides: [null, [2, 2]]
  kernel_shape: [[3, 2], [2, 2], [3, 3]]
  pads: [[1, 1, 1, 0], [1, 1, 1, 1]]
  dilations: [null, [2, 2]]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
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
name: maxpool-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: MaxPool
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
  strides: [null, [2, 2]]
  kernel_shape: [[3, 2], [2, 2], [3, 3]]
  pads: [[1, 1, 1, 0], [1, 1, 1, 1]]
  dilations: [null, [2, 2]]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: maxpool-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: MaxPool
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
  strides: [null, [2, 2]]
  kernel_shape: [[3, 2], [2, 2], [3, 3]]
  pads: [[1, 1, 1, 0], [1, 1, 1, 1]]
  dilations: [null, [2, 2]]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: maxpool-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: MaxPool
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
  strides: [null, [2, 2]]
  kernel_shape: [[3, 2], [2, 2], [3, 3]]
  pads: [[1, 1, 1, 0], [1, 1, 1, 1]]
  dilations: [null, [2, 2]]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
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
name: maxpool-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: MaxPool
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
  strides: [null, [2, 2]]
  kernel_shape: [[3, 2], [2, 2], [3, 3]]
  pads: [[1, 1, 1, 0], [1, 1, 1, 1]]
  dilations: [null, [2, 2]]
  ceil_mode: [0, 1]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: maxpool-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: MaxPool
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
  kernel_shape: [[2, 2], [3, 3]]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  dtype: [f32, f16, qu8, qs8]
---
name: maxpool-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  strides: [null, [2, 2]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: maxpool-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, reconfigure]
  strides: [null, [2, 2]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: maxpool-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  strides: [null, [2, 2]]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  strides: [null, [2, 2]]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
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
  strides: [null, [2, 2]]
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
name: maxpool-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  strides: [null, [2, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  strides: [null, [2, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: maxpool-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  strides: [null, [2, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  strides: [null, [2, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: maxpool-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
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
  strides: [null, [2, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: maxpool-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  strides: [null, [2, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: maxpool-windows-more-types
about: Windows that overhang, or lie wholly in the padding.
tags: [sweep, windows, more-types, slow]
op: MaxPool
inputs: [[1, C, H, W]]
kernel_shape: [KH, KW]
invalid: skip
threads: 2
memory: padded
cover: 2
matrix:
  KH: [1, 2, 3]
  KW: [1, 2, 3, 7]
  H: [1, 4, 7]
  W: [1, 2, 5, 6, 9, 18]
  C: [1, 3]
  strides: [null, [2, 2], [1, 2], [3, 1], [2, 3]]
  dilations: [null, [2, 2], [1, 3], [2, 1]]
  pads: [null, [1, 1, 1, 1], [0, 1, 2, 0], [2, 0, 0, 3], [4, 5, 4, 5]]
  ceil_mode: [0, 1]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: maxpool-large-windows-more-types
about: Windows whose sums overflow 16 bits.
tags: [sweep, large-windows, more-types, slow]
op: MaxPool
inputs: [[1, 3, 41, 42]]
kernel_shape: [K, K]
strides: [11, 13]
pads: [1, 2, 3, 0]
memory: dense
cover: 2
matrix:
  K: [9, 17, 40]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: maxpool-corners-more-types
about: Whole rows of one special value, and masked rows.
tags: [sweep, corners, more-types, slow]
op: MaxPool
kernel_shape: [8]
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
name: maxpool-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: MaxPool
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
  strides: [null, [2, 2]]
  kernel_shape: [[3, 2], [2, 2], [3, 3]]
  pads: [[1, 1, 1, 0], [1, 1, 1, 1]]
  dilations: [null, [2, 2]]
  ceil_mode: [0, 1]
  dtype: [bf16, s8, u8, s16]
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
name: maxpool-indices
about: The later outputs in each type, stored unlike the first too.
tags: [sweep, indices]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 2
H: 3
cover: 2
matrix:
  outputs: [[{}, {}], [{}, {layout: nhwc}], [{}, {layout: nchw}], [{}, {memory: far}]]
  dtype: [f32, f16, qu8, qs8, bf16, s8, u8, s16]
  storage_order: [null, 1]
  C: [3, 19]
  W: [5, 35]
  fill: [exact, random, special, offset]
  strides: [null, [2, 2]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: maxpool-indices-placements
about: The same in each memory mode and lifecycle.
tags: [sweep, indices-placements]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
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
  outputs: [[{}, {}], [{}, {layout: nhwc}]]
  dtype: [f32, f16, bf16]
  strides: [null, [2, 2]]
  layout: [nchw, nhwc]
---
name: maxpool-indices-tails
about: The same, with every remainder of a vector.
tags: [sweep, indices-tails, slow]
op: MaxPool
inputs: [[N, C, H, W]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
N: 2
H: 2
cover: 2
matrix:
  outputs: [[{}, {}], [{}, {layout: nhwc}], [{}, {layout: nchw}], [{}, {memory: far}]]
  dtype: [f32, f16, qu8, qs8, bf16, s8, u8, s16]
  storage_order: [null, 1]
  W: [1..17, 23..25, 31..33, 63..65]
  C: [1..9, 17, 33]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  fill: [exact, random, special, negative, offset, wide]
  strides: [null, [2, 2]]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: maxpool-indices-windows
about: Positions under pads, strides, dilations and ceil_mode.
tags: [sweep, indices-windows]
op: MaxPool
inputs: [[2, 3, 6, 9]]
kernel_shape: [3, 4]
outputs:
  - {}
  - {}
invalid: skip
cover: 2
matrix:
  storage_order: [null, 1]
  pads: [null, [1, 1, 1, 1], [0, 1, 2, 0], [2, 0, 0, 3]]
  strides: [null, [2, 2], [1, 2]]
  dilations: [null, [2, 2], [1, 3]]
  ceil_mode: [0, 1]
  dtype: [f32, u8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: maxpool-indices-ranks
about: One and three spatial axes, and positions past 2^16.
tags: [sweep, indices-ranks]
op: MaxPool
outputs:
  - {}
  - {}
invalid: skip
threads: 2
memory: dense
fill: random
cover: 2
matrix:
  inputs: [[[2, 3, 9]], [[1, 2, 65567]], [[2, 3, 3, 4, 5]]]
  kernel_shape: [[2], [2, 2, 3]]
  storage_order: [null, 1]
  dtype: [f32]
  layout: [nchw, nhwc]
