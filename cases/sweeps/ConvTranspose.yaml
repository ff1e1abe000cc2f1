# Written by `gen/plumbline-gen sweep ConvTranspose`. To change it, change gen/plumbline_gen/sweeps/.
name: convtranspose-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: convtranspose-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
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
  strides: [null, [1, 2]]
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
name: convtranspose-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: convtranspose-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: convtranspose-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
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
  strides: [null, [1, 2]]
  layout: [nchw, nhwc]
---
name: convtranspose-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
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
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  strides: [null, [1, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: convtranspose-windows
about: Strides, dilations and uneven pads, some wider than the window.
tags: [sweep, windows]
op: ConvTranspose
inputs: [[1, C, H, W], [C, M, KH, KW], [M]]
invalid: skip
threads: 2
memory: padded
cover: 3
matrix:
  KH: [1, 2, 3]
  KW: [1, 2, 3, 5, 7]
  H: [1, 4, 7]
  W: [1, 2, 5, 8, 13, 18]
  C: [1, 3]
  M: [1, 5]
  strides: [null, [2, 2], [1, 2], [3, 1], [2, 3]]
  dilations: [null, [2, 2], [1, 3], [2, 1]]
  pads: [null, [1, 1, 1, 1], [0, 1, 2, 0], [2, 0, 0, 3], [4, 5, 4, 5]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-auto-pad
about: Pads that the operator works out, odd totals included.
tags: [sweep, auto-pad]
op: ConvTranspose
inputs: [[1, C, H, W], [C, M, KH, KW], [M]]
invalid: skip
cover: 2
matrix:
  KH: [1, 2, 3]
  KW: [1, 2, 3, 5, 7]
  H: [1, 4, 7]
  W: [1, 2, 5, 8, 13, 18]
  C: [1, 3]
  M: [1, 5]
  strides: [null, [2, 2], [1, 2], [3, 1], [2, 3]]
  dilations: [null, [2, 2], [1, 3], [2, 1]]
  auto_pad: [SAME_UPPER, SAME_LOWER, VALID]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-one-axis
about: One spatial axis.
tags: [sweep, one-axis]
op: ConvTranspose
inputs: [[2, C, W], [C, M, K], [M]]
invalid: skip
cover: 2
matrix:
  K: [1, 2, 3, 9, 24]
  W: [1, 7, 16, 33]
  C: [1, 6]
  M: [1, 6, 17]
  strides: [null, [2], [3]]
  dilations: [null, [2]]
  pads: [null, [1, 2], [23, 0]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-three-axes
about: Three spatial axes.
tags: [sweep, three-axes]
op: ConvTranspose
inputs: [[2, C, D, 3, W], [C, M, KD, 2, KW], [M]]
invalid: skip
cover: 2
matrix:
  KD: [1, 2, 3]
  KW: [1, 3]
  D: [1, 4]
  W: [3, 9]
  C: [1, 3]
  M: [2, 9]
  strides: [null, [2, 1, 2], [1, 2, 3]]
  dilations: [null, [2, 1, 1], [1, 2, 2]]
  pads: [null, [1, 1, 1, 1, 1, 1], [2, 0, 1, 0, 1, 2]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: convtranspose-filter-tails
about: Output channels on both sides of the register tiles.
tags: [sweep, filter-tails]
op: ConvTranspose
inputs: [[1, C, 2, W], [C, M, K, K]]
pads: [0, 1, 1, 0]
invalid: skip
cover: 2
matrix:
  M: [1..17, 23..25, 31..33, 63..65]
  K: [1, 3]
  C: [1, 4, 7]
  W: [3, 7, 13]
  clamp: [null, [0, 6], [-0.5, 0.75]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-pointwise
about: Kernels of one tap, which are plain matrix products.
tags: [sweep, pointwise]
op: ConvTranspose
inputs: [[N, C, 3, W], [C, M, 1, 1], [M]]
kernel_shape: [1, 1]
cover: 2
matrix:
  W: [1..13, 15..17, 25, 33]
  M: [1, 4, 8, 13, 17]
  C: [1, 2, 3, 5, 16]
  N: [1, 2]
  strides: [null, [2, 2]]
  clamp: [null, [0, 6], [-0.5, 0.75]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: convtranspose-groups
about: Groups, with one channel or several on each side.
tags: [sweep, groups]
op: ConvTranspose
inputs: [[N, G*C, 5, 7], [G*C, M, K, K], [G*M]]
group: G
pads: [1, 0, 0, 1]
cover: 2
matrix:
  G: [2, 3, 8]
  C: [1, 2, 5]
  M: [1, 2, 9]
  K: [1, 3]
  N: [1, 2]
  strides: [null, [2, 1]]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  clamp: [null, [0, 6], [-0.5, 0.75]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-blocks
about: Depth, filters and positions on both sides of the cache blocks.
tags: [sweep, blocks]
op: ConvTranspose
inputs: [[1, C, 2, W], [C, M, 1, K], [M]]
memory: dense
cover: 2
matrix:
  C: [3, 129, 260, 645]
  M: [5, 97, 193, 261]
  W: [5, 100]
  K: [1, 2]
  threads: [1, 2, 19]
  schedule: [threads, replay]
  lifecycle: [once, repeat]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: [129, 260, 645], M: [97, 193, 261], W: 100}
---
name: convtranspose-open-clamps
about: A clamp with one limit, as in a fused ReLU.
tags: [sweep, open-clamps]
op: ConvTranspose
inputs: [[1, G*C, 2, 9], [G*C, C, 1, 2]]
group: G
threads: 1
memory: dense
cover: 3
matrix:
  clamp: [[0, .inf], [-.inf, 0.5]]
  G: [1, 16]
  C: [1, 16]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {G: 16, C: 16}
---
name: convtranspose-light-blocks
about: Few channels and taps, for which a block has more positions.
tags: [sweep, light-blocks]
op: ConvTranspose
inputs: [[1, C, 3, W], [C, M, 1, K], [M]]
memory: dense
cover: 2
matrix:
  C: [1, 3]
  M: [3, 24]
  W: [170, 171, 350]
  K: [1, 2]
  strides: [null, [1, 2]]
  threads: [1, 2]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-depthwise-channels
about: One filter for each channel, around the tiles.
tags: [sweep, depthwise-channels]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 1
H: 3
pads: [2, 1, 1, 2]
invalid: skip
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  K: [1, 3, 5]
  W: [3, 6]
  strides: [null, [2, 2]]
  clamp: [null, [0, 6], [-0.5, 0.75]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-depthwise-windows
about: The same, with every kind of window and placement.
tags: [sweep, depthwise-windows]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
invalid: skip
cover: 2
matrix:
  W: [1, 4, 7..9, 15..17, 31..33, 65]
  K: [2, 3, 5, 7]
  C: [1, 2, 9, 16]
  N: [1, 2]
  H: [1, 6]
  strides: [null, [2, 2], [1, 2], [3, 1], [2, 3]]
  dilations: [null, [2, 2], [1, 3], [2, 1]]
  pads: [null, [1, 1, 1, 1], [0, 1, 2, 0], [2, 0, 0, 3], [4, 5, 4, 5]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  lifecycle: [once, rerun, reconfigure, repeat]
  schedule: [threads, replay]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-depthwise-deep
about: The same, with more channels than one step takes.
tags: [sweep, depthwise-deep]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 1
K: 3
H: 3
W: 4
pads: [1, 0, 1, 2]
cover: 2
matrix:
  threads: [1, 2, 19]
  clamp: [null, [0, 6]]
  lifecycle: [once, repeat]
  fill: [exact, random]
  C: [776, 781]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: convtranspose-depthwise-tall
about: The same, with more rows than one step takes.
tags: [sweep, depthwise-tall]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 1
K: 3
C: 24
H: 180
W: 9
pads: [1, 1, 2, 0]
cover: 2
matrix:
  threads: [1, 2, 19]
  clamp: [null, [0, 6]]
  lifecycle: [once, repeat]
  fill: [exact, random]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: convtranspose-depthwise-wide
about: The same, with more columns than one step takes.
tags: [sweep, depthwise-wide]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 1
K: 3
H: 3
W: 1100
pads: [0, 2, 0, 1]
cover: 2
matrix:
  threads: [1, 2, 19]
  clamp: [null, [0, 6]]
  lifecycle: [once, repeat]
  fill: [exact, random]
  C: [8, 9]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: convtranspose-depthwise-few-wide
about: The same, with too few channels for a vector.
tags: [sweep, depthwise-few-wide]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 1
K: 3
C: 2
H: 3
W: 1700
pads: [0, 2, 0, 1]
cover: 2
matrix:
  threads: [1, 2, 19]
  clamp: [null, [0, 6]]
  lifecycle: [once, repeat]
  fill: [exact, random]
  strides: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: convtranspose-depthwise-sparse
about: The same, with a window that spans more than one step can hold.
tags: [sweep, depthwise-sparse]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 1
K: 3
C: 8
H: 57
W: 58
dilations: [28, 28]
cover: 2
matrix:
  threads: [1, 2, 19]
  clamp: [null, [0, 6]]
  lifecycle: [once, repeat]
  fill: [exact, random]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: convtranspose-depthwise-volumes
about: The same, over one spatial axis and over three.
tags: [sweep, depthwise-volumes]
op: ConvTranspose
group: C
cover: 2
matrix:
  inputs: [[[2, C, 9], [C, 1, 4]], [[2, C, 3, 4, 6], [C, 1, 2, 3, 2]]]
  C: [2, 8, 21]
  auto_pad: [SAME_UPPER, SAME_LOWER, VALID]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-depthwise-small-planes
about: Planes so small that channels lie close in NCHW.
tags: [sweep, depthwise-small-planes]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 1
C: 16
H: 1
K: 1
layout: nchw
threads: 1
memory: dense
cover: 2
matrix:
  W: [1, 2, 4]
  dtype: [f32, f16, qu8, qs8]
---
name: convtranspose-no-borders
about: Problems beside those for which a kernel wants a border.
tags: [sweep, no-borders]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 2
C: 3
H: 5
K: 3
pads: [1, 1, 1, 1]
dtype: f32
layout: nchw
threads: 2
memory: negotiated
cover: 2
matrix:
  strides: [null, [2, 2], [1, 2]]
  output: [null, {layout: nhwc}]
  W: [5, 19]
---
name: convtranspose-lone-borders
about: A pad on one side, and an output that may get no border.
tags: [sweep, lone-borders]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 2
C: 3
H: 5
K: 3
dtype: f32
layout: nchw
threads: 2
memory: negotiated
cover: 3
matrix:
  pads: [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]
  W: [10, 11]
  output: [null, {memory: dense}]
---
name: convtranspose-borders
about: The border that the kernel asks for, and one element less.
tags: [sweep, borders]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 2
C: 3
H: 5
dtype: f32
layout: nchw
invalid: skip
cover: 2
matrix:
  memory: [negotiated, dense, short-left, short-right, short-top, short-bottom]
  W: [3..9, 16, 33]
  K: [3, 5]
  pads: [[1, 1, 1, 1], [0, 1, 2, 0], [2, 0, 0, 3]]
  threads: [1, 3, 19]
---
name: convtranspose-quantized
about: A scale for each filter, mixed signedness, and extreme codes on both sides.
tags: [sweep, quantized]
op: ConvTranspose
cover: 2
matrix:
  inputs: [[[1, C, 4, 7], {shape: [C, M, 3, 3], dtype: qs8, axis: 1}, [M]], [[1, C, 4, 7], {shape: [C,
          M, 3, 3], dtype: qu8}, [M]], [[1, C, 4, 7], {shape: [C, M, 3, 3], dtype: qs8, fill: wide}, [
        M]]]
  C: [1, 2, 5, 16]
  M: [1, 5, 17]
  fill: [exact, random, wide, offset]
  dtype: [qu8, qs8]
  output: [null, {dtype: qs8}, {dtype: qu8}]
  pads: [null, [1, 1, 1, 1], [0, 1, 2, 0]]
  clamp: [null, [0, 6], [-0.5, 0.75]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-filter-scales
about: A scale for each filter, in groups and past a block of them.
tags: [sweep, filter-scales]
op: ConvTranspose
inputs:
  - [2, G*C, 3, W]
  - {shape: [G*C, M, K, K], dtype: qs8, axis: 1}
  - [G*M]
group: G
C: 2
threads: 3
memory: padded
cover: 3
matrix:
  G: [1, 3]
  M: [2, 19, 261]
  K: [1, 3]
  W: [3, 11]
  dtype: [qu8, qs8]
  lifecycle: [once, reconfigure]
  layout: [nchw, nhwc]
---
name: convtranspose-depthwise-scales
about: The same, with one input channel in each group.
tags: [sweep, depthwise-scales]
op: ConvTranspose
inputs:
  - [2, G*C, 3, W]
  - {shape: [G*C, M, K, K], dtype: qs8, axis: 1}
  - [G*M]
group: G
C: 1
threads: 3
memory: padded
cover: 3
matrix:
  G: [3, 19, 781]
  M: [1, 2]
  K: [1, 3]
  W: [3, 11]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-region-scales
about: The same, for a region that starts at a later filter.
tags: [sweep, region-scales]
op: ConvTranspose
inputs:
  - [2, G*C, 3, W]
  - {shape: [G*C, M, K, K], dtype: qs8, axis: 1}
  - [G*M]
group: G
K: 1
W: 9
region: {start: [0, 5, 0, 0], shape: [2, 11, 3, 9]}
threads: 2
memory: dense
cover: 3
matrix:
  G: [1, 19]
  C: [1, 2]
  M: [1, 19]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {G: 1, M: 1}
---
name: convtranspose-zero-points
about: A zero point for each filter.
tags: [sweep, zero-points]
op: ConvTranspose
G: 1
M: 19
pads: [1, 0, 0, 1]
cover: 2
matrix:
  inputs: [[[2, G*C, 3, W], {shape: [G*C, M, K, K], dtype: qs8, axis: 1, zero_point: [-11, -4, 3, 10,
          -6, 1, 8, -8, -1, 6, -10, -3, 4, 11, -5, 2, 9, -7, 0]}, [G*M]], [[2, G*C, 3, W], {shape: [G*C,
          M, K, K], dtype: qu8, axis: 1, zero_point: [117, 124, 131, 138, 122, 129, 136, 120, 127, 134,
          118, 125, 132, 139, 123, 130, 137, 121, 128]}, [G*M]]]
  C: [1, 5]
  K: [1, 3]
  W: [3, 11]
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-centred
about: A zero point in the middle on neither side, one or both.
tags: [sweep, centred]
op: ConvTranspose
C: 5
M: 19
cover: 2
matrix:
  inputs: [[{shape: [1, 5, 3, 11], dtype: qs8, zero_point: 0}, {shape: [C, M, K, K], dtype: qs8, zero_point: 0}],
    [{shape: [1, 5, 3, 11], dtype: qs8, zero_point: 0}, {shape: [C, M, K, K], dtype: qs8, zero_point: -9}],
    [{shape: [1, 5, 3, 11], dtype: qu8, zero_point: 128}, {shape: [C, M, K, K], dtype: qu8, zero_point: 128}],
    [{shape: [1, 5, 3, 11], dtype: qu8, zero_point: 128}, {shape: [C, M, K, K], dtype: qu8, zero_point: 0}],
    [{shape: [1, 5, 3, 11], dtype: qs8, zero_point: -9}, {shape: [C, M, K, K], dtype: qs8, zero_point: 0}],
    [{shape: [1, 5, 3, 11], dtype: qs8, zero_point: -9}, {shape: [C, M, K, K], dtype: qs8, zero_point: -9}],
    [{shape: [1, 5, 3, 11], dtype: qu8, zero_point: 0}, {shape: [C, M, K, K], dtype: qu8, zero_point: 128}],
    [{shape: [1, 5, 3, 11], dtype: qu8, zero_point: 0}, {shape: [C, M, K, K], dtype: qu8, zero_point: 0}]]
  K: [1, 3]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-special-weights
about: NaN, infinities and zeros in each parameter.
tags: [sweep, special-weights]
op: ConvTranspose
fill: random
group: G
cover: 2
matrix:
  inputs: [[[1, G*C, 5, 6], {shape: [G*C, M, 3, 3], fill: special}, [G*M]], [[1, G*C, 5, 6], [G*C, M,
        3, 3], {shape: [G*M], fill: special}]]
  G: [1, 8]
  C: [1, 3]
  M: [1, 2]
  pads: [null, [1, 1, 1, 1], [0, 1, 2, 0]]
  strides: [null, [2, 2]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-full-sums
about: Sums of codes within 2% of each limit of s32.
tags: [sweep, full-sums]
op: ConvTranspose
fill: random
memory: dense
threads: 2
cover: 2
matrix:
  inputs: [[{shape: [1, 65793, 1, 2], dtype: qu8, scale: 1, fill: {min: 254, max: 255}}, {shape: [65793,
          3, 1, 1], dtype: qs8, scale: 1, fill: {min: -128, max: -127}}], [{shape: [1, 65793, 1, 2], dtype: qu8,
        scale: 1, fill: {min: 254, max: 255}}, {shape: [65793, 3, 1, 1], dtype: qs8, scale: 1, fill: {
          min: 126, max: 127}}]]
  layout: [nchw, nhwc]
---
name: convtranspose-full-biases
about: A bias that takes the sum to the limits of s32.
tags: [sweep, full-biases]
op: ConvTranspose
fill: wide
inputs:
  - [1, 3, 2, 5]
  - [3, 4, 1, 2]
  - {shape: [4], data: [2147028472, -2147028472, 1073514236, 0]}
cover: 2
matrix:
  dtype: [qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-output-padding
about: Extra output after each axis, below the stride or dilation.
tags: [sweep, output-padding]
op: ConvTranspose
inputs: [[2, 3, 3, W], [3, 5, K, K], [5]]
invalid: skip
cover: 2
matrix:
  output_padding: [[1, 0], [0, 1], [1, 2]]
  strides: [[2, 2], [1, 2], [3, 1], [2, 3]]
  dilations: [null, [2, 2], [1, 3], [2, 1]]
  pads: [null, [1, 1, 1, 1], [0, 1, 2, 0], [2, 0, 0, 3]]
  K: 1..4
  W: [1, 4, 9]
  lifecycle: [once, reconfigure]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-output-shape
about: Pads that follow from a stated output.
tags: [sweep, output-shape]
op: ConvTranspose
inputs: [[1, 2, 3, 4], [2, 3, 3, 3]]
strides: [2, 2]
output_shape: [OH, OW]
invalid: skip
cover: 2
matrix:
  OH: 5..8
  OW: 7..10
  auto_pad: [null, SAME_UPPER, SAME_LOWER]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-refusals
about: Channels that do not match, and attributes out of range.
tags: [sweep, refusals]
op: ConvTranspose
invalid: reject
fill: random
inputs: [[1, C, 5, 5], [4, 4, 3, 3], [B]]
cover: 3
matrix:
  C: [4, 3]
  group: [null, 0, 3]
  strides: [null, [0, 1], [1]]
  dilations: [null, [1, 0]]
  pads: [null, [0, 0, -1, 0]]
  B: [4, 5]
---
name: convtranspose-wide-windows
about: Kernels, strides and dilations past those of real networks.
tags: [sweep, wide-windows]
op: ConvTranspose
inputs: [[1, G*C, 2, 3], [G*C, M, KH, KW], [G*M]]
group: G
invalid: skip
cover: 2
matrix:
  KH: [1, 4, 8, 16, 31]
  KW: [1, 4, 6, 9, 11, 16, 17, 31]
  strides: [null, [4, 4], [5, 8], [8, 7], [16, 16]]
  dilations: [null, [4, 2], [1, 16]]
  pads: [null, [7, 15, 8, 16]]
  G: [1, 9]
  C: [1, 2]
  M: [1, 2]
  fill: [exact, random]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
exclude:
  - {G: 9, C: 2}
  - {G: 9, M: 2}
---
name: convtranspose-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks]
op: ConvTranspose
invalid: skip
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [3, 287, 4127]
  M: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, W], [C, M, K, K], [M]], [[N, C, H, W], [C, M, K, K]], [[N, C, H, W], {shape: [C,
          M, K, K], dtype: qs8, axis: 1}, [M]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 3, M: 2, H: 2, W: 3}
  - {N: [287, 4127], C: [287, 4127]}
  - {N: [287, 4127], M: [287, 4127]}
  - {N: [287, 4127], H: [287, 4127]}
  - {N: [287, 4127], W: [287, 4127]}
  - {C: [287, 4127], M: [287, 4127]}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {M: [287, 4127], H: [287, 4127]}
  - {M: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: convtranspose-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
K: 1
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  M: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, C, H, W], [C, M, K, K], [M]], [[N, C, H, W], [C, M, K, K]], [[N, C, H, W], {shape: [C,
          M, K, K], dtype: qs8, axis: 1}, [M]]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, M: 1, H: 1, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], M: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], M: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], W: [4127]}
  - {M: [4127], H: [4127]}
  - {M: [4127], W: [4127]}
  - {H: [4127], W: [4127]}
---
name: convtranspose-blocks-with-K
about: Each extent past the blocks in each type, by K alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
inputs: [[N, C, H, W], [C, M, K, K], [M]]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  M: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  K: [3]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, M: 1, H: 1, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], M: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], M: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], W: [4127]}
  - {M: [4127], H: [4127]}
  - {M: [4127], W: [4127]}
  - {H: [4127], W: [4127]}
