# Written by `gen/plumbline-gen sweep GRU`. To change it, change gen/plumbline_gen/sweeps/.
name: gru-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gru-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gru-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gru-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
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
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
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
name: gru-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: gru-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gru-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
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
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  layout: [nchw, nhwc]
---
name: gru-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: gru-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: gru-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: gru-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gru-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gru-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: gru-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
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
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: gru-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: gru-operands
about: Each optional input alone, forward and backward.
tags: [sweep, operands]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
H: 4
N: 3
C: 5
W: 9
D: 1
hidden_size: W
outputs:
  - {}
  - {}
cover: 2
matrix:
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[
        H, N, C], [D, 3*W, C], [D, 3*W, W], null, [N]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], null, null,
      [D, N, W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  clip: [null, 0.5]
---
name: gru-both-ways
about: Two directions, with each set of outputs.
tags: [sweep, both-ways]
op: GRU
threads: 2
memory: padded
fill: random
H: 4
N: 3
C: 5
W: 9
D: 2
hidden_size: W
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W], [N], [D, N, W]]
direction: bidirectional
cover: 2
matrix:
  outputs: [[{}], [{}, {}]]
  linear_before_reset: [null, 1]
  dtype: [f32, f16, bf16]
---
name: gru-lengths
about: Sequences that end early, and so start late on the way back.
tags: [sweep, lengths]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
H: 4
N: 3
C: 5
W: 9
D: 2
hidden_size: W
inputs:
  - [H, N, C]
  - [D, 3*W, C]
  - [D, 3*W, W]
  - [D, 6*W]
  - {data: [4, 1, 2]}
  - [D, N, W]
outputs:
  - {}
  - {}
direction: bidirectional
cover: 2
matrix:
  lifecycle: [once, repeat]
  linear_before_reset: [null, 1]
---
name: gru-batch-first
about: The batch on the first axis.
tags: [sweep, batch-first]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
H: 4
C: 5
W: 9
D: 2
hidden_size: W
outputs:
  - {}
  - {}
batch_first: 1
direction: bidirectional
cover: 2
matrix:
  inputs: [[[N, H, C], [D, 3*W, C], [D, 3*W, W], null, null, [N, D, W]], [[N, H, C], [D, 3*W, C], [D,
        3*W, W], [D, 6*W], [N], [N, D, W]]]
  N: [2, 4]
  linear_before_reset: [null, 1]
---
name: gru-activations
about: Other functions for the gates, with their parameters.
tags: [sweep, activations]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
H: 4
N: 3
C: 5
W: 9
D: 1
hidden_size: W
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W], [N], [D, N, W]]
outputs:
  - {}
  - {}
activations: [HardSigmoid, LeakyRelu]
cover: 2
matrix:
  activation_alpha: [null, [0.3, 0.1]]
  activation_beta: [null, [0.4]]
---
name: gru-long-sequences
about: Steps past a block of inputs that are projected at once.
tags: [sweep, long-sequences]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
H: 287
N: 1
C: 5
W: 3
D: 1
hidden_size: W
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
outputs:
  - {}
  - {}
cover: 2
matrix:
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
---
name: gru-longest-sequences
about: Steps past the larger blocks, and past 2^16.
tags: [sweep, longest-sequences, slow]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
N: 1
C: 1
W: 1
D: 1
hidden_size: W
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
outputs:
  - {}
  - {}
cover: 2
matrix:
  H: [4127, 65567]
  direction: [forward, reverse]
---
name: gru-placements
about: Every input and output in each placement and lifecycle.
tags: [sweep, placements, slow]
op: GRU
H: 4
C: 5
D: 2
hidden_size: W
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W], [N], [D, N, W]]
outputs:
  - {}
  - {}
direction: bidirectional
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  linear_before_reset: [null, 1]
  threads: [1, 2, 3, 19, 64]
  W: [3, 35]
  N: [1, 9]
  dtype: [f32, f16, bf16]
  clip: [null, 0.5]
  fill: [exact, random]
---
name: gru-wide-states
about: Hidden units past the cache blocks.
tags: [sweep, wide-states, slow]
op: GRU
memory: dense
fill: random
H: 2
C: 5
D: 1
hidden_size: W
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W], [N], [D, N, W]]
outputs:
  - {}
  - {}
cover: 2
matrix:
  W: [128, 287, 643]
  N: [1, 19]
  linear_before_reset: [null, 1]
  threads: [1, 3]
  dtype: [f32, f16, bf16]
---
name: gru-refusals
about: Weights for other directions, units or inputs.
tags: [sweep, refusals, slow]
op: GRU
invalid: reject
fill: random
W: 2
inputs: [[2, 1, 5], [D, 3*W, C], [D, 3*W, W]]
matrix:
  D: [1, 2]
  hidden_size: [2, 3]
  C: [5, 4]
