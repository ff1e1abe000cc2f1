# Written by `gen/plumbline-gen sweep LSTM`. To change it, change gen/plumbline_gen/sweeps/.
name: lstm-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lstm-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lstm-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lstm-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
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
name: lstm-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
D: 1
hidden_size: W
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  direction: [forward, reverse]
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: lstm-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lstm-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  layout: [nchw, nhwc]
---
name: lstm-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: lstm-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: lstm-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: lstm-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lstm-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lstm-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: lstm-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: lstm-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: lstm-operands
about: Each optional input alone, forward and backward.
tags: [sweep, operands]
op: LSTM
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
  - {}
cover: 2
matrix:
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[
        H, N, C], [D, 4*W, C], [D, 4*W, W], null, [N]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], null, null,
      [D, N, W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], null, null, null, [D, N, W]], [[H, N, C], [D,
        4*W, C], [D, 4*W, W], null, null, null, null, [D, 3*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W],
      [D, 8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  clip: [null, 0.5]
---
name: lstm-both-ways
about: Two directions, with each set of outputs.
tags: [sweep, both-ways]
op: LSTM
threads: 2
memory: padded
fill: random
H: 4
N: 3
C: 5
W: 9
D: 2
hidden_size: W
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]
direction: bidirectional
cover: 2
matrix:
  outputs: [[{}], [{}, {}], [{}, null, {}], [{}, {}, {}]]
  input_forget: [null, 1]
  dtype: [f32, f16, bf16]
---
name: lstm-lengths
about: Sequences that end early, and so start late on the way back.
tags: [sweep, lengths]
op: LSTM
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
  - [D, 4*W, C]
  - [D, 4*W, W]
  - [D, 8*W]
  - {data: [4, 1, 2]}
  - [D, N, W]
  - [D, N, W]
  - [D, 3*W]
outputs:
  - {}
  - {}
  - {}
direction: bidirectional
cover: 2
matrix:
  lifecycle: [once, repeat]
  input_forget: [null, 1]
---
name: lstm-batch-first
about: The batch on the first axis.
tags: [sweep, batch-first]
op: LSTM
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
  - {}
batch_first: 1
direction: bidirectional
cover: 2
matrix:
  inputs: [[[N, H, C], [D, 4*W, C], [D, 4*W, W], null, null, null, null, [D, 3*W]], [[N, H, C], [D, 4*W,
        C], [D, 4*W, W], [D, 8*W], [N], [N, D, W], [N, D, W], [D, 3*W]]]
  N: [2, 4]
  input_forget: [null, 1]
---
name: lstm-activations
about: Other functions for the gates, with their parameters.
tags: [sweep, activations]
op: LSTM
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
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]
outputs:
  - {}
  - {}
  - {}
activations: [HardSigmoid, LeakyRelu, Softsign]
cover: 2
matrix:
  activation_alpha: [null, [0.3, 0.1]]
  activation_beta: [null, [0.4]]
---
name: lstm-long-sequences
about: Steps past a block of inputs that are projected at once.
tags: [sweep, long-sequences]
op: LSTM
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
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  direction: [forward, reverse]
  input_forget: [null, 1]
---
name: lstm-longest-sequences
about: Steps past the larger blocks, and past 2^16.
tags: [sweep, longest-sequences, slow]
op: LSTM
dtype: f32
threads: 2
memory: padded
fill: random
N: 1
C: 1
W: 1
D: 1
hidden_size: W
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  H: [4127, 65567]
  direction: [forward, reverse]
---
name: lstm-placements
about: Every input and output in each placement and lifecycle.
tags: [sweep, placements, slow]
op: LSTM
H: 4
C: 5
D: 2
hidden_size: W
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]
outputs:
  - {}
  - {}
  - {}
direction: bidirectional
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  input_forget: [null, 1]
  threads: [1, 2, 3, 19, 64]
  W: [3, 35]
  N: [1, 9]
  dtype: [f32, f16, bf16]
  clip: [null, 0.5]
  fill: [exact, random]
---
name: lstm-wide-states
about: Hidden units past the cache blocks.
tags: [sweep, wide-states, slow]
op: LSTM
memory: dense
fill: random
H: 2
C: 5
D: 1
hidden_size: W
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]
outputs:
  - {}
  - {}
  - {}
cover: 2
matrix:
  W: [128, 287, 643]
  N: [1, 19]
  input_forget: [null, 1]
  threads: [1, 3]
  dtype: [f32, f16, bf16]
---
name: lstm-refusals
about: Weights for other directions, units or inputs.
tags: [sweep, refusals, slow]
op: LSTM
invalid: reject
fill: random
W: 2
inputs: [[2, 1, 5], [D, 4*W, C], [D, 4*W, W]]
matrix:
  D: [1, 2]
  hidden_size: [2, 3]
  C: [5, 4]
---
name: lstm-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 3}
  - {N: [287, 4127], C: [287, 4127]}
---
name: lstm-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with, slow]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 3}
  - {N: [4127], C: [4127]}
---
name: lstm-blocks-with-direction
about: Each extent past the blocks in each type, by direction alone.
tags: [sweep, blocks-with, slow]
op: LSTM
invalid: skip
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
name: lstm-blocks-with-input-forget
about: Each extent past the blocks in each type, by input_forget alone.
tags: [sweep, blocks-with, slow]
op: LSTM
invalid: skip
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
D: 1
hidden_size: W
H: 2
W: 3
direction: forward
cover: 3
matrix:
  N: [1, 4127]
  C: [3, 4127]
  input_forget: [1]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 3}
  - {N: [4127], C: [4127]}
---
name: lstm-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1}
  - {N: [65567], C: [65567]}
---
name: lstm-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 3}
  - {N: [65567], C: [65567]}
---
name: lstm-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 19, C: 19}
  - {N: [95], C: [95]}
---
name: lstm-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 19, C: 19}
  - {N: [287, 4127], C: [287, 4127]}
---
name: lstm-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 19}
  - {N: [65567], C: [65567]}
---
name: lstm-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: lstm-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]], [[N, C], [4*W, C], [4*W, W], [D, 8*W]], [[C], [C],
      [W], [8*W]]]
  dtype: [f32, f16]
---
name: lstm-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 3}
  - {N: [4127], C: [4127]}
---
name: lstm-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: LSTM
invalid: skip
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
name: lstm-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  layout: [nchw, nhwc]
---
name: lstm-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: lstm-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lstm-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lstm-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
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
name: lstm-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lstm-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: lstm-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: lstm-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: lstm-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: lstm-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: LSTM
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: lstm-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: LSTM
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
  inputs: [[[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]], [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D,
        8*W], [N], [D, N, W], [D, N, W], [D, 3*W]]]
  direction: [forward, reverse]
  input_forget: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 3}
  - {N: [287, 4127], C: [287, 4127]}
---
name: lstm-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: LSTM
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
name: lstm-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: LSTM
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
name: lstm-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: LSTM
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
name: lstm-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: LSTM
dtype: f32
threads: 2
fill: random
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
name: lstm-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: LSTM
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [1]
---
name: lstm-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: LSTM
dtype: f32
memory: padded
fill: random
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
name: lstm-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: LSTM
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
name: lstm-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: LSTM
threads: 2
memory: padded
inputs: [[H, N, C], [D, 4*W, C], [D, 4*W, W], [D, 8*W]]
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
  input_forget: [null, 1]
  W: [5, 71]
  layout: [nchw, nhwc]