---
name: convtranspose-blocks-with-strides
about: Each extent past the blocks in each type, by strides alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
inputs: [[N, C, H, W], [C, M, K, K], [M]]
K: 1
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  M: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  strides: [[2, 2]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, M: 1, H: 1, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], M: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], M: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], W: [4127]}
  - {M: [4127], H: [4127]}
  - {M: [4127], W: [4127]}
  - {H: [4127], W: [4127]}
---
name: convtranspose-blocks-with-pads
about: Each extent past the blocks in each type, by pads alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
inputs: [[N, C, H, W], [C, M, K, K], [M]]
K: 1
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  M: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  pads: [[1, 1, 1, 1]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, M: 1, H: 1, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], M: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], M: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], W: [4127]}
  - {M: [4127], H: [4127]}
  - {M: [4127], W: [4127]}
  - {H: [4127], W: [4127]}
---
name: convtranspose-blocks-with-clamp
about: Each extent past the blocks in each type, by clamp alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
inputs: [[N, C, H, W], [C, M, K, K], [M]]
K: 1
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  M: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  clamp: [[-9, 20]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, M: 1, H: 1, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], M: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], M: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], W: [4127]}
  - {M: [4127], H: [4127]}
  - {M: [4127], W: [4127]}
  - {H: [4127], W: [4127]}
