# Written by `gen/plumbline-gen sweep Or`. To change it, change gen/plumbline_gen/sweeps/.
name: or-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  dtype: [bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: or-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  dtype: [bool]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: or-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  dtype: [bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: or-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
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
  dtype: [bool]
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
name: or-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  dtype: [bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: or-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  dtype: [bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: or-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
N: 2
C: 7
H: 37
W: 35
dtype: bool
memory: dense
fill: exact
cover: 2
matrix:
  threads: [19, 65, 1024]
  layout: [nchw, nhwc]
---
name: or-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  dtype: [bool]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: or-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  dtype: [bool]
  layout: [nchw, nhwc]
---
name: or-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  dtype: [bool]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: or-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  dtype: [bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: or-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  dtype: [bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: or-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  dtype: [bool]
  layout: [nchw, nhwc]
---
name: or-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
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
  dtype: [bool]
  layout: [nchw, nhwc]
---
name: or-in-place
about: Whole vectors and a tail in each type and layout, over the input.
tags: [sweep, in-place, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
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
  dtype: [bool]
  layout: [nchw, nhwc]
---
name: or-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  dtype: [bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: or-ranks
about: Ranks 0 to 6.
tags: [sweep, ranks, slow]
op: Or
cover: 2
matrix:
  inputs: [[[], []], [[19], [19]], [[5, 19], [5, 19]], [[3, 5, 9], [3, 5, 9]], [[2, 3, 1, 4, 9], [2, 3,
        1, 4, 9]], [[2, 3, 2, 1, 3, 5], [2, 3, 2, 1, 3, 5]]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: or-broadcast
about: An extent of 1 on either side of each axis.
tags: [sweep, broadcast, slow]
op: Or
inputs: [[N0, C0, H0, W0], [N1, C1, H1, W1]]
threads: 2
cover: 3
matrix:
  N0: [1, 2]
  N1: [1, 2]
  C0: [1, 9]
  C1: [1, 9]
  H0: [1, 3]
  H1: [1, 3]
  W0: [1, 11]
  W1: [1, 11]
  dtype: [bool]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: or-outer
about: Operands with equal counts of elements, along different axes.
tags: [sweep, outer, slow]
op: Or
cover: 2
matrix:
  inputs: [[[1, W, 1], [1, 1, W]], [[1, W], [W, 1]]]
  W: [2, 9]
  dtype: [bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: or-lower-ranks
about: An operand with fewer axes.
tags: [sweep, lower-ranks, slow]
op: Or
cover: 2
matrix:
  inputs: [[[2, 5, 3, W], []], [[2, 5, 3, W], [W]], [[2, 5, 3, W], [3, 1]], [[2, 5, 3, W], [5, 1, W]],
    [[2, 5, 3, W], [1, 1, 1, 1]], [[], [2, 5, 3, W]], [[W], [2, 5, 3, W]], [[3, 1], [2, 5, 3, W]], [[
        5, 1, W], [2, 5, 3, W]], [[1, 1, 1, 1], [2, 5, 3, W]], [[2, 1, 3, 1, 2, W], [2, 1, 2, 1, 1]]]
  W: [1, 7, 19]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  dtype: [bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  fill: [exact, random]
---
name: or-mixed
about: Operands that are stored unlike each other.
tags: [sweep, mixed, slow]
op: Or
cover: 2
matrix:
  inputs: [[[2, 9, 3, 11], {shape: [2, 9, 3, 11], layout: nchw}], [[2, 9, 3, 11], {shape: [2, 9, 3, 11],
        layout: nhwc}], [[2, 9, 3, 11], {shape: [2, 9, 3, 11], memory: dense}], [[2, 9, 3, 11], {shape: [
          2, 9, 3, 11], memory: far}]]
  dtype: [bool]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: or-refusals
about: Extents that do not broadcast.
tags: [sweep, refusals, slow]
op: Or
invalid: reject
fill: random
inputs: [[2, 4], [2, K]]
matrix:
  K: [4, 3, 0]
---
name: or-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Or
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
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]]]
  dtype: [bool]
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
name: or-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with, slow]
op: Or
invalid: skip
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [bool]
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
name: or-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: Or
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
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]]]
  dtype: [bool]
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
name: or-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Or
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
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]]]
  dtype: [bool]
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
name: or-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: Or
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
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]]]
  dtype: [bool]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [95], H: [95]}
  - {C: [95], W: [95]}
  - {H: [95], W: [95]}
---
name: or-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Or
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
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]]]
  dtype: [bool]
  layout: [nchw, nhwc]
exclude:
  - {C: 19, H: 17, W: 19}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
---
name: or-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Or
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
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]]]
  dtype: [bool]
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
name: or-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: Or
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
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]]]
  dtype: [bool]
  layout: [nchw, nhwc]
---
name: or-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: Or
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
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]], [[C, H, W],
      [C, H, W]], [[H, W], [H, W]], [[W], [W]]]
  dtype: [bool]
---
name: or-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: Or
invalid: skip
cover: 2
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  W: [3, 4127]
  dtype: [bool]
  fill: [random]
  memory: [dense]
  threads: [2]
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]]]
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
name: or-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: Or
invalid: skip
inputs: [[N, C, H, W], [N, C, H, W]]
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  W: [1, 65567]
  layout: [nchw]
  dtype: [bool]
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
name: or-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: Or
invalid: skip
N: 1
C: 19
H: 17
W: 19
cover: 2
matrix:
  dtype: [bool]
  fill: [random]
  memory: [dense]
  threads: [2]
  inputs: [[[N, C, H, W], [N, C, H, W]], [[N, C, H, W], []], [[N, C, H, W], [W]], [[N, C, H, W], [C, 1,
        1]], [[N, C, H, W], [N, C, H, 1]], [[], [N, C, H, W]], [[N, 1, H, 1], [1, C, 1, W]]]
  layout: [nchw, nhwc]
---
name: or-integers
about: Types with no scale, at their extremes too.
tags: [sweep, integers, slow]
op: Or
inputs: [[N, C, H, W], [N, C, H, W]]
N: 2
H: 2
cover: 2
matrix:
  dtype: [bool]
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, wide]
  lifecycle: [once, rerun, inplace]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: or-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: Or
dtype: bool
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W]]
N: 1
C: W
H: 2
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: or-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: Or
dtype: bool
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W]]
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: or-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: Or
dtype: bool
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W]]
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
name: or-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: Or
dtype: bool
threads: 2
fill: random
inputs: [[N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: or-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: Or
dtype: bool
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
W: 19
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune, inplace]
---
name: or-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: Or
dtype: bool
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W]]
N: 2
C: 5
H: 11
W: 41
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: or-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: Or
dtype: bool
threads: 2
memory: padded
fill: random
inputs: [[N, C, H, W], [N, C, H, W]]
N: 2
C: 9
H: 4
W: 19
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: or-quick-types
about: The other types, at their extremes too.
tags: [sweep, quick-types]
op: Or
threads: 2
memory: padded
inputs: [[N, C, H, W], [N, C, H, W]]
N: 2
C: 3
H: 2
cover: 2
matrix:
  dtype: [bool]
  fill: [random, wide]
  W: [5, 71]
  layout: [nchw, nhwc]
