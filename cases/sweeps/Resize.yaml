# Written by `gen/plumbline-gen sweep Resize`. To change it, change gen/plumbline_gen/sweeps/.
name: resize-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-units
about: Extents of 1 in every position.
tags: [sweep, units]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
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
  mode: [nearest, linear]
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
name: resize-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: resize-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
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
  mode: [nearest, linear]
  layout: [nchw, nhwc]
---
name: resize-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: resize-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: resize-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: resize-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: resize-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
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
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: resize-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  mode: [nearest, linear]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: resize-scales
about: Each mode, with factors whose coordinates fall on ties or between.
tags: [sweep, scales]
op: Resize
inputs: [[1, 3, 4, W]]
axes: [2, 3]
invalid: skip
threads: 2
memory: padded
cover: 3
matrix:
  mode: [nearest, linear]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  dtype: [f32, f16, s32, qu8, qs8]
  nearest_mode: [round_prefer_floor, round_prefer_ceil, floor, ceil]
  W: [4, 9]
  scales: [[0.5, 0.25], [1, 0.6], [2, 2], [0.5, 2.5], [1, 4]]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: resize-sizes
about: Stated extents, down to 1, and the policies that keep the aspect.
tags: [sweep, sizes]
op: Resize
inputs: [[2, 9, H, W]]
axes: [2, 3]
sizes: [OH, OW]
invalid: skip
cover: 2
matrix:
  mode: [nearest, linear]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  dtype: [f32, f16, s32, qu8, qs8]
  OH: [1, 3, 8]
  OW: [1, 5, 19]
  H: [1, 4]
  W: [1, 7]
  keep_aspect_ratio_policy: [stretch, not_larger, not_smaller]
  exclude_outside: [null, 1]
  cubic_coeff_a: [null, -0.5]
  extrapolation_value: [null, 9]
  antialias: [null, 0]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-three-sizes
about: The aspect kept over three axes, of which any may rule.
tags: [sweep, three-sizes]
op: Resize
inputs: [[1, 2, 4, 4, 4]]
axes: [2, 3, 4]
dtype: f32
fill: random
cover: 2
matrix:
  sizes: [[3, 8, 12], [3, 12, 8], [8, 3, 12], [8, 12, 3], [12, 3, 8], [12, 8, 3]]
  keep_aspect_ratio_policy: [not_larger, not_smaller]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: resize-ranks
about: Any two axes of ranks 2 to 6, channels included.
tags: [sweep, ranks]
op: Resize
scales: [1.5, 2]
invalid: skip
cover: 2
matrix:
  inputs: [[[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  axes: [[0, 1], [-1, 1], [-2, -1]]
  mode: [nearest, linear]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  dtype: [f32, f16, s32, qu8, qs8]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: resize-refusals
about: A factor of 0, or both factors and extents.
tags: [sweep, refusals]
op: Resize
invalid: reject
fill: random
inputs: [[2, 4]]
matrix:
  scales: [[1, 2], [1, 0], [2], null]
  sizes: [null, [2, 8]]
---
name: resize-large-factors
about: Factors past those of real networks, up and down.
tags: [sweep, large-factors]
op: Resize
inputs: [[1, 2, 9, W]]
axes: [2, 3]
invalid: skip
cover: 2
matrix:
  mode: [nearest, linear]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  dtype: [f32, f16, s32, qu8, qs8]
  scales: [[8, 16], [16, 5.5], [0.125, 0.0625]]
  W: [17, 35]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Resize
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
  mode: [nearest, linear]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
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
name: resize-blocks-with-mode
about: Each extent past the blocks in each type, by mode alone.
tags: [sweep, blocks-with]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
scales: [1, 1, 1, 1.5]
coordinate_transformation_mode: half_pixel
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  mode: [nearest, linear]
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
name: resize-blocks-with-scales
about: Each extent past the blocks in each type, by scales alone.
tags: [sweep, blocks-with]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: nearest
coordinate_transformation_mode: half_pixel
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  scales: [[1, 1, 2, 0.5]]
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
name: resize-blocks-with-coordinate-transformation-mode
about: Each extent past the blocks in each type, by coordinate_transformation_mode alone.
tags: [sweep, blocks-with]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: nearest
scales: [1, 1, 1, 1.5]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  coordinate_transformation_mode: [half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric]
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
name: resize-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes]
op: Resize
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
  mode: [nearest, linear]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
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
name: resize-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Resize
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
  mode: [nearest, linear]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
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
name: resize-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles]
op: Resize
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
  mode: [nearest, linear]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: resize-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Resize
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
  mode: [nearest, linear]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: resize-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Resize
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
  mode: [nearest, linear]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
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
name: resize-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents]
op: Resize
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
  mode: [nearest, linear]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: resize-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles]
