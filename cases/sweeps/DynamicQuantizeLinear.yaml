# Written by `gen/plumbline-gen sweep DynamicQuantizeLinear`. To change it, change gen/plumbline_gen/sweeps/.
name: dynamicquantizelinear-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
  - {}
  - {}
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [f32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dynamicquantizelinear-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
  - {}
  - {}
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [f32]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dynamicquantizelinear-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
  - {}
  - {}
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  dtype: [f32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dynamicquantizelinear-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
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
name: dynamicquantizelinear-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
  - {}
  - {}
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  dtype: [f32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: dynamicquantizelinear-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
  - {}
  - {}
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [f32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dynamicquantizelinear-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  layout: [nchw, nhwc]
---
name: dynamicquantizelinear-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: dynamicquantizelinear-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
  layout: [nchw, nhwc]
---
name: dynamicquantizelinear-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: dynamicquantizelinear-output-placement
about: One output that is stored unlike the rest.
tags: [sweep, output-placement, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  outputs: [[{layout: nchw}, {}, {}], [{layout: nhwc}, {}, {}], [{memory: dense}, {}, {}], [{memory: sliced},
      {}, {}], [{}, {layout: nchw}, {}], [{}, {layout: nhwc}, {}], [{}, {memory: dense}, {}], [{}, {memory: sliced},
      {}]]
  C: [3, 10]
  W: [4, 11]
  dtype: [f32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: dynamicquantizelinear-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
  layout: [nchw, nhwc]
---
name: dynamicquantizelinear-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
  layout: [nchw, nhwc]
---
name: dynamicquantizelinear-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: DynamicQuantizeLinear
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: dynamicquantizelinear-ranges
about: Ranges that must be stretched to 0, and tiny and vast ones.
tags: [sweep, ranges]
op: DynamicQuantizeLinear
dtype: f32
threads: 2
memory: padded
inputs: [[3, 71]]
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  fill: [{min: 1, max: 5}, {min: -5, max: -1}, {min: 0, max: 0}, {min: -0.001, max: 900}, {min: -1.0e-30,
      max: 1.0e-30}, {min: -1.0e+30, max: 1.0e+30}]
---
name: dynamicquantizelinear-ties
about: A scale of 1, with halves among the values and in the zero point.
tags: [sweep, ties]
op: DynamicQuantizeLinear
dtype: f32
threads: 2
memory: padded
fill: random
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  inputs: [[{data: [-100, 155, -4.5, -4.0, -3.5, -3.0, -2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5,
          2.0, 2.5, 3.0, 3.5, 4.0, 4.5]}], [{data: [-100.5, 154.5, -4.5, -4.0, -3.5, -3.0, -2.5, -2.0,
          -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 4.5]}], [{data: [-101.5, 153.5,
          -4.5, -4.0, -3.5, -3.0, -2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5,
          4.0, 4.5]}]]
---
name: dynamicquantizelinear-peaks
about: An extreme in any thread's share, or in a tail.
tags: [sweep, peaks]
op: DynamicQuantizeLinear
dtype: f32
memory: padded
fill: peaks
inputs: [[5, K]]
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  K: [19, 4127]
  threads: [1, 3]
---
name: dynamicquantizelinear-ranks
about: Ranks 0 to 6.
tags: [sweep, ranks, slow]
op: DynamicQuantizeLinear
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  inputs: [[[]], [[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [f32]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: dynamicquantizelinear-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: DynamicQuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [2, 287, 4127]
  H: [2, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  dtype: [f32]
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
name: dynamicquantizelinear-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: DynamicQuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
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
name: dynamicquantizelinear-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: DynamicQuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  memory: [dense, padded]
  dtype: [f32]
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
name: dynamicquantizelinear-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: DynamicQuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
outputs:
  - {}
  - {}
  - {}
N: 1
cover: 2
matrix:
  C: [19, 95]
  H: [17, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  memory: [dense, padded]
  dtype: [f32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: dynamicquantizelinear-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: DynamicQuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: dynamicquantizelinear-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: DynamicQuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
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
name: dynamicquantizelinear-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: DynamicQuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  dtype: [f32]
  layout: [nchw, nhwc]
---
name: dynamicquantizelinear-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: DynamicQuantizeLinear
N: 2
C: 32
H: 2
W: 64
layout: nhwc
outputs:
  - {}
  - {}
  - {}
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, C, H, W]], [[C, H, W]], [[H, W]], [[W]]]
  dtype: [f32]
---
name: dynamicquantizelinear-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: DynamicQuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
outputs:
  - {}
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
name: dynamicquantizelinear-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: DynamicQuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
outputs:
  - {}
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
name: dynamicquantizelinear-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: DynamicQuantizeLinear
invalid: skip
inputs: [[N, C, H, W]]
outputs:
  - {}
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
  layout: [nchw, nhwc]
---
name: dynamicquantizelinear-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: DynamicQuantizeLinear
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 1
C: W
H: 2
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: dynamicquantizelinear-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: DynamicQuantizeLinear
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: dynamicquantizelinear-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: DynamicQuantizeLinear
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
outputs:
  - {}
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
name: dynamicquantizelinear-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: DynamicQuantizeLinear
dtype: f32
threads: 2
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: dynamicquantizelinear-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: DynamicQuantizeLinear
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
---
name: dynamicquantizelinear-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: DynamicQuantizeLinear
dtype: f32
memory: padded
fill: random
inputs: [[N, C, H, W]]
N: 2
C: 5
H: 11
W: 41
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: dynamicquantizelinear-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: DynamicQuantizeLinear
threads: 2
memory: padded
inputs: [[N, C, H, W]]
N: 2
C: 3
H: 2
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  dtype: [f32]
  fill: [exact, random, special, negative, offset, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