---
name: gru-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 3}
  - {N: [287, 4127], C: [287, 4127]}
---
name: gru-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with, slow]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
direction: forward
cover: 3
matrix:
  N: [1, 4127]
  C: [3, 4127]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 3}
  - {N: [4127], C: [4127]}
---
name: gru-blocks-with-direction
about: Each extent past the blocks in each type, by direction alone.
tags: [sweep, blocks-with, slow]
op: GRU
invalid: skip
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
H: 2
W: 3
cover: 3
matrix:
  N: [1, 4127]
  C: [3, 4127]
  direction: [reverse]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 3}
  - {N: [4127], C: [4127]}
---
name: gru-blocks-with-linear-before-reset
about: Each extent past the blocks in each type, by linear_before_reset alone.
tags: [sweep, blocks-with, slow]
op: GRU
invalid: skip
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
H: 2
W: 3
direction: forward
cover: 3
matrix:
  N: [1, 4127]
  C: [3, 4127]
  linear_before_reset: [1]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 3}
  - {N: [4127], C: [4127]}
---
name: gru-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1}
  - {N: [65567], C: [65567]}
---
name: gru-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
cover: 2
matrix:
  N: [1, 65567]
  C: [3, 65567]
  fill: [special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 3}
  - {N: [65567], C: [65567]}
---
name: gru-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
cover: 2
matrix:
  N: [19, 95]
  C: [19, 95]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 19, C: 19}
  - {N: [95], C: [95]}
---
name: gru-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
cover: 2
matrix:
  N: [19, 287, 4127]
  C: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 19, C: 19}
  - {N: [287, 4127], C: [287, 4127]}
---
name: gru-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
cover: 2
matrix:
  N: [1, 65567]
  C: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 19}
  - {N: [65567], C: [65567]}
---
name: gru-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
N: 5
C: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: gru-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: GRU
N: 8
C: 32
layout: nhwc
D: 1
hidden_size: W
H: 2
W: 3
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]], [[N, C], [3*W, C], [3*W, W], [D, 6*W]], [[C], [C], [W], [6*W]]]
  dtype: [f32, f16]
---
name: gru-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
cover: 2
matrix:
  N: [1, 4127]
  C: [3, 4127]
  dtype: [f32]
  fill: [random]
  memory: [dense]
  threads: [2]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 3}
  - {N: [4127], C: [4127]}
---
name: gru-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: GRU
invalid: skip
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
H: 2
W: 3
direction: forward
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  layout: [nchw]
  dtype: [f32]
  fill: [random]
  memory: [dense]
  threads: [2]
exclude:
  - {N: 1, C: 1}
  - {N: [65567], C: [65567]}
---
name: gru-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
N: 19
C: 19
cover: 2
matrix:
  dtype: [f32]
  fill: [random]
  memory: [dense]
  threads: [2]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  layout: [nchw, nhwc]
---
name: gru-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: gru-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gru-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gru-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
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
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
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
name: gru-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gru-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: gru-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: gru-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: gru-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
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
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: gru-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: GRU
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: gru-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: GRU
invalid: skip
D: 1
hidden_size: W
H: 2
W: 3
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide]
  threads: [1, 2, 3]
  inputs: [[[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]], [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D,
        6*W], [N], [D, N, W]]]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 3}
  - {N: [287, 4127], C: [287, 4127]}
---
name: gru-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
N: 1
C: W
H: 2
D: 1
hidden_size: W
direction: forward
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: gru-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
direction: forward
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: gru-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
D: 1
hidden_size: W
direction: forward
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
name: gru-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: GRU
dtype: f32
threads: 2
fill: random
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
N: 2
C: 3
H: 2
W: 19
D: 1
hidden_size: W
direction: forward
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: gru-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
N: 2
C: 3
H: 2
W: 19
D: 1
hidden_size: W
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
  direction: [reverse]
  linear_before_reset: [1]
---
name: gru-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: GRU
dtype: f32
memory: padded
fill: random
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
N: 2
C: 5
H: 11
W: 41
D: 1
hidden_size: W
direction: forward
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: gru-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: GRU
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
N: 2
C: 9
H: 4
W: 19
D: 1
hidden_size: W
direction: forward
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: gru-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: GRU
threads: 2
memory: padded
inputs: [[H, N, C], [D, 3*W, C], [D, 3*W, W], [D, 6*W]]
N: 2
C: 3
H: 2
D: 1
hidden_size: W
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  direction: [forward, reverse]
  linear_before_reset: [null, 1]
  W: [5, 71]
  layout: [nchw, nhwc]
