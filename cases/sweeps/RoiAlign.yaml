# Written by `gen/plumbline-gen sweep RoiAlign`. To change it, change gen/plumbline_gen/sweeps/.
name: roialign-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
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
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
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
name: roialign-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: roialign-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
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
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  layout: [nchw, nhwc]
---
name: roialign-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: roialign-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: roialign-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: roialign-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: roialign-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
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
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: roialign-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: roialign-quick-boxes
about: Boxes inside, across and outside the image, and empty ones.
tags: [sweep, quick-boxes]
op: RoiAlign
dtype: f32
threads: 2
memory: padded
inputs:
  - [2, C, 8, 12]
  - data:
      - [0, 0, 12, 8]
      - [1.25, 2.5, 9.75, 6]
      - [3, 3, 3, 3]
      - [2, 1, 2.25, 7]
      - [-3, -2, 4, 3]
      - [8, 5, 15, 11]
      - [-9, -9, -4, -4]
      - [20, 1, 25, 4]
  - {data: [0, 1, 1, 0, 1, 0, 0, 1]}
cover: 2
matrix:
  mode: [avg, max]
  sampling_ratio: [null, 1, 3]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  output_height: [null, 2, 7]
  output_width: [null, 3, 7]
  spatial_scale: [null, 0.5, 0.3]
  C: [1, 19]
  layout: [nchw, nhwc]
  fill: [random, negative]
---
name: roialign-boxes
about: The same in triples, with each type and placement.
tags: [sweep, boxes, slow]
op: RoiAlign
inputs:
  - [2, C, 8, 12]
  - data:
      - [0, 0, 12, 8]
      - [1.25, 2.5, 9.75, 6]
      - [3, 3, 3, 3]
      - [2, 1, 2.25, 7]
      - [-3, -2, 4, 3]
      - [8, 5, 15, 11]
      - [-9, -9, -4, -4]
      - [20, 1, 25, 4]
  - {data: [0, 1, 1, 0, 1, 0, 0, 1]}
cover: 3
matrix:
  mode: [avg, max]
  sampling_ratio: [null, 1, 3]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  output_height: [null, 2, 7]
  output_width: [null, 3, 7]
  spatial_scale: [null, 0.5, 0.3]
  C: [1, 19]
  layout: [nchw, nhwc]
  fill: [exact, random, negative]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32, f16]
  threads: [1, 3, 19]
---
name: roialign-many-boxes
about: No box, and boxes past the blocks.
tags: [sweep, many-boxes, slow]
op: RoiAlign
inputs: [[3, 2, 9, 11], [R, 4], [R]]
output_height: 2
output_width: 3
cover: 2
matrix:
  R: [0, 1, 287, 4127]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-refusals
about: Boxes of five numbers, or not one image for each.
tags: [sweep, refusals, slow]
op: RoiAlign
invalid: reject
fill: random
inputs: [[1, 1, 4, 4], [2, K], [R]]
matrix:
  K: [4, 5]
  R: [2, 3]
---
name: roialign-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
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
name: roialign-blocks-with-mode
about: Each extent past the blocks in each type, by mode alone.
tags: [sweep, blocks-with, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  mode: [avg, max]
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
name: roialign-blocks-with-sampling-ratio
about: Each extent past the blocks in each type, by sampling_ratio alone.
tags: [sweep, blocks-with, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
mode: avg
coordinate_transformation_mode: half_pixel
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  sampling_ratio: [null]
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
name: roialign-blocks-with-coordinate-transformation-mode
about: Each extent past the blocks in each type, by coordinate_transformation_mode alone.
tags: [sweep, blocks-with, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  coordinate_transformation_mode: [output_half_pixel]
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
name: roialign-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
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
name: roialign-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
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
name: roialign-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: roialign-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 1
cover: 2
matrix:
  C: [19, 287, 4127]
  H: [17, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: roialign-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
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
name: roialign-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 5
C: 5
H: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: roialign-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: RoiAlign
N: 2
C: 32
H: 2
W: 64
layout: nhwc
output_height: 2
output_width: 3
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C, H, W], [N+1, 4], [N+1]], [[C, H, W], [N+1, 4], [N+1]], [[H, W], [N+1, 4], [N+1]], [
      [W], [4], [N+1]]]
  dtype: [f32, f16]
---
name: roialign-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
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
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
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
name: roialign-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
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
name: roialign-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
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
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  layout: [nchw, nhwc]
---
name: roialign-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: roialign-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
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
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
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
name: roialign-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: roialign-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: roialign-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: roialign-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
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
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: roialign-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: RoiAlign
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: roialign-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: RoiAlign
invalid: skip
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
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
name: roialign-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: RoiAlign
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
N: 1
C: W
H: 2
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: roialign-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: RoiAlign
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: roialign-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: RoiAlign
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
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
name: roialign-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: RoiAlign
dtype: f32
threads: 2
fill: random
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
N: 2
C: 3
H: 2
W: 19
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: roialign-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: RoiAlign
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
N: 2
C: 3
H: 2
W: 19
output_height: 2
output_width: 3
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
  mode: [max]
  sampling_ratio: [null]
  coordinate_transformation_mode: [output_half_pixel]
---
name: roialign-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: RoiAlign
dtype: f32
memory: padded
fill: random
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
N: 2
C: 5
H: 11
W: 41
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: roialign-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: RoiAlign
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
N: 2
C: 9
H: 4
W: 19
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: roialign-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: RoiAlign
threads: 2
memory: padded
inputs: [[N, C, H, W], [N+1, 4], [N+1]]
N: 2
C: 3
H: 2
output_height: 2
output_width: 3
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  mode: [avg, max]
  sampling_ratio: [2, null]
  coordinate_transformation_mode: [half_pixel, output_half_pixel]
  W: [5, 71]
  layout: [nchw, nhwc]