---
name: convtranspose-blocks-with-dilations
about: Each extent past the blocks in each type, by dilations alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
inputs: [[N, C, H, W], [C, M, K, K], [M]]
K: 1
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  M: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  dilations: [[2, 2]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, M: 1, H: 1, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], M: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], M: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], W: [4127]}
  - {M: [4127], H: [4127]}
  - {M: [4127], W: [4127]}
  - {H: [4127], W: [4127]}
---
name: convtranspose-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: ConvTranspose
invalid: skip
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  M: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, W], [C, M, K, K], [M]], [[N, C, H, W], [C, M, K, K]], [[N, C, H, W], {shape: [C,
          M, K, K], dtype: qs8, axis: 1}, [M]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, M: 1, H: 1, W: 1}
  - {N: [65567], C: [65567]}
  - {N: [65567], M: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], M: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], W: [65567]}
  - {M: [65567], H: [65567]}
  - {M: [65567], W: [65567]}
  - {H: [65567], W: [65567]}
---
name: convtranspose-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: ConvTranspose
invalid: skip
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  M: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, W], [C, M, K, K], [M]], [[N, C, H, W], [C, M, K, K]], [[N, C, H, W], {shape: [C,
          M, K, K], dtype: qs8, axis: 1}, [M]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, M: 1, H: 1, W: 3}
  - {N: [65567], C: [65567]}
  - {N: [65567], M: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], M: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], W: [65567]}
  - {M: [65567], H: [65567]}
  - {M: [65567], W: [65567]}
  - {H: [65567], W: [65567]}
---
name: convtranspose-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: ConvTranspose
invalid: skip
N: 1
cover: 2
matrix:
  C: [19, 95]
  M: [19, 95]
  H: [2, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, W], [C, M, K, K], [M]], [[N, C, H, W], [C, M, K, K]], [[N, C, H, W], {shape: [C,
          M, K, K], dtype: qs8, axis: 1}, [M]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, M: 19, H: 2, W: 19}
  - {C: [95], M: [95]}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {M: [95], H: [95]}
  - {M: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: convtranspose-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: ConvTranspose
invalid: skip
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  M: [19, 287, 4127]
  H: [2, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, W], [C, M, K, K], [M]], [[N, C, H, W], [C, M, K, K]], [[N, C, H, W], {shape: [C,
          M, K, K], dtype: qs8, axis: 1}, [M]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, M: 19, H: 2, W: 19}
  - {C: [287, 4127], M: [287, 4127]}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {M: [287, 4127], H: [287, 4127]}
  - {M: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: convtranspose-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: ConvTranspose
invalid: skip
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  M: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, W], [C, M, K, K], [M]], [[N, C, H, W], [C, M, K, K]], [[N, C, H, W], {shape: [C,
          M, K, K], dtype: qs8, axis: 1}, [M]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, M: 1, H: 1, W: 19}
  - {N: [65567], C: [65567]}
  - {N: [65567], M: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], M: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], W: [65567]}
  - {M: [65567], H: [65567]}
  - {M: [65567], W: [65567]}
  - {H: [65567], W: [65567]}
---
name: convtranspose-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: ConvTranspose
invalid: skip
N: 5
C: 5
M: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  inputs: [[[N, C, H, W], [C, M, K, K], [M]], [[N, C, H, W], [C, M, K, K]], [[N, C, H, W], {shape: [C,
          M, K, K], dtype: qs8, axis: 1}, [M]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: ConvTranspose
N: 1
C: 32
M: 32
H: 4
W: 8
layout: nhwc
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C, H, W], [C, M, K, K], [M]], [[N, C, H, W], [C, M, K, K]], [[N, C, H, W], {shape: [C,
          M, K, K], dtype: qs8, axis: 1}, [M]], [[C, H, W], [M, K, K], [M]], [[H, W], [K, K], [M]], [
      [W], [K], [M]]]
  K: [1, 2, 3, 5]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1], [2, 2, 2, 2]]
  dtype: [f32, f16, qu8, qs8]
---
name: convtranspose-depthwise-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, depthwise-past-blocks]
op: ConvTranspose
invalid: skip
group: C
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [3, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, W], [C, 1, K, K], [C]], [[N, C, H, W], [C, 1, K, K]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 3, H: 2, W: 3}
  - {N: [287, 4127], C: [287, 4127]}
  - {N: [287, 4127], H: [287, 4127]}
  - {N: [287, 4127], W: [287, 4127]}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: convtranspose-depthwise-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
group: C
K: 1
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, C, H, W], [C, 1, K, K], [C]], [[N, C, H, W], [C, 1, K, K]]]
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
name: convtranspose-depthwise-blocks-with-K
about: Each extent past the blocks in each type, by K alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  K: [3]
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
name: convtranspose-depthwise-blocks-with-strides
about: Each extent past the blocks in each type, by strides alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
K: 1
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  strides: [[2, 2]]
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
name: convtranspose-depthwise-blocks-with-pads
about: Each extent past the blocks in each type, by pads alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
K: 1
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
name: convtranspose-depthwise-blocks-with-clamp
about: Each extent past the blocks in each type, by clamp alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
K: 1
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  clamp: [[-9, 20]]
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
name: convtranspose-depthwise-blocks-with-dilations
about: Each extent past the blocks in each type, by dilations alone.
tags: [sweep, blocks-with]
op: ConvTranspose
invalid: skip
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
K: 1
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
name: convtranspose-depthwise-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, depthwise-long-axes]
op: ConvTranspose
invalid: skip
group: C
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, W], [C, 1, K, K], [C]], [[N, C, H, W], [C, 1, K, K]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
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
name: convtranspose-depthwise-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, depthwise-long-values, slow]
op: ConvTranspose
invalid: skip
group: C
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, W], [C, 1, K, K], [C]], [[N, C, H, W], [C, 1, K, K]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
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
name: convtranspose-depthwise-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, depthwise-all-tiles]
op: ConvTranspose
invalid: skip
group: C
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [5, 95]
  W: [19, 95]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, W], [C, 1, K, K], [C]], [[N, C, H, W], [C, 1, K, K]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 5, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: convtranspose-depthwise-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, depthwise-blocks-and-tiles, slow]
op: ConvTranspose
invalid: skip
group: C
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [5, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, C, H, W], [C, 1, K, K], [C]], [[N, C, H, W], [C, 1, K, K]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 5, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: convtranspose-depthwise-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, depthwise-long-and-wide, slow]
op: ConvTranspose
invalid: skip
group: C
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, W], [C, 1, K, K], [C]], [[N, C, H, W], [C, 1, K, K]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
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
name: convtranspose-depthwise-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, depthwise-equal-extents]
op: ConvTranspose
invalid: skip
group: C
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  inputs: [[[N, C, H, W], [C, 1, K, K], [C]], [[N, C, H, W], [C, 1, K, K]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: convtranspose-depthwise-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, depthwise-whole-tiles]
op: ConvTranspose
N: 1
C: 32
H: 8
W: 8
layout: nhwc
group: C
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C, H, W], [C, 1, K, K], [C]], [[N, C, H, W], [C, 1, K, K]], [[C, H, W], [1, K, K], [C]],
    [[H, W], [K, K], [C]], [[W], [K], [C]]]
  K: [1, 2, 3, 5]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1], [2, 2, 2, 2]]
  dtype: [f32, f16, qu8, qs8]