op: Resize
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
  mode: [nearest, linear]
  scales: [[1, 1, 2, 2]]
  dtype: [f32, f16, qu8, qs8]
---
name: resize-rescaled
about: An output with another scale, zero point or signedness than the input.
tags: [sweep, rescaled]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 1
H: 3
cover: 2
matrix:
  output: [{dtype: qu8, scale: 0.0625, zero_point: 100}, {dtype: qs8, scale: 0.043, zero_point: -7}]
  dtype: [qu8, qs8]
  C: [2, 9]
  W: [3, 19]
  mode: [nearest, linear]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-alike-scales
about: An output with the input's scale, its zero point, or both.
tags: [sweep, alike-scales]
op: Resize
inputs:
  - {shape: [N, C, H, W], scale: 0.0625, zero_point: 70}
scales: [1, 1, 2, 1.5]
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
  mode: [nearest, linear]
---
name: resize-long-regions
about: A region that crosses from one run of the input into the next.
tags: [sweep, long-regions]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 2
C: 9
H: 4
W: 13
dtype: f32
threads: 2
memory: dense
fill: random
region: {start: [0, 2, 1, 2], shape: [2, 9, 5, 14]}
cover: 2
matrix:
  layout: [nchw, nhwc]
  mode: [nearest, linear]
---
name: resize-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  mode: [nearest, linear]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: resize-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  mode: [nearest, linear]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  mode: [nearest, linear]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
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
  mode: [nearest, linear]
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
name: resize-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  mode: [nearest, linear]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  mode: [nearest, linear]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: resize-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  mode: [nearest, linear]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: resize-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  mode: [nearest, linear]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: resize-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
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
  mode: [nearest, linear]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: resize-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: Resize