---
name: convtranspose-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  strides: [null, [1, 2]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 2
H: 2
cover: 2
matrix:
  dtype: [s8, u8, s16]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, reconfigure]
  strides: [null, [1, 2]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  strides: [null, [1, 2]]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  strides: [null, [1, 2]]
  dtype: [bf16, s8, u8, s16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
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
  strides: [null, [1, 2]]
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
name: convtranspose-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  strides: [null, [1, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: convtranspose-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  strides: [null, [1, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: convtranspose-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  strides: [null, [1, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  strides: [null, [1, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: convtranspose-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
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
  strides: [null, [1, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: convtranspose-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  strides: [null, [1, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: convtranspose-windows-more-types
about: Strides, dilations and uneven pads, some wider than the window.
tags: [sweep, windows, more-types, slow]
op: ConvTranspose
inputs: [[1, C, H, W], [C, M, KH, KW], [M]]
invalid: skip
threads: 2
memory: padded
cover: 2
matrix:
  KH: [1, 2, 3]
  KW: [1, 2, 3, 5, 7]
  H: [1, 4, 7]
  W: [1, 2, 5, 8, 13, 18]
  C: [1, 3]
  M: [1, 5]
  strides: [null, [2, 2], [1, 2], [3, 1], [2, 3]]
  dilations: [null, [2, 2], [1, 3], [2, 1]]
  pads: [null, [1, 1, 1, 1], [0, 1, 2, 0], [2, 0, 0, 3], [4, 5, 4, 5]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: convtranspose-groups-more-types
about: Groups, with one channel or several on each side.
tags: [sweep, groups, more-types, slow]
op: ConvTranspose
inputs: [[N, G*C, 5, 7], [G*C, M, K, K], [G*M]]
group: G
pads: [1, 0, 0, 1]
cover: 2
matrix:
  G: [2, 3, 8]
  C: [1, 2, 5]
  M: [1, 2, 9]
  K: [1, 3]
  N: [1, 2]
  strides: [null, [2, 1]]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  clamp: [null, [0, 6], [-0.5, 0.75]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
---
name: convtranspose-depthwise-channels-more-types
about: One filter for each channel, around the tiles.
tags: [sweep, depthwise-channels, more-types, slow]
op: ConvTranspose
inputs: [[N, C, H, W], [C, 1, K, K], [C]]
group: C
N: 1
H: 3
pads: [2, 1, 1, 2]
invalid: skip
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  K: [1, 3, 5]
  W: [3, 6]
  strides: [null, [2, 2]]
  clamp: [null, [0, 6], [-0.5, 0.75]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: ConvTranspose
invalid: skip
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [3, 287, 4127]
  M: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  inputs: [[[N, C, H, W], [C, M, K, K], [M]], [[N, C, H, W], [C, M, K, K]], [[N, C, H, W], {shape: [C,
          M, K, K], dtype: qs8, axis: 1}, [M]]]
  K: [1, 3]
  strides: [null, [2, 2]]
  pads: [null, [1, 1, 1, 1]]
  clamp: [null, [-9, 20]]
  dilations: [null, [2, 2]]
  dtype: [bf16, s8, u8, s16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 3, M: 2, H: 2, W: 3}
  - {N: [287, 4127], C: [287, 4127]}
  - {N: [287, 4127], M: [287, 4127]}
  - {N: [287, 4127], H: [287, 4127]}
  - {N: [287, 4127], W: [287, 4127]}
  - {C: [287, 4127], M: [287, 4127]}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {M: [287, 4127], H: [287, 4127]}
  - {M: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: convtranspose-mixes-to-f32
about: The usual mixes of types, with a result in f32.
tags: [sweep, mixes-to-f32]
op: ConvTranspose
output: {dtype: f32}
pads: [0, 1, 0, 1]
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K,
          1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f32},
      {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3],
        dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]], [{shape: [2, K,
          1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]], [{shape: [2,
          K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs4, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1,
          M], dtype: f8e4m3, axis: 0}, {shape: [K, N, 1, 3], dtype: f8e4m3, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: u8}, {shape: [K, N, 1, 3], dtype: s8}, [N]]]
  M: [1, 19]
  N: [5, 35]
  K: [7, 71]
  threads: [1, 3]
  memory: [dense, padded]
  layout: [nchw, nhwc]
---
name: convtranspose-mixes-to-f16
about: The usual mixes of types, with a result in f16.
tags: [sweep, mixes-to-f16]
op: ConvTranspose
output: {dtype: f16}
pads: [0, 1, 0, 1]
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs4, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: f32}, [N]]]
  M: [1, 19]
  N: [5, 35]
  K: [7, 71]
  threads: [1, 3]
  memory: [dense, padded]
  layout: [nchw, nhwc]
---
name: convtranspose-mixes-to-bf16
about: The usual mixes of types, with a result in bf16.
tags: [sweep, mixes-to-bf16]
op: ConvTranspose
output: {dtype: bf16}
pads: [0, 1, 0, 1]
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: f8e4m3, axis: 1}, [N]], [
      {shape: [2, K, 1, M], dtype: qs8}, {shape: [K, N, 1, 3], dtype: qs8}, [N]], [{shape: [2, K, 1, M],
        dtype: f32}, {shape: [K, N, 1, 3], dtype: f32}, [N]]]
  M: [1, 19]
  N: [5, 35]
  K: [7, 71]
  threads: [1, 3]
  memory: [dense, padded]
  layout: [nchw, nhwc]
---
name: convtranspose-mixes-to-s32
about: The usual mixes of types, with a result in s32.
tags: [sweep, mixes-to-s32]
op: ConvTranspose
output: {dtype: s32}
pads: [0, 1, 0, 1]
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: u8}, {shape: [K, N, 1, 3], dtype: s8}, [N]], [{shape: [2, K,
          1, M], dtype: s8}, {shape: [K, N, 1, 3], dtype: s8}, [N]], [{shape: [2, K, 1, M], dtype: u8},
      {shape: [K, N, 1, 3], dtype: u8}, [N]], [{shape: [2, K, 1, M], dtype: s8}, {shape: [K, N, 1, 3],
        dtype: u8}, [N]], [{shape: [2, K, 1, M], dtype: s16}, {shape: [K, N, 1, 3], dtype: s16}, [N]],
    [{shape: [2, K, 1, M], dtype: qu8, scale: 1, zero_point: 119}, {shape: [K, N, 1, 3], dtype: qs8, scale: 1,
        zero_point: -3}, [N]]]
  M: [1, 19]
  N: [5, 35]
  K: [7, 71]
  threads: [1, 3]
  memory: [dense, padded]
  layout: [nchw, nhwc]
---
name: convtranspose-narrow-results
about: Results that are codes or small floats.
tags: [sweep, narrow-results]
op: ConvTranspose
pads: [0, 1, 0, 1]
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [2, K,
          1, M], dtype: qs16}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]], [{shape: [2, K, 1, M],
        dtype: qs8}, {shape: [K, N, 1, 3], dtype: qs4, axis: 1}, [N]]]
  output: [{dtype: qs8}, {dtype: f8e4m3}, {dtype: f8e5m2}, {dtype: f4e2m1}, {dtype: qs16}, {dtype: qs4},
    {dtype: qu4}, {dtype: qs2}, {dtype: qu2}]
  M: [1, 19]
  N: [5, 35]
  K: [7, 71]
  threads: [1, 3]
  memory: [dense, padded]
  fill: [exact, random]
  layout: [nchw, nhwc]
---
name: convtranspose-all-mixes
about: Every pair of operand types, and each with each result.
tags: [sweep, all-mixes, slow]
op: ConvTranspose
output: {dtype: f32}
pads: [0, 1, 0, 1]
M: 3
N: 19
K: 13
threads: 2
memory: padded
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [2, K,
          1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f32},
      {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1,
          3], dtype: qu8}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs8},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [
          2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: f8e5m2}, [N]], [{shape: [2, K, 1, M],
        dtype: f32}, {shape: [K, N, 1, 3], dtype: f4e2m1}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {
        shape: [K, N, 1, 3], dtype: qs16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1,
          3], dtype: qs4}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs2}, [N]], [{shape: [2,
          K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu2}, [N]], [{shape: [2, K, 1, M], dtype: f16},
      {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3],
        dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: bf16}, [N]],
    [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: qu8}, [N]], [{shape: [2, K, 1, M],
        dtype: f16}, {shape: [K, N, 1, 3], dtype: qs8}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [
          K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3],
        dtype: f8e5m2}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: f4e2m1},
      [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: qs16}, [N]], [{shape: [2,
          K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: qs4}, [N]], [{shape: [2, K, 1, M], dtype: f16},
      {shape: [K, N, 1, 3], dtype: qu4}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3],
        dtype: qs2}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: qu2}, [N]],
    [{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [2, K, 1, M],
        dtype: bf16}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: bf16}, {
        shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1,
          3], dtype: qu8}, [N]], [{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: qs8},
      [N]], [{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [
          2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: f8e5m2}, [N]], [{shape: [2, K, 1, M],
        dtype: bf16}, {shape: [K, N, 1, 3], dtype: f4e2m1}, [N]], [{shape: [2, K, 1, M], dtype: bf16},
      {shape: [K, N, 1, 3], dtype: qs16}, [N]], [{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1,
          3], dtype: qs4}, [N]], [{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: qu4},
      [N]], [{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: qs2}, [N]], [{shape: [2,
          K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: qu2}, [N]], [{shape: [2, K, 1, M], dtype: qu8},
      {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3],
        dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: bf16}, [N]],
    [{shape: [2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: qu8}, [N]], [{shape: [2, K, 1, M],
        dtype: qu8}, {shape: [K, N, 1, 3], dtype: qs8}, [N]], [{shape: [2, K, 1, M], dtype: qu8}, {shape: [
          K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3],
        dtype: f8e5m2}, [N]], [{shape: [2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: f4e2m1},
      [N]], [{shape: [2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: qs16}, [N]], [{shape: [2,
          K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: qs4}, [N]], [{shape: [2, K, 1, M], dtype: qu8},
      {shape: [K, N, 1, 3], dtype: qu4}, [N]], [{shape: [2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3],
        dtype: qs2}, [N]], [{shape: [2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: qu2}, [N]],
    [{shape: [2, K, 1, M], dtype: qs8}, {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [2, K, 1, M],
        dtype: qs8}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: qs8}, {shape: [
          K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: qs8}, {shape: [K, N, 1, 3], dtype: qu8},
      [N]], [{shape: [2, K, 1, M], dtype: qs8}, {shape: [K, N, 1, 3], dtype: qs8}, [N]], [{shape: [2,
          K, 1, M], dtype: qs8}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1, M], dtype: qs8},
      {shape: [K, N, 1, 3], dtype: f8e5m2}, [N]], [{shape: [2, K, 1, M], dtype: qs8}, {shape: [K, N, 1,
          3], dtype: f4e2m1}, [N]], [{shape: [2, K, 1, M], dtype: qs8}, {shape: [K, N, 1, 3], dtype: qs16},
      [N]], [{shape: [2, K, 1, M], dtype: qs8}, {shape: [K, N, 1, 3], dtype: qs4}, [N]], [{shape: [2,
          K, 1, M], dtype: qs8}, {shape: [K, N, 1, 3], dtype: qu4}, [N]], [{shape: [2, K, 1, M], dtype: qs8},
      {shape: [K, N, 1, 3], dtype: qs2}, [N]], [{shape: [2, K, 1, M], dtype: qs8}, {shape: [K, N, 1, 3],
        dtype: qu2}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3}, {shape: [K, N, 1, 3], dtype: f32}, [
        N]], [{shape: [2, K, 1, M], dtype: f8e4m3}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [
          2, K, 1, M], dtype: f8e4m3}, {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M],
        dtype: f8e4m3}, {shape: [K, N, 1, 3], dtype: qu8}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3},
      {shape: [K, N, 1, 3], dtype: qs8}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3}, {shape: [K, N, 1,
          3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3}, {shape: [K, N, 1, 3], dtype: f8e5m2},
      [N]], [{shape: [2, K, 1, M], dtype: f8e4m3}, {shape: [K, N, 1, 3], dtype: f4e2m1}, [N]], [{shape: [
          2, K, 1, M], dtype: f8e4m3}, {shape: [K, N, 1, 3], dtype: qs16}, [N]], [{shape: [2, K, 1, M],
        dtype: f8e4m3}, {shape: [K, N, 1, 3], dtype: qs4}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3},
      {shape: [K, N, 1, 3], dtype: qu4}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3}, {shape: [K, N, 1,
          3], dtype: qs2}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3}, {shape: [K, N, 1, 3], dtype: qu2},
      [N]], [{shape: [2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [
          2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M],
        dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f8e5m2},
      {shape: [K, N, 1, 3], dtype: qu8}, [N]], [{shape: [2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1,
          3], dtype: qs8}, [N]], [{shape: [2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f8e4m3},
      [N]], [{shape: [2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f8e5m2}, [N]], [{shape: [
          2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f4e2m1}, [N]], [{shape: [2, K, 1,
          M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: qs16}, [N]], [{shape: [2, K, 1, M], dtype: f8e5m2},
      {shape: [K, N, 1, 3], dtype: qs4}, [N]], [{shape: [2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1,
          3], dtype: qu4}, [N]], [{shape: [2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: qs2},
      [N]], [{shape: [2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: qu2}, [N]], [{shape: [
          2, K, 1, M], dtype: f4e2m1}, {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [2, K, 1, M],
        dtype: f4e2m1}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f4e2m1},
      {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f4e2m1}, {shape: [K, N,
          1, 3], dtype: qu8}, [N]], [{shape: [2, K, 1, M], dtype: f4e2m1}, {shape: [K, N, 1, 3], dtype: qs8},
      [N]], [{shape: [2, K, 1, M], dtype: f4e2m1}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [
          2, K, 1, M], dtype: f4e2m1}, {shape: [K, N, 1, 3], dtype: f8e5m2}, [N]], [{shape: [2, K, 1,
          M], dtype: f4e2m1}, {shape: [K, N, 1, 3], dtype: f4e2m1}, [N]], [{shape: [2, K, 1, M], dtype: f4e2m1},
      {shape: [K, N, 1, 3], dtype: qs16}, [N]], [{shape: [2, K, 1, M], dtype: f4e2m1}, {shape: [K, N,
          1, 3], dtype: qs4}, [N]], [{shape: [2, K, 1, M], dtype: f4e2m1}, {shape: [K, N, 1, 3], dtype: qu4},
      [N]], [{shape: [2, K, 1, M], dtype: f4e2m1}, {shape: [K, N, 1, 3], dtype: qs2}, [N]], [{shape: [
          2, K, 1, M], dtype: f4e2m1}, {shape: [K, N, 1, 3], dtype: qu2}, [N]], [{shape: [2, K, 1, M],
        dtype: qs16}, {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [2, K, 1, M], dtype: qs16}, {
        shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: qs16}, {shape: [K, N, 1,
          3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: qs16}, {shape: [K, N, 1, 3], dtype: qu8},
      [N]], [{shape: [2, K, 1, M], dtype: qs16}, {shape: [K, N, 1, 3], dtype: qs8}, [N]], [{shape: [2,
          K, 1, M], dtype: qs16}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1, M], dtype: qs16},
      {shape: [K, N, 1, 3], dtype: f8e5m2}, [N]], [{shape: [2, K, 1, M], dtype: qs16}, {shape: [K, N,
          1, 3], dtype: f4e2m1}, [N]], [{shape: [2, K, 1, M], dtype: qs16}, {shape: [K, N, 1, 3], dtype: qs16},
      [N]], [{shape: [2, K, 1, M], dtype: qs16}, {shape: [K, N, 1, 3], dtype: qs4}, [N]], [{shape: [2,
          K, 1, M], dtype: qs16}, {shape: [K, N, 1, 3], dtype: qu4}, [N]], [{shape: [2, K, 1, M], dtype: qs16},
      {shape: [K, N, 1, 3], dtype: qs2}, [N]], [{shape: [2, K, 1, M], dtype: qs16}, {shape: [K, N, 1,
          3], dtype: qu2}, [N]], [{shape: [2, K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3], dtype: f32},
      [N]], [{shape: [2, K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2,
          K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: qs4},
      {shape: [K, N, 1, 3], dtype: qu8}, [N]], [{shape: [2, K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3],
        dtype: qs8}, [N]], [{shape: [2, K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [
        N]], [{shape: [2, K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3], dtype: f8e5m2}, [N]], [{shape: [
          2, K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3], dtype: f4e2m1}, [N]], [{shape: [2, K, 1, M],
        dtype: qs4}, {shape: [K, N, 1, 3], dtype: qs16}, [N]], [{shape: [2, K, 1, M], dtype: qs4}, {shape: [
          K, N, 1, 3], dtype: qs4}, [N]], [{shape: [2, K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3], dtype: qu4},
      [N]], [{shape: [2, K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3], dtype: qs2}, [N]], [{shape: [2,
          K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3], dtype: qu2}, [N]], [{shape: [2, K, 1, M], dtype: qu4},
      {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [2, K, 1, M], dtype: qu4}, {shape: [K, N, 1, 3],
        dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: qu4}, {shape: [K, N, 1, 3], dtype: bf16}, [N]],
    [{shape: [2, K, 1, M], dtype: qu4}, {shape: [K, N, 1, 3], dtype: qu8}, [N]], [{shape: [2, K, 1, M],
        dtype: qu4}, {shape: [K, N, 1, 3], dtype: qs8}, [N]], [{shape: [2, K, 1, M], dtype: qu4}, {shape: [
          K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1, M], dtype: qu4}, {shape: [K, N, 1, 3],
        dtype: f8e5m2}, [N]], [{shape: [2, K, 1, M], dtype: qu4}, {shape: [K, N, 1, 3], dtype: f4e2m1},
      [N]], [{shape: [2, K, 1, M], dtype: qu4}, {shape: [K, N, 1, 3], dtype: qs16}, [N]], [{shape: [2,
          K, 1, M], dtype: qu4}, {shape: [K, N, 1, 3], dtype: qs4}, [N]], [{shape: [2, K, 1, M], dtype: qu4},
      {shape: [K, N, 1, 3], dtype: qu4}, [N]], [{shape: [2, K, 1, M], dtype: qu4}, {shape: [K, N, 1, 3],
        dtype: qs2}, [N]], [{shape: [2, K, 1, M], dtype: qu4}, {shape: [K, N, 1, 3], dtype: qu2}, [N]],
    [{shape: [2, K, 1, M], dtype: qs2}, {shape: [K, N, 1, 3], dtype: f32}, [N]], [{shape: [2, K, 1, M],
        dtype: qs2}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: qs2}, {shape: [
          K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: qs2}, {shape: [K, N, 1, 3], dtype: qu8},
      [N]], [{shape: [2, K, 1, M], dtype: qs2}, {shape: [K, N, 1, 3], dtype: qs8}, [N]], [{shape: [2,
          K, 1, M], dtype: qs2}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1, M], dtype: qs2},
      {shape: [K, N, 1, 3], dtype: f8e5m2}, [N]], [{shape: [2, K, 1, M], dtype: qs2}, {shape: [K, N, 1,
          3], dtype: f4e2m1}, [N]], [{shape: [2, K, 1, M], dtype: qs2}, {shape: [K, N, 1, 3], dtype: qs16},
      [N]], [{shape: [2, K, 1, M], dtype: qs2}, {shape: [K, N, 1, 3], dtype: qs4}, [N]], [{shape: [2,
          K, 1, M], dtype: qs2}, {shape: [K, N, 1, 3], dtype: qu4}, [N]], [{shape: [2, K, 1, M], dtype: qs2},
      {shape: [K, N, 1, 3], dtype: qs2}, [N]], [{shape: [2, K, 1, M], dtype: qs2}, {shape: [K, N, 1, 3],
        dtype: qu2}, [N]], [{shape: [2, K, 1, M], dtype: qu2}, {shape: [K, N, 1, 3], dtype: f32}, [N]],
    [{shape: [2, K, 1, M], dtype: qu2}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M],
        dtype: qu2}, {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: qu2}, {shape: [
          K, N, 1, 3], dtype: qu8}, [N]], [{shape: [2, K, 1, M], dtype: qu2}, {shape: [K, N, 1, 3], dtype: qs8},
      [N]], [{shape: [2, K, 1, M], dtype: qu2}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [
          2, K, 1, M], dtype: qu2}, {shape: [K, N, 1, 3], dtype: f8e5m2}, [N]], [{shape: [2, K, 1, M],
        dtype: qu2}, {shape: [K, N, 1, 3], dtype: f4e2m1}, [N]], [{shape: [2, K, 1, M], dtype: qu2}, {
        shape: [K, N, 1, 3], dtype: qs16}, [N]], [{shape: [2, K, 1, M], dtype: qu2}, {shape: [K, N, 1,
          3], dtype: qs4}, [N]], [{shape: [2, K, 1, M], dtype: qu2}, {shape: [K, N, 1, 3], dtype: qu4},
      [N]], [{shape: [2, K, 1, M], dtype: qu2}, {shape: [K, N, 1, 3], dtype: qs2}, [N]], [{shape: [2,
          K, 1, M], dtype: qu2}, {shape: [K, N, 1, 3], dtype: qu2}, [N]]]
  layout: [nchw, nhwc]
---
name: convtranspose-packed-rows
about: Rows that end at each place in a byte.
tags: [sweep, packed-rows]
op: ConvTranspose
output: {dtype: f32}
pads: [0, 1, 0, 1]
fill: exact
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs4}, [N]], [{shape: [2, K,
          1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4}, [N]], [{shape: [2, K, 1, M], dtype: f32},
      {shape: [K, N, 1, 3], dtype: qs2}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3],
        dtype: qu2}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: f4e2m1}, [
        N]], [{shape: [2, K, 1, M], dtype: qs4}, {shape: [K, N, 1, 3], dtype: qs4}, [N]]]
  N: [1, 2, 3, 8, 17]
  K: [1, 2, 3, 8, 17]
  M: [1, 3]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-block-scales
about: Each format of block, for one row and many, whole and cut short.
tags: [sweep, block-scales]
op: ConvTranspose
B: 32
output: {dtype: f32}
pads: [0, 1, 0, 1]
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f32}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [
          K, N, 1, 3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16, offset: random}, [N]], [
      {shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: f4e2m1, axis: 0, block_size: B,
        scale_dtype: e8m0}, [N]], [{shape: [2, K, 1, M], dtype: qs8, axis: 1, block_size: B, scale_dtype: f16},
      {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16}, [N]], [{shape: [2,
          K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: qs8, axis: 0, block_size: B, scale_dtype: f16},
      [N]], [{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu2,
        axis: 0, block_size: B, scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: qs8, axis: 0},
      {shape: [K, N, 1, 3], dtype: qs2, axis: 0, block_size: B, scale_dtype: bf16}, [N]], [{shape: [2,
          K, 1, M], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0}, {shape: [K, N, 1, 3], dtype: f8e5m2,
        axis: 0, block_size: B, scale_dtype: e8m0}, [N]]]
  M: [1, 4, 19]
  N: [1, 6, 35]
  K: [31, 64, 97]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-block-sizes
about: Depths on both sides of one and two blocks of each size.
tags: [sweep, block-sizes]
op: ConvTranspose
output: {dtype: f32}
pads: [0, 1, 0, 1]
N: 5
fill: exact
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f32}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [
          K, N, 1, 3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16, offset: random}, [N]]]
  B: [16, 32, 64, 128, 256, 1024]
  M: [1, 5]
  K: [B-1, B, B+1, 2*B, 3*B-2]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-block-axes