inputs: [[N, C, H, W]]
scales: [1, 1, 2, 1.5]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  mode: [nearest, linear]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: resize-scales-more-types
about: Each mode, with factors whose coordinates fall on ties or between.
tags: [sweep, scales, more-types, slow]
op: Resize
inputs: [[1, 3, 4, W]]
axes: [2, 3]
invalid: skip
threads: 2
memory: padded
cover: 2
matrix:
  mode: [nearest, linear]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  dtype: [bf16]
  nearest_mode: [round_prefer_floor, round_prefer_ceil, floor, ceil]
  W: [4, 9]
  scales: [[0.5, 0.25], [1, 0.6], [2, 2], [0.5, 2.5], [1, 4]]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: resize-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: Resize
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
  mode: [nearest, linear]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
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
name: resize-filters
about: Cubic and antialiased filters, up and down, at the edges too.
tags: [sweep, filters]
op: Resize
threads: 2
memory: padded
fill: random
inputs: [[2, C, H, W]]
axes: [2, 3]
cover: 2
matrix:
  mode: [cubic, linear]
  antialias: [null, 1]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  exclude_outside: [null, 1]
  cubic_coeff_a: [null, -0.5]
  scales: [[0.5, 0.25], [1, 0.6], [2, 2], [0.4, 2.5]]
  C: [1, 19]
  H: [3, 8]
  W: [5, 35]
  dtype: [f32, f16, bf16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {mode: linear, antialias: null}
---
name: resize-filter-sizes
about: The same to stated extents, from and down to 1.
tags: [sweep, filter-sizes]
op: Resize
dtype: f32
threads: 2
memory: padded
fill: random
C: 2
sizes: [OH, OW]
invalid: skip
inputs: [[2, C, H, W]]
axes: [2, 3]
cover: 2
matrix:
  mode: [cubic, linear]
  antialias: [null, 1]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  exclude_outside: [null, 1]
  cubic_coeff_a: [null, -0.5]
  OH: [1, 5]
  OW: [1, 3, 19]
  H: [1, 4]
  W: [2, 67]
  keep_aspect_ratio_policy: [stretch, not_larger, not_smaller]
exclude:
  - {mode: linear, antialias: null}
---
name: resize-filter-placements
about: The same in each memory mode and lifecycle.
tags: [sweep, filter-placements]
op: Resize
dtype: f32
fill: random
C: 3
H: 8
W: 19
scales: [0.6, 1.5]
inputs: [[2, C, H, W]]
axes: [2, 3]
cover: 2
matrix:
  mode: [cubic, linear]
  antialias: [null, 1]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  threads: [1, 3, 19]
  layout: [nchw, nhwc]
exclude:
  - {mode: linear, antialias: null}
---
name: resize-crops
about: 'A region of interest: inside, across the edges, and turned round.'
tags: [sweep, crops]
op: Resize
threads: 2
memory: padded
fill: random
inputs: [[2, C, H, W]]
axes: [2, 3]
sizes: [OH, 19]
coordinate_transformation_mode: tf_crop_and_resize
cover: 2
matrix:
  roi: [[0.25, 0.125, 0.75, 0.6], [-0.3, 0.5, 0.8, 1.5], [1, 0.9, 0, 0.2]]
  mode: [nearest, linear, cubic]
  extrapolation_value: [null, 9]
  OH: [1, 5]
  C: [1, 19]
  H: [3, 8]
  W: [5, 35]
  dtype: [f32, f16, bf16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: resize-filter-tails
about: The same with every remainder, fill and type.
tags: [sweep, filter-tails, slow]
op: Resize
invalid: skip
inputs: [[2, C, H, W]]
axes: [2, 3]
cover: 2
matrix:
  mode: [cubic, linear]
  antialias: [null, 1]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  exclude_outside: [null, 1]
  cubic_coeff_a: [null, -0.5]
  scales: [[0.5, 0.25], [1, 0.6], [2, 2], [0.4, 2.5], [0.125, 0.0625], [8, 5.5]]
  W: [1..17, 23..25, 31..33, 63..65]
  C: [1..9, 17, 33]
  H: [8, 17]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  fill: [exact, random, special, negative, offset, wide]
  dtype: [f32, f16, bf16, qu8, qs8]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
exclude:
  - {mode: linear, antialias: null}
---
name: resize-filter-axes
about: The same on channels, and on one or three axes.
tags: [sweep, filter-axes, slow]
op: Resize
cover: 2
matrix:
  mode: [cubic, linear]
  antialias: [null, 1]
  coordinate_transformation_mode: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners,
    asymmetric]
  exclude_outside: [null, 1]
  cubic_coeff_a: [null, -0.5]
  inputs: [[[2, 9, 5, 6, 11]]]
  dtype: [f32, f16, bf16]
  scales: [[1, 0.5, 1, 1, 1], [1, 1, 1, 1, 0.4], [1, 1, 0.6, 1.5, 0.5]]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {mode: linear, antialias: null}
---
name: resize-cubic-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, cubic-past-blocks, slow]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  antialias: [null, 1]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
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
name: resize-cubic-blocks-with-antialias
about: Each extent past the blocks in each type, by antialias alone.
tags: [sweep, blocks-with, slow]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
scales: [1, 1, 1, 1.5]
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  antialias: [null, 1]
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
name: resize-cubic-blocks-with-scales
about: Each extent past the blocks in each type, by scales alone.
tags: [sweep, blocks-with, slow]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  scales: [[1, 1, 2, 0.5]]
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
name: resize-cubic-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, cubic-long-axes, slow]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  antialias: [null, 1]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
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
name: resize-cubic-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, cubic-long-values, slow]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  antialias: [null, 1]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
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
name: resize-cubic-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, cubic-all-tiles, slow]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  antialias: [null, 1]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: resize-cubic-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, cubic-blocks-and-tiles, slow]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  antialias: [null, 1]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: resize-cubic-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, cubic-long-and-wide, slow]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  antialias: [null, 1]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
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
name: resize-cubic-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, cubic-equal-extents, slow]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  antialias: [null, 1]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  dtype: [f32, f16, qu8, qs8]
  layout: [nchw, nhwc]
---
name: resize-cubic-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, cubic-whole-tiles, slow]
op: Resize
N: 2
C: 32
H: 2
W: 64
layout: nhwc
scales: [1, 1, 2, 1.5]
mode: cubic
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C, H, W]], [[C, H, W]], [[H, W]], [[W]]]
  dtype: [f32, f16, qu8, qs8]
---
name: resize-cubic-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, cubic-quick-blocks]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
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
  antialias: [null, 1]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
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
name: resize-cubic-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, cubic-quick-long-axes]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
scales: [1, 1, 1, 1.5]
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
name: resize-cubic-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, cubic-quick-tiles]
op: Resize
invalid: skip
inputs: [[N, C, H, W]]
mode: cubic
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
  antialias: [null, 1]
  scales: [[1, 1, 1, 1.5], [1, 1, 2, 0.5]]
  layout: [nchw, nhwc]