about: Blocks across the rows or channels, and of odd sizes.
tags: [sweep, block-axes]
op: ConvTranspose
output: {dtype: f32}
pads: [0, 1, 0, 1]
N: 19
K: 20
fill: exact
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs4, axis: 1, block_size: B},
      [N]], [{shape: [2, K, 1, M], dtype: qu8, axis: 0, block_size: B}, {shape: [K, N, 1, 3], dtype: qs8},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 0, block_size: B,
        scale_dtype: f32}, [N]]]
  B: [1, 3, 16]
  M: [1, 5]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-odd-scales
about: Scales that are 0, negative or denormal in f16.
tags: [sweep, odd-scales]
op: ConvTranspose
B: 32
output: {dtype: f32}
pads: [0, 1, 0, 1]
N: 19
K: 97
fill: random
threads: 2
memory: dense
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16, fill: special}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1,
          3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32, fill: special}, [N]], [{shape: [2,
          K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16,
        offset: random, fill: special}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3],
        dtype: f4e2m1, axis: 0, block_size: B, scale_dtype: e8m0, fill: special}, [N]], [{shape: [2, K,
          1, M], dtype: qs8, axis: 1, block_size: B, scale_dtype: f16}, {shape: [K, N, 1, 3], dtype: qs4,
        axis: 0, block_size: B, scale_dtype: f16, fill: special}, [N]], [{shape: [2, K, 1, M], dtype: f16},
      {shape: [K, N, 1, 3], dtype: qs8, axis: 0, block_size: B, scale_dtype: f16, fill: special}, [N]],
    [{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: bf16,
        fill: special}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu2, axis: 0,
        block_size: B, scale_dtype: f16, fill: special}, [N]], [{shape: [2, K, 1, M], dtype: qs8, axis: 0},
      {shape: [K, N, 1, 3], dtype: qs2, axis: 0, block_size: B, scale_dtype: bf16, fill: special}, [N]],
    [{shape: [2, K, 1, M], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0}, {shape: [K, N, 1,
          3], dtype: f8e5m2, axis: 0, block_size: B, scale_dtype: e8m0, fill: special}, [N]]]
  M: [1, 5]
  layout: [nchw, nhwc]
---
name: convtranspose-extreme-codes
about: The lowest and highest codes on both sides.
tags: [sweep, extreme-codes]
op: ConvTranspose
B: 32
output: {dtype: f32}
pads: [0, 1, 0, 1]
M: 5
N: 19
K: 71
fill: wide
threads: 2
memory: dense
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1, fill: wide},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 1, fill: wide},
      [N]], [{shape: [2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1, fill: wide},
      [N]], [{shape: [2, K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1, fill: wide},
      [N]], [{shape: [2, K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs4, axis: 1, fill: wide},
      [N]], [{shape: [2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f8e4m3, fill: wide}, [
        N]], [{shape: [2, K, 1, M], dtype: f8e4m3, axis: 0}, {shape: [K, N, 1, 3], dtype: f8e4m3, axis: 1,
        fill: wide}, [N]], [{shape: [2, K, 1, M], dtype: u8}, {shape: [K, N, 1, 3], dtype: s8, fill: wide},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16, fill: wide}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3],
        dtype: qu4, axis: 0, block_size: B, scale_dtype: f32, fill: wide}, [N]], [{shape: [2, K, 1, M],
        dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16, offset: random,
        fill: wide}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: f4e2m1, axis: 0,
        block_size: B, scale_dtype: e8m0, fill: wide}, [N]], [{shape: [2, K, 1, M], dtype: qs8, axis: 1,
        block_size: B, scale_dtype: f16}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16,
        fill: wide}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: qs8, axis: 0,
        block_size: B, scale_dtype: f16, fill: wide}, [N]], [{shape: [2, K, 1, M], dtype: bf16}, {shape: [
          K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: bf16, fill: wide}, [N]], [{shape: [
          2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu2, axis: 0, block_size: B, scale_dtype: f16,
        fill: wide}, [N]], [{shape: [2, K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs2,
        axis: 0, block_size: B, scale_dtype: bf16, fill: wide}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3,
        axis: 1, block_size: B, scale_dtype: e8m0}, {shape: [K, N, 1, 3], dtype: f8e5m2, axis: 0, block_size: B,
        scale_dtype: e8m0, fill: wide}, [N]]]
  layout: [nchw, nhwc]
---
name: convtranspose-mixed-specials
about: NaN, infinities and denormals in each operand.
tags: [sweep, mixed-specials]
op: ConvTranspose
B: 32
output: {dtype: f32}
pads: [0, 1, 0, 1]
N: 19
K: 3
fill: special
threads: 2
memory: dense
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: bf16, fill: special}, [N]],
    [{shape: [2, K, 1, M], dtype: f8e4m3}, {shape: [K, N, 1, 3], dtype: f8e4m3, fill: special}, [N]],
    [{shape: [2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f8e5m2, fill: special}, [N]],
    [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 0, block_size: B,
        scale_dtype: f32}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f16, offset: random}, [N]], [{shape: [2, K, 1, M], dtype: bf16},
      {shape: [K, N, 1, 3], dtype: bf16}, [N]]]
  M: [1, 5]
  layout: [nchw, nhwc]
---
name: convtranspose-mixed-placements
about: Mixes in each memory mode and lifecycle, and in a replay.
tags: [sweep, mixed-placements]
op: ConvTranspose
B: 32
output: {dtype: f32}
pads: [0, 1, 0, 1]
N: 35
K: 71
fill: exact
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f32}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [
          K, N, 1, 3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16, offset: random}, [N]], [
      {shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1,
          M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 2, 3, 19, 64]
  M: [1, 9]
  strides: [null, [1, 2]]
  clamp: [null, [-2, 3]]
  layout: [nchw, nhwc]
---
name: convtranspose-mixed-sizes
about: Each extent past the cache blocks.
tags: [sweep, mixed-sizes]
op: ConvTranspose
B: 32
output: {dtype: f32}
pads: [0, 1, 0, 1]
fill: exact
threads: 2
memory: dense
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f32}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [
          K, N, 1, 3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16, offset: random}, [N]], [
      {shape: [2, K, 1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1,
          M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]]]
  M: [2, 131]
  N: [3, 287]
  K: [33, 1311]
  layout: [nchw, nhwc]
exclude:
  - {M: 131, N: 287}
  - {M: 131, K: 1311}
  - {N: 287, K: 1311}
---
name: convtranspose-mixed-pointwise
about: Mixes in another form of the operator.
tags: [sweep, mixed-pointwise]
op: ConvTranspose
B: 32
output: {dtype: f32}
N: 19
K: 71
cover: 2
matrix:
  inputs: [[{shape: [1, K, 2, M], dtype: f32}, {shape: [K, N, 1, 1], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16}], [{shape: [1, K, 2, M], dtype: f32}, {shape: [K, N, 1, 1], dtype: qu4, axis: 0,
        block_size: B, scale_dtype: f32}], [{shape: [1, K, 2, M], dtype: f32}, {shape: [K, N, 1, 1], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f16, offset: random}], [{shape: [1, K, 2, M], dtype: bf16},
      {shape: [K, N, 1, 1], dtype: bf16}], [{shape: [1, K, 2, M], dtype: qs8, axis: 0}, {shape: [K, N,
          1, 1], dtype: qs8, axis: 1}]]
  M: [1, 9]
  strides: [null, [1, 2]]
  clamp: [null, [-2, 3]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-mixed-groups
about: Mixes in another form of the operator.
tags: [sweep, mixed-groups]
op: ConvTranspose
B: 32
output: {dtype: f32}
group: 2
N: 19
K: 71
cover: 2
matrix:
  inputs: [[{shape: [1, 2*K, 2, M], dtype: f32}, {shape: [2*K, N, 2, 1], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16}, [2*N]], [{shape: [1, 2*K, 2, M], dtype: f32}, {shape: [2*K, N, 2, 1], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f32}, [2*N]], [{shape: [1, 2*K, 2, M], dtype: f32}, {shape: [
          2*K, N, 2, 1], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16, offset: random}, [2*N]],
    [{shape: [1, 2*K, 2, M], dtype: bf16}, {shape: [2*K, N, 2, 1], dtype: bf16}, [2*N]], [{shape: [1,
          2*K, 2, M], dtype: qs8, axis: 0}, {shape: [2*K, N, 2, 1], dtype: qs8, axis: 1}, [2*N]]]
  M: [1, 9]
  strides: [null, [1, 2]]
  clamp: [null, [-2, 3]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-mixed-depthwise
about: Mixes in another form of the operator.
tags: [sweep, mixed-depthwise]
op: ConvTranspose
B: 32
output: {dtype: f32}
group: K
pads: [1, 1, 1, 1]
N: 19
K: 71
cover: 2
matrix:
  inputs: [[{shape: [1, K, N, M], dtype: f32}, {shape: [K, 1, 3, 3], dtype: qs4, axis: 0, block_size: B,
        scale_dtype: f16}, [K]], [{shape: [1, K, N, M], dtype: f32}, {shape: [K, 1, 3, 3], dtype: qu4,
        axis: 0, block_size: B, scale_dtype: f32}, [K]], [{shape: [1, K, N, M], dtype: f32}, {shape: [
          K, 1, 3, 3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f16, offset: random}, [K]], [
      {shape: [1, K, N, M], dtype: bf16}, {shape: [K, 1, 3, 3], dtype: bf16}, [K]], [{shape: [1, K, N,
          M], dtype: qs8, axis: 0}, {shape: [K, 1, 3, 3], dtype: qs8, axis: 1}, [K]]]
  M: [1, 9]
  strides: [null, [1, 2]]
  clamp: [null, [-2, 3]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-mixed-tiles
about: Each mix on both sides of the register tiles.
tags: [sweep, mixed-tiles, slow]
op: ConvTranspose
B: 32
pads: [0, 1, 0, 1]
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K,
          1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f32},
      {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3],
        dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]], [{shape: [2, K,
          1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]], [{shape: [2,
          K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs4, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1,
          M], dtype: f8e4m3, axis: 0}, {shape: [K, N, 1, 3], dtype: f8e4m3, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: u8}, {shape: [K, N, 1, 3], dtype: s8}, [N]], [{shape: [2, K, 1, M], dtype: f32},
      {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16}, [N]], [{shape: [2,
          K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 0, block_size: B,
        scale_dtype: f16, offset: random}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1,
          3], dtype: f4e2m1, axis: 0, block_size: B, scale_dtype: e8m0}, [N]], [{shape: [2, K, 1, M],
        dtype: qs8, axis: 1, block_size: B, scale_dtype: f16}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0,
        block_size: B, scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1,
          3], dtype: qs8, axis: 0, block_size: B, scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: bf16},
      {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: bf16}, [N]], [{shape: [2,
          K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu2, axis: 0, block_size: B, scale_dtype: f16},
      [N]], [{shape: [2, K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs2, axis: 0, block_size: B,
        scale_dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0},
      {shape: [K, N, 1, 3], dtype: f8e5m2, axis: 0, block_size: B, scale_dtype: e8m0}, [N]]]
  M: 1..17
  N: [1..17, 31..33]
  K: [1..17, 23..25, 31..33, 63..65]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: convtranspose-mixed-settings
about: Each mix with each setting, attribute and fill.
tags: [sweep, mixed-settings, slow]
op: ConvTranspose
B: 32
pads: [0, 1, 0, 1]
N: 35
K: 71
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K,
          1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f32},
      {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3],
        dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]], [{shape: [2, K,
          1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]], [{shape: [2,
          K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs4, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1,
          M], dtype: f8e4m3, axis: 0}, {shape: [K, N, 1, 3], dtype: f8e4m3, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: u8}, {shape: [K, N, 1, 3], dtype: s8}, [N]], [{shape: [2, K, 1, M], dtype: f32},
      {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16}, [N]], [{shape: [2,
          K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 0, block_size: B,
        scale_dtype: f16, offset: random}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1,
          3], dtype: f4e2m1, axis: 0, block_size: B, scale_dtype: e8m0}, [N]], [{shape: [2, K, 1, M],
        dtype: qs8, axis: 1, block_size: B, scale_dtype: f16}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0,
        block_size: B, scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1,
          3], dtype: qs8, axis: 0, block_size: B, scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: bf16},
      {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: bf16}, [N]], [{shape: [2,
          K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu2, axis: 0, block_size: B, scale_dtype: f16},
      [N]], [{shape: [2, K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs2, axis: 0, block_size: B,
        scale_dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0},
      {shape: [K, N, 1, 3], dtype: f8e5m2, axis: 0, block_size: B, scale_dtype: e8m0}, [N]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  strides: [null, [1, 2]]
  clamp: [null, [-2, 3]]
  schedule: [threads, replay]
  fill: [exact, random, special, negative, offset, wide]
  M: [1, 19]
  output: [{dtype: f32}, {dtype: f16}, {dtype: bf16}]
  layout: [nchw, nhwc]
---
name: convtranspose-mixed-blocks
about: Each mix past the cache blocks, and in long sums.
tags: [sweep, mixed-blocks, slow]
op: ConvTranspose
output: {dtype: f32}
pads: [0, 1, 0, 1]
memory: dense
cover: 2
matrix:
  inputs: [[{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K,
          1, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f32},
      {shape: [K, N, 1, 3], dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3],
        dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: qu8}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]], [{shape: [2, K,
          1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs8, axis: 1}, [N]], [{shape: [2,
          K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs4, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: f8e5m2}, {shape: [K, N, 1, 3], dtype: f8e4m3}, [N]], [{shape: [2, K, 1,
          M], dtype: f8e4m3, axis: 0}, {shape: [K, N, 1, 3], dtype: f8e4m3, axis: 1}, [N]], [{shape: [
          2, K, 1, M], dtype: u8}, {shape: [K, N, 1, 3], dtype: s8}, [N]], [{shape: [2, K, 1, M], dtype: f32},
      {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: f16}, [N]], [{shape: [2,
          K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 0, block_size: B, scale_dtype: f32},
      [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu4, axis: 0, block_size: B,
        scale_dtype: f16, offset: random}, [N]], [{shape: [2, K, 1, M], dtype: f32}, {shape: [K, N, 1,
          3], dtype: f4e2m1, axis: 0, block_size: B, scale_dtype: e8m0}, [N]], [{shape: [2, K, 1, M],
        dtype: qs8, axis: 1, block_size: B, scale_dtype: f16}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0,
        block_size: B, scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: f16}, {shape: [K, N, 1,
          3], dtype: qs8, axis: 0, block_size: B, scale_dtype: f16}, [N]], [{shape: [2, K, 1, M], dtype: bf16},
      {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: B, scale_dtype: bf16}, [N]], [{shape: [2,
          K, 1, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qu2, axis: 0, block_size: B, scale_dtype: f16},
      [N]], [{shape: [2, K, 1, M], dtype: qs8, axis: 0}, {shape: [K, N, 1, 3], dtype: qs2, axis: 0, block_size: B,
        scale_dtype: bf16}, [N]], [{shape: [2, K, 1, M], dtype: f8e4m3, axis: 1, block_size: B, scale_dtype: e8m0},
      {shape: [K, N, 1, 3], dtype: f8e5m2, axis: 0, block_size: B, scale_dtype: e8m0}, [N]]]
  M: [1, 5, 131]
  N: [3, 287]
  K: [33, 1311, 4127, 33000]
  B: [16, 32, 256, 1024]
  lifecycle: [once, repeat]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
exclude:
  - {M: 131, K: [4127, 33000]}
  - {N: 287, K: 33000}
  - {M: 131, N: 287, K: 1311}
---
name: convtranspose-steps-each
about: Each element-wise operator as a step.
tags: [sweep, steps-each, slow]
op: ConvTranspose
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
M: 5
K: 7
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Clip, min: -3, max: 2}], [{op: LeakyRelu, alpha: -1}], [{op: Elu, alpha: 2.5}], [{op: Gelu,
        approximate: tanh}], [{op: Relu}], [{op: Sigmoid}], [{op: Tanh}], [{op: HardSwish}], [{op: Exp}],
    [{op: Abs}, {op: Log}], [{op: Abs}, {op: Sqrt}], [{op: Abs}], [{op: Neg}], [{op: Floor}], [{op: Swish,
        alpha: -0.5}], [{op: HardSigmoid, alpha: -1, beta: 0.25}], [{op: Selu, alpha: 0.5, gamma: 3}],
    [{op: Celu, alpha: 2.5}], [{op: Erf}], [{op: Sin}], [{op: Cos}], [{op: Reciprocal}], [{op: Ceil}],
    [{op: Round}], [{op: Sign}], [{op: Softplus}], [{op: Softsign}], [{op: Mish}], [{op: Add, inputs: [
          [2, N, 2, M]]}], [{op: Sub, inputs: [[2, N, 2, M]]}], [{op: Mul, inputs: [[2, N, 2, M]]}], [
      {op: Div, inputs: [[2, N, 2, M]]}], [{op: Min, inputs: [[2, N, 2, M]]}], [{op: Max, inputs: [[2,
            N, 2, M]]}], [{op: PRelu, inputs: [[2, N, 2, M]]}], [{op: Mod, inputs: [[2, N, 2, M]], fmod: 1}],
    [{op: Pow, inputs: [{shape: [], data: [2]}]}]]
  N: [35]
---
name: convtranspose-steps-each-type
about: The same in each type, with each fill.
tags: [sweep, steps-each-type, slow]
op: ConvTranspose
threads: 2
memory: padded
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
M: 5
K: 7
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Clip, min: -3, max: 2}], [{op: LeakyRelu, alpha: -1}], [{op: Elu, alpha: 2.5}], [{op: Gelu,
        approximate: tanh}], [{op: Relu}], [{op: Sigmoid}], [{op: Tanh}], [{op: HardSwish}], [{op: Exp}],
    [{op: Abs}, {op: Log}], [{op: Abs}, {op: Sqrt}], [{op: Abs}], [{op: Neg}], [{op: Floor}], [{op: Swish,
        alpha: -0.5}], [{op: HardSigmoid, alpha: -1, beta: 0.25}], [{op: Selu, alpha: 0.5, gamma: 3}],
    [{op: Celu, alpha: 2.5}], [{op: Erf}], [{op: Sin}], [{op: Cos}], [{op: Reciprocal}], [{op: Ceil}],
    [{op: Round}], [{op: Sign}], [{op: Softplus}], [{op: Softsign}], [{op: Mish}], [{op: Add, inputs: [
          [2, N, 2, M]]}], [{op: Sub, inputs: [[2, N, 2, M]]}], [{op: Mul, inputs: [[2, N, 2, M]]}], [
      {op: Div, inputs: [[2, N, 2, M]]}], [{op: Min, inputs: [[2, N, 2, M]]}], [{op: Max, inputs: [[2,
            N, 2, M]]}], [{op: PRelu, inputs: [[2, N, 2, M]]}], [{op: Mod, inputs: [[2, N, 2, M]], fmod: 1}],
    [{op: Pow, inputs: [{shape: [], data: [2]}]}]]
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  N: [3, 35]
  layout: [nchw, nhwc]
---
name: convtranspose-steps-chains
about: Up to eight steps, after short and long sums.
tags: [sweep, steps-chains]
op: ConvTranspose
threads: 2
memory: padded
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Relu}], [{op: Add, inputs: [[N, 1, 1]]}, {op: Gelu, approximate: tanh},
      {op: Add, inputs: [[2, N, 2, M]]}], [{op: Swish}, {op: Mul, inputs: [[2, N, 2, M]]}], [{op: LeakyRelu,
        alpha: 0.5}, {op: Sub, inputs: [[M]]}, {op: LeakyRelu, alpha: -2}, {op: Sub, inputs: [[N, 1, 1]]}],
    [{op: Mul, inputs: [[]]}, {op: Softsign}, {op: Add, inputs: [[N, 1, 1]]}, {op: Clip, min: -1, max: 2},
      {op: Neg}, {op: Max, inputs: [[M]]}, {op: Tanh}, {op: Mul, inputs: [[2, N, 2, M]]}]]
  M: [1, 19]
  N: [3, 35]
  K: [7, 643]
  dtype: [f32, f16, bf16]
  fill: [exact, random]
  layout: [nchw, nhwc]
---
name: convtranspose-steps-tails
about: Steps in each remainder of a tile.
tags: [sweep, steps-tails]
op: ConvTranspose
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
K: 7
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[2, N, 2,
            M]]}]]
  N: [1..9, 15..17, 33]
  M: [7]
---
name: convtranspose-steps-whole-tiles
about: Steps after one row, one column, and tiles with no remainder.
tags: [sweep, steps-whole-tiles]
op: ConvTranspose
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
K: 32
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Relu}]]
  M: [1, 8, 48]
  N: [1, 16, 64]
  layout: [nchw, nhwc]
---
name: convtranspose-steps-operands
about: Each way that an operand broadcasts, in a square result too.
tags: [sweep, steps-operands]
op: ConvTranspose
dtype: f32
threads: 2
memory: padded
fill: exact
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
K: 7
pads: [0, 1, 0, 1]
cover: 3
matrix:
  then: [[{op: Sub, inputs: [[]]}], [{op: Sub, inputs: [[N, 1, 1]]}], [{op: Sub, inputs: [[M]]}], [{op: Sub,
        inputs: [[2, N, 2, M]]}]]
  M: [19, 131]
  N: [19, 287]
  layout: [nchw, nhwc]
exclude:
  - {M: 131, N: 287}
---
name: convtranspose-steps-short-sums
about: Steps still apply to a sum of one term, or of none.
tags: [sweep, steps-short-sums]
op: ConvTranspose
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
M: 5
N: 19
pads: [0, 1, 0, 1]
invalid: skip
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Relu}]]
  K: [0, 1]
---
name: convtranspose-steps-rows
about: Softmax and normalizations, which need a whole row of the product.
tags: [sweep, steps-rows]
op: ConvTranspose
threads: 2
memory: padded
fill: random
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
K: 7
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Softmax}], [{op: Mul, inputs: [[]]}, {op: Add, inputs: [[2, N, 2, M]]}, {op: Softmax}],
    [{op: Add, inputs: [[2, N, 2, M]]}, {op: LayerNormalization, inputs: [[M], [M]]}, {op: Relu}], [{
        op: RMSNormalization, inputs: [[M]], epsilon: 0.25}], [{op: LogSoftmax, axis: -2}], [{op: LpNormalization}]]
  M: [2, 19]
  N: [5, 287]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: convtranspose-steps-mixes
about: Steps after narrow operands, with codes as an operand or a result.
tags: [sweep, steps-mixes]
op: ConvTranspose
threads: 2
memory: padded
fill: random
N: 19
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Relu}], [{op: Add, inputs: [{shape: [2, N, 2, M], dtype: qu8}]},
      {op: HardSwish}]]
  inputs: [[{shape: [2, K, 2, M], dtype: f32}, {shape: [K, N, 1, 3], dtype: qs4, axis: 0, block_size: 32,
        scale_dtype: f16}], [{shape: [2, K, 2, M], dtype: qs8}, {shape: [K, N, 1, 3], dtype: qs8}], [
      {shape: [2, K, 2, M], dtype: bf16}, {shape: [K, N, 1, 3], dtype: bf16}]]
  M: [1, 9]
  K: [71]
  output: [{dtype: f32}, {dtype: f16}, {dtype: qs8}]
---
name: convtranspose-steps-placements
about: Steps in each memory mode and lifecycle, and in a replay.
tags: [sweep, steps-placements]
op: ConvTranspose
dtype: f32
fill: random
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
M: 5
N: 35
K: 7
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[2, N, 2,
            M]]}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: LayerNormalization, inputs: [[M], [M]]}, {
        op: Relu}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 3, 19]
  layout: [nchw, nhwc]
---
name: convtranspose-steps-regions
about: Steps on a part of the result.
tags: [sweep, steps-regions]
op: ConvTranspose
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
M: 5
N: 19
K: 7
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[2, N, 2,
            M]]}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: LayerNormalization, inputs: [[M], [M]]}, {
        op: Relu}]]
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [0, 4, 0, 17], shape: [9, 99, 9, 99]}]
---
name: convtranspose-steps-settings
about: Each chain with each setting, type and fill.
tags: [sweep, steps-settings, slow]
op: ConvTranspose
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[2, N, 2,
            M]]}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: LayerNormalization, inputs: [[M], [M]]}, {
        op: Relu}], [{op: Swish}, {op: Mul, inputs: [[2, N, 2, M]]}], [{op: LeakyRelu, alpha: 0.5}, {
        op: Sub, inputs: [[M]]}, {op: LeakyRelu, alpha: -2}, {op: Sub, inputs: [[N, 1, 1]]}], [{op: Mul,
        inputs: [[]]}, {op: Softsign}, {op: Add, inputs: [[N, 1, 1]]}, {op: Clip, min: -1, max: 2}, {
        op: Neg}, {op: Max, inputs: [[M]]}, {op: Tanh}, {op: Mul, inputs: [[2, N, 2, M]]}], [{op: Softmax}],
    [{op: Mul, inputs: [[]]}, {op: Add, inputs: [[2, N, 2, M]]}, {op: Softmax}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  fill: [exact, random, special, negative, offset, wide]
  layout: [nchw, nhwc]
  dtype: [f32, f16, bf16]
  M: [1, 19]
  N: [3, 71]
  K: [7, 643]
---
name: convtranspose-steps-tiles
about: Each chain on both sides of the tiles.
tags: [sweep, steps-tiles, slow]
op: ConvTranspose
threads: 2
memory: padded
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
K: 7
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[2, N, 2,
            M]]}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: LayerNormalization, inputs: [[M], [M]]}, {
        op: Relu}], [{op: Swish}, {op: Mul, inputs: [[2, N, 2, M]]}], [{op: LeakyRelu, alpha: 0.5}, {
        op: Sub, inputs: [[M]]}, {op: LeakyRelu, alpha: -2}, {op: Sub, inputs: [[N, 1, 1]]}], [{op: Mul,
        inputs: [[]]}, {op: Softsign}, {op: Add, inputs: [[N, 1, 1]]}, {op: Clip, min: -1, max: 2}, {
        op: Neg}, {op: Max, inputs: [[M]]}, {op: Tanh}, {op: Mul, inputs: [[2, N, 2, M]]}], [{op: Softmax}],
    [{op: Mul, inputs: [[]]}, {op: Add, inputs: [[2, N, 2, M]]}, {op: Softmax}]]
  M: 1..17
  N: [1..17, 23..25, 31..33, 63..65]
  dtype: [f32, f16, bf16]
  fill: [exact, random]
  layout: [nchw, nhwc]
---
name: convtranspose-steps-sizes
about: Each chain with each extent past the blocks and past 2^16.
tags: [sweep, steps-sizes, slow]
op: ConvTranspose
memory: dense
fill: random
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
K: 7
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Gelu, approximate: tanh}, {op: Add, inputs: [[2, N, 2,
            M]]}], [{op: Add, inputs: [[2, N, 2, M]]}, {op: LayerNormalization, inputs: [[M], [M]]}, {
        op: Relu}], [{op: Swish}, {op: Mul, inputs: [[2, N, 2, M]]}], [{op: LeakyRelu, alpha: 0.5}, {
        op: Sub, inputs: [[M]]}, {op: LeakyRelu, alpha: -2}, {op: Sub, inputs: [[N, 1, 1]]}], [{op: Mul,
        inputs: [[]]}, {op: Softsign}, {op: Add, inputs: [[N, 1, 1]]}, {op: Clip, min: -1, max: 2}, {
        op: Neg}, {op: Max, inputs: [[M]]}, {op: Tanh}, {op: Mul, inputs: [[2, N, 2, M]]}], [{op: Softmax}],
    [{op: Mul, inputs: [[]]}, {op: Add, inputs: [[2, N, 2, M]]}, {op: Softmax}]]
  M: [2, 287, 4127]
  N: [3, 287, 4127, 65567]
  dtype: [f32, f16, bf16]
  threads: [1, 3]
  layout: [nchw, nhwc]
exclude:
  - {M: [287, 4127], N: [4127, 65567]}
  - {M: 4127, N: 287}
---
name: convtranspose-steps-depthwise
about: Steps after another form of convolution, in whole vectors too.
tags: [sweep, steps-depthwise]
op: ConvTranspose
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[1, N, 5, M], [N*1, '1', 3, 3]]
M: 17
group: N
cover: 3
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Relu}]]
  N: [3, 8, 16, 35]
  layout: [nchw, nhwc]
  strides: [null, [2, 2]]
---
name: convtranspose-steps-pointwise
about: Steps after another form of convolution, in whole vectors too.
tags: [sweep, steps-pointwise]
op: ConvTranspose
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[1, '16', 5, M], [1*16, N, 1, 1]]
M: 17
cover: 3
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Relu}]]
  N: [3, 8, 16, 35]
  layout: [nchw, nhwc]
  strides: [null, [2, 2]]
---
name: convtranspose-steps-first-layer
about: Steps after another form of convolution, in whole vectors too.
tags: [sweep, steps-first-layer]
op: ConvTranspose
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[1, '3', 5, M], [1*3, N, 3, 3]]
M: 17
cover: 3
matrix:
  then: [[{op: Add, inputs: [[N, 1, 1]]}, {op: Relu}]]
  N: [3, 8, 16, 35]
  layout: [nchw, nhwc]
  strides: [null, [2, 2]]
---
name: convtranspose-steps-groups
about: Steps after another form of convolution, in whole vectors too.
tags: [sweep, steps-groups]
op: ConvTranspose
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[1, '8', 5, M], [2*4, N, 2, 2]]
M: 17
group: 2
cover: 3
matrix:
  then: [[{op: Add, inputs: [[2*N, 1, 1]]}, {op: Relu}]]
  N: [3, 8, 16, 35]
  layout: [nchw, nhwc]
  strides: [null, [2, 2]]
---
name: convtranspose-steps-channels
about: Normalizations of the channels, and their activations.
tags: [sweep, steps-channels]
op: ConvTranspose
threads: 2
memory: padded
fill: random
inputs: [[2, K, 2, M], [K, N, 1, 3], [N]]
M: 5
K: 7
pads: [0, 1, 0, 1]
cover: 2
matrix:
  then: [[{op: BatchNormalization, inputs: [[N], [N], [N], [N]]}, {op: Relu}], [{op: InstanceNormalization,
        inputs: [[N], [N]]}, {op: LeakyRelu}], [{op: GroupNormalization, inputs: [[N], [N]], num_groups: 2},
      {op: Swish}]]
  N: [2, 38]
  dtype: [f32, f16, bf16]
  layout: [nchw, nhwc]
