# Written by `gen/plumbline-gen sweep Attention`. To change it, change gen/plumbline_gen/sweeps/.
name: attention-width-tails
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  is_causal: [null, 1]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: attention-channel-tails
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  is_causal: [null, 1]
  dtype: [f32, f16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: attention-units
about: Extents of 1 in every position.
tags: [sweep, units, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
threads: 2
cover: 3
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: attention-empty
about: An extent of 0 in each position in turn.
tags: [sweep, empty, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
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
  is_causal: [null, 1]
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
name: attention-long-rows
about: Rows and channels on both sides of a block.
tags: [sweep, long-rows, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 1
H: 2
cover: 2
matrix:
  C: [2, 257]
  W: [3, 255, 1025]
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
exclude:
  - {C: 2, W: 3}
  - {C: 257, W: [255, 1025]}
---
name: attention-threads
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: attention-many-threads
about: Enough work for many threads to get a share.
tags: [sweep, many-threads, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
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
  is_causal: [null, 1]
  layout: [nchw, nhwc]
---
name: attention-memory
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: attention-misaligned
about: Whole vectors that start at odd addresses.
tags: [sweep, misaligned, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 1
C: 32
H: 2
W: 32
threads: 2
fill: exact
cover: 3
matrix:
  memory: [misaligned, sliced]
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: attention-far
about: Byte and element offsets past 2^31 and 2^32, on each outer axis.
tags: [sweep, far, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
memory: far
cover: 2
matrix:
  N: [1, 2]
  C: [2, 9]
  H: [1, 3]
  W: [2, 9]
  threads: [1, 19]
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: attention-output-placement
about: An output that is stored unlike the inputs.
tags: [sweep, output-placement, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 2
H: 3
cover: 2
matrix:
  output: [{layout: nchw}, {layout: nhwc}, {memory: dense}, {memory: sliced}]
  C: [3, 10]
  W: [4, 11]
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: attention-regions
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: attention-values
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 1
H: 3
threads: 2
memory: dense
cover: 3
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: attention-lifecycles
about: State left from another run or another problem.
tags: [sweep, lifecycles, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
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
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: attention-replay
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  is_causal: [null, 1]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: attention-heads
about: One head of keys for all queries, for a group, or for each.
tags: [sweep, heads]
op: Attention
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V]]
L: 19
W: 8
V: 5
cover: 2
matrix:
  C: [1, 2, 3]
  G: [1, 2, 3, 8]
  H: [1, 5]
  N: [1, 2]
  is_causal: [null, 1]
  layout: [nchw, nhwc]
  dtype: [f32, f16, bf16]
---
name: attention-joined-heads
about: The same at rank 3, with the heads side by side.
tags: [sweep, joined-heads]
op: Attention
threads: 2
memory: padded
fill: random
inputs: [[N, H, G*C*W], [N, L, C*W], [N, L, C*V]]
L: 19
W: 8
V: 5
q_num_heads: G*C
kv_num_heads: C
cover: 2
matrix:
  C: [1, 2, 3]
  G: [1, 2, 3, 8]
  H: [1, 5]
  N: [1, 2]
  is_causal: [null, 1]
  layout: [nchw, nhwc]
  dtype: [f32, f16, bf16]
---
name: attention-key-lengths
about: Keys on both sides of the tiles, peaked and flat.
tags: [sweep, key-lengths]
op: Attention
dtype: f32
threads: 2
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V]]
N: 1
C: 2
G: 2
W: 8
V: 5
cover: 2
matrix:
  L: [1, 2, 3, 7..9, 15..17, 31..33, 63..65, 127..129, 257]
  H: [1, 9]
  fill: [random, peaks]
---
name: attention-query-lengths
about: Queries on both sides of the tiles, over as many keys.
tags: [sweep, query-lengths]
op: Attention
dtype: f32
threads: 2
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V]]
N: 1
C: 1
G: 1
L: H
W: 8
V: 5
cover: 2
matrix:
  H: [1, 2, 3, 7..9, 15..17, 31..33, 63..65, 127..129, 257]
  is_causal: [null, 1]
  fill: [random, peaks]
---
name: attention-head-sizes
about: Heads of keys and of values that differ, with tails.
tags: [sweep, head-sizes]
op: Attention
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V]]
N: 1
C: 2
G: 2
L: 19
cover: 2
matrix:
  W: [1, 3, 17, 64, 80, 128, 259]
  V: [1, 19, 64, 131]
  H: [1, 5]
  dtype: [f32, f16, bf16]
---
name: attention-tiles
about: Queries, keys and heads around the tiles together.
tags: [sweep, tiles, slow]
op: Attention
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V]]
N: 1
C: 1
cover: 2
matrix:
  H: [1, 2, 3, 7..9, 15..17, 31..33, 63..65, 127..129, 257]
  L: [1, 2, 3, 7..9, 15..17, 31..33, 63..65, 127..129, 257, 511..513, 1025]
  W: [1..17, 23..25, 31..33, 63..65]
  V: [1..17, 23..25, 31..33, 63..65]
  is_causal: [null, 1]
  fill: [random, peaks]
  dtype: [f32, f16, bf16]
  G: [1, 3]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
---
name: attention-causal
about: A diagonal from the top left, with fewer or more keys than queries.
tags: [sweep, causal]
op: Attention
dtype: f32
threads: 2
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V]]
N: 1
C: 2
G: 2
W: 8
V: 5
is_causal: 1
cover: 2
matrix:
  H: [1, 2, 19, 70]
  L: [1, 3, 35, 70]
  fill: [random, peaks]
---
name: attention-past
about: Past keys, which move the diagonal, and the cache that results.
tags: [sweep, past]
op: Attention
threads: 2
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], null, [N, C, P, W], [N, C, P, V]]
N: 2
C: 2
G: 2
W: 8
V: 5
cover: 2
matrix:
  P: [0, 1, 15, 16, 67]
  H: [1, 3, 19]
  L: [H, H+2]
  is_causal: [null, 1]
  fill: [random, peaks]
  outputs: [[{}], [{}, {}, {}]]
  dtype: [f32, f16, bf16]
  layout: [nchw, nhwc]
---
name: attention-chunks
about: Several tiles of queries after a cache, as in a chunked prefill.
tags: [sweep, chunks]
op: Attention
dtype: f32
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], null, [N, C, P, W], [N, C, P, V]]
N: 1
C: 1
G: 2
L: H
W: 8
V: 5
is_causal: 1
cover: 2
matrix:
  P: [1, 64, 100, 300]
  H: [70, 131]
  threads: [1, 3]
  fill: [random, peaks]
---
name: attention-joined-past
about: The same at rank 3, where the cache keeps rank 4.
tags: [sweep, joined-past]
op: Attention
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, H, G*C*W], [N, L, C*W], [N, L, C*V], null, [N, C, P, W], [N, C, P, V]]
N: 2
C: 2
G: 2
L: H
W: 8
V: 5
q_num_heads: G*C
kv_num_heads: C
cover: 2
matrix:
  P: [1, 35]
  H: [1, 3]
  is_causal: [null, 1]
  outputs: [[{}], [{}, {}, {}]]
---
name: attention-padded-keys
about: A cache that each sequence fills to its own length.
tags: [sweep, padded-keys]
op: Attention
dtype: f32
threads: 2
memory: padded
N: 2
C: 2
G: 2
L: 70
W: 8
V: 5
cover: 2
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, V], null, null, null, [N]], [[N, G*C, H, W], [N, C,
        L, W], [N, C, L, V], null, null, null, {data: [70, 1]}], [[N, G*C, H, W], [N, C, L, W], [N, C,
        L, V], null, null, null, {data: [33, 5]}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], null,
      null, null, {data: [0, 64]}]]
  H: [1, 3, 19]
  is_causal: [null, 1]
  fill: [random, peaks]
---
name: attention-decode
about: One query over a long cache, which threads may share.
tags: [sweep, decode]
op: Attention
memory: dense
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], null, [N, C, P, W], [N, C, P, V]]
N: 1
C: 1
H: 1
L: 1
W: 8
V: 5
cover: 2
matrix:
  P: [255, 1030, 4127]
  threads: [1, 3, 19]
  schedule: [threads, replay]
  G: [1, 4]
  is_causal: [null, 1]
  fill: [random, peaks]
  dtype: [f32, f16, bf16]
---
name: attention-long-decode
about: The same past 2^15 and 2^16, with real heads.
tags: [sweep, long-decode, slow]
op: Attention
memory: dense
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], null, [N, C, P, W], [N, C, P, V]]
N: 1
C: 1
L: H
W: 64
V: 64
is_causal: 1
cover: 2
matrix:
  P: [8191, 33000, 65567]
  threads: [1, 2, 19, 64]
  H: [1, 2]
  G: [1, 4]
  fill: [exact, random, peaks]
  dtype: [f32, f16, bf16]
  outputs: [[{}], [{}, {}, {}]]
---
name: attention-bool-rows
about: Rows with no key, and rows whose first tiles have none.
tags: [sweep, bool-rows]
op: Attention
threads: 2
memory: padded
inputs:
  - [N, G*C, H, W]
  - [N, C, L, W]
  - [N, C, L, V]
  - dtype: bool
    data:
      - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1]
      - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1]
      - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 1, 1, 1]
      - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 1]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0]
N: 1
C: 2
G: 2
H: 8
L: 131
W: 8
V: 5
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  softcap: [null, 2]
  fill: [random, peaks]
---
name: attention-infinite-rows
about: Rows with no key, and rows whose first tiles have none.
tags: [sweep, infinite-rows]
op: Attention
threads: 2
memory: padded
inputs:
  - [N, G*C, H, W]
  - [N, C, L, W]
  - [N, C, L, V]
  - data:
      - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf]
      - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, 0, 0, 0]
      - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, 0]
      - [0, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf]
      - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf]
      - [-.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf, -.inf,
        -.inf, -.inf]
N: 1
C: 2
G: 2
H: 8
L: 131
W: 8
V: 5
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  softcap: [null, 2]
  fill: [random, peaks]
---
name: attention-finite-rows
about: Rows with no key, and rows whose first tiles have none.
tags: [sweep, finite-rows]
op: Attention
threads: 2
memory: padded
inputs:
  - [N, G*C, H, W]
  - [N, C, L, W]
  - [N, C, L, V]
  - data:
      - [-10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000]
      - [-10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [-10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [-10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, 0, 0, 0]
      - [-10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, 0]
      - [0, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000]
      - [-10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000]
      - [-10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000, -10000,
        -10000, -10000, -10000, -10000]
N: 1
C: 2
G: 2
H: 8
L: 131
W: 8
V: 5
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  softcap: [null, 2]
  fill: [random, peaks]
---
name: attention-masks
about: Each way that a mask broadcasts, and one shorter than the keys.
tags: [sweep, masks]
op: Attention
threads: 2
memory: padded
fill: random
N: 2
C: 2
G: 2
L: 19
W: 8
V: 5
cover: 2
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [H, L], dtype: bool, fill: random}], [
      [N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [H, L], fill: random}], [[N, G*C, H, W], [N,
        C, L, W], [N, C, L, V], {shape: [N, 1, 1, L], dtype: bool, fill: random}], [[N, G*C, H, W], [
        N, C, L, W], [N, C, L, V], {shape: [N, 1, 1, L], fill: random}], [[N, G*C, H, W], [N, C, L, W],
      [N, C, L, V], {shape: [G*C, H, L], dtype: bool, fill: random}], [[N, G*C, H, W], [N, C, L, W], [
        N, C, L, V], {shape: [G*C, H, L], fill: random}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V],
      {shape: [N, 1, H, L], dtype: bool, fill: random}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V],
      {shape: [N, 1, H, L], fill: random}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [N, G*C,
          H, L], dtype: bool, fill: random}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [N,
          G*C, H, L], fill: random}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [H, L-2], dtype: bool,
        fill: random}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [H, L-2], fill: random}]]
  is_causal: [null, 1]
  H: [4, 19]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: attention-masks-with-past
about: A mask over past and new keys.
tags: [sweep, masks-with-past]
op: Attention
dtype: f32
threads: 2
memory: padded
fill: random
N: 2
C: 2
G: 2
L: H
W: 8
V: 5
P: 35
cover: 2
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [H, P+L], dtype: bool, fill: masked},
      [N, C, P, W], [N, C, P, V]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [H, P+L], fill: masked},
      [N, C, P, W], [N, C, P, V]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [N, 1, 1, P+L],
        dtype: bool, fill: masked}, [N, C, P, W], [N, C, P, V]], [[N, G*C, H, W], [N, C, L, W], [N, C,
        L, V], {shape: [N, 1, 1, P+L], fill: masked}, [N, C, P, W], [N, C, P, V]]]
  is_causal: [null, 1]
  H: [1, 5]
---
name: attention-masks-with-padding
about: A mask that ends with the longest sequence.
tags: [sweep, masks-with-padding]
op: Attention
dtype: f32
threads: 2
memory: padded
fill: random
N: 2
C: 2
G: 2
L: 19
W: 8
V: 5
cover: 2
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [H, L-2], dtype: bool, fill: random},
      null, null, {data: [17, 6]}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [H, L-2], fill: random},
      null, null, {data: [17, 6]}]]
  is_causal: [null, 1]
  H: [1, 5]
---
name: attention-tiled-masks
about: Masks over several tiles of queries and of keys.
tags: [sweep, tiled-masks]
op: Attention
dtype: f32
threads: 2
memory: padded
fill: random
N: 2
C: 1
G: 2
H: 70
L: 131
W: 8
V: 5
cover: 2
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [N, 1, H, L], dtype: bool, fill: random}],
    [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [N, 1, H, L], fill: random}], [[N, G*C, H, W],
      [N, C, L, W], [N, C, L, V], {shape: [N, G*C, H, L], dtype: bool, fill: random}], [[N, G*C, H, W],
      [N, C, L, W], [N, C, L, V], {shape: [N, G*C, H, L], fill: random}]]
  is_causal: [null, 1]
---
name: attention-long-masks
about: Masks that hide whole blocks of keys, before or after the rest.
tags: [sweep, long-masks]
op: Attention
dtype: f32
memory: padded
fill: random
N: 1
C: 1
G: 1
W: 8
V: 5
cover: 2
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [H, L], dtype: bool, fill: masked}], [
      [N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [H, L], fill: masked}]]
  H: [1, 19]
  L: [287, 1100]
  threads: [1, 19]
---
name: attention-scales
about: A stated scale and a cap on the scores.
tags: [sweep, scales]
op: Attention
threads: 2
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V]]
N: 2
C: 2
G: 2
H: 5
L: 19
W: 8
V: 5
cover: 2
matrix:
  scale: [null, 1, 0.03125, 0.3]
  softcap: [null, 0.5, 30]
  is_causal: [null, 1]
  fill: [random, peaks]
  softmax_precision: [null, 1, 10, 16]
  dtype: [f32, f16, bf16]
---
name: attention-ranges
about: Scores that are all high, all low, all equal, or past f16.
tags: [sweep, ranges]
op: Attention
threads: 2
memory: padded
fill: random
N: 1
C: 2
G: 2
H: 5
W: 32
V: 5
scale: 1
cover: 2
matrix:
  inputs: [[{shape: [N, G*C, H, W], fill: {min: 3, max: 4}}, {shape: [N, C, L, W], fill: {min: 3, max: 4}},
      [N, C, L, V]], [{shape: [N, G*C, H, W], fill: {min: 3, max: 4}}, {shape: [N, C, L, W], fill: {min: -4,
          max: -3}}, [N, C, L, V]], [{shape: [N, G*C, H, W], fill: {min: 0, max: 0}}, {shape: [N, C, L,
          W], fill: {min: -4, max: 4}}, [N, C, L, V]], [{shape: [N, G*C, H, W], fill: {min: 60, max: 70}},
      {shape: [N, C, L, W], fill: {min: 60, max: 70}}, [N, C, L, V]]]
  dtype: [f32, f16, bf16]
  L: [5, 131]
---
name: attention-long-heads
about: Scores of many terms, which a narrow sum would blur.
tags: [sweep, long-heads]
op: Attention
threads: 2
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V]]
N: 1
C: 2
G: 2
H: 5
L: 19
V: 19
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  W: [128, 576]
  fill: [random, peaks]
---
name: attention-scores
about: The scores as an output, at each stage.
tags: [sweep, scores]
op: Attention
threads: 2
memory: padded
fill: random
inputs:
  - [N, G*C, H, W]
  - [N, C, L, W]
  - [N, C, L, V]
  - {shape: [H, P+L], fill: masked}
  - [N, C, P, W]
  - [N, C, P, V]
N: 2
C: 2
G: 2
H: 5
L: H
W: 8
V: 5
cover: 2
matrix:
  qk_matmul_output_mode: [null, 1, 2, 3]
  softcap: [null, 2]
  is_causal: [null, 1]
  outputs: [[{}, null, null, {}], [{}, {}, {}, {}]]
  P: [3, 67]
  dtype: [f32, f16, bf16]
---
name: attention-value-types
about: Values of another type than the queries and keys.
tags: [sweep, value-types]
op: Attention
threads: 2
memory: padded
fill: random
N: 2
C: 2
G: 2
H: 5
L: 19
W: 8
V: 5
P: 35
cover: 2
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], {shape: [N, C, L, V], dtype: f32}, null, [N, C, P, W], [N, C,
        P, V]], [[N, G*C, H, W], [N, C, L, W], {shape: [N, C, L, V], dtype: f16}, null, [N, C, P, W],
      [N, C, P, V]], [[N, G*C, H, W], [N, C, L, W], {shape: [N, C, L, V], dtype: bf16}, null, [N, C, P,
        W], [N, C, P, V]]]
  dtype: [f32, f16, bf16]
  outputs: [[{}], [{}, {}, {}]]
---
name: attention-special-operands
about: NaN, infinities and denormals in each operand.
tags: [sweep, special-operands]
op: Attention
dtype: f32
threads: 2
memory: padded
fill: random
N: 2
C: 2
G: 2
H: 5
L: 3
W: 2
V: 5
cover: 2
matrix:
  inputs: [[{shape: [N, G*C, H, W], fill: special}, [N, C, L, W], [N, C, L, V]], [[N, G*C, H, W], {shape: [
          N, C, L, W], fill: special}, [N, C, L, V]], [[N, G*C, H, W], [N, C, L, W], {shape: [N, C, L,
          V], fill: special}]]
  is_causal: [null, 1]
---
name: attention-placements
about: Masks and caches in each memory mode and lifecycle.
tags: [sweep, placements]
op: Attention
dtype: f32
fill: random
N: 2
C: 2
G: 2
L: H
W: 8
V: 5
P: 35
cover: 2
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, V], null, [N, C, P, W], [N, C, P, V]], [[N, G*C, H,
        W], [N, C, L, W], [N, C, L, V], {shape: [H, P+L], dtype: bool, fill: masked}, [N, C, P, W], [
        N, C, P, V]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [N, G*C, H, P+L], fill: masked},
      [N, C, P, W], [N, C, P, V]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  H: [1, 19]
  outputs: [[{}], [{}, {}, {}], [{}, {}, {}, {}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
---
name: attention-features
about: Every three features, settings and fills together.
tags: [sweep, features, slow]
op: Attention
N: 2
C: 2
L: H
W: 8
V: 5
cover: 3
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, V], null, [N, C, P, W], [N, C, P, V]], [[N, G*C, H,
        W], [N, C, L, W], [N, C, L, V], {shape: [H, P+L], dtype: bool, fill: masked}, [N, C, P, W], [
        N, C, P, V]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, V], {shape: [N, G*C, H, P+L], fill: masked},
      [N, C, P, W], [N, C, P, V]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  H: [1, 19]
  outputs: [[{}], [{}, {}, {}], [{}, {}, {}, {}]]
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  lifecycle: [once, rerun, repeat, reconfigure, retune]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
  threads: [1, 3, 19, 64]
  P: [2, 67, 300]
  G: [1, 3]
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide, peaks]
---
name: attention-refusals
about: Heads that do not divide, or extents that differ.
tags: [sweep, refusals, slow]
op: Attention
invalid: reject
fill: random
inputs: [[1, 4, 3, 8], [1, C, 5, W], [1, C, L, 8]]
matrix:
  C: [2, 3]
  W: [8, 7]
  L: [5, 4]
---
name: attention-operand-refusals
about: Half a cache, a long mask, or rank 3 with no heads.
tags: [sweep, operand-refusals, slow]
op: Attention
invalid: reject
fill: random
P: 3
N: 2
C: 2
G: 2
H: 5
L: 19
W: 8
V: 5
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, V], null, [N, C, P, W], [N, C, P, V]], [[N, G*C, H,
        W], [N, C, L, W], [N, C, L, V], null, [N, C, P, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L,
        V], [H, L+1]], [[N, H, G*C*W], [N, L, C*W], [N, L, C*V]]]
---
name: attention-past-blocks
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, slow]
op: Attention
invalid: skip
G: 2
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [1, 287, 4127]
  H: [2, 287, 4127]
  L: [3, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 1, H: 2, L: 3, W: 3}
  - {N: [287, 4127], C: [287, 4127]}
  - {N: [287, 4127], H: [287, 4127]}
  - {N: [287, 4127], L: [287, 4127]}
  - {N: [287, 4127], W: [287, 4127]}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], L: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], L: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
  - {L: [287, 4127], W: [287, 4127]}
---
name: attention-blocks-with-inputs
about: Each extent past the blocks in each type, by inputs alone.
tags: [sweep, blocks-with, slow]
op: Attention
invalid: skip
G: 2
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  L: [2, 4127]
  W: [3, 4127]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, L: 2, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], L: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], L: [4127]}
  - {C: [4127], W: [4127]}
  - {H: [4127], L: [4127]}
  - {H: [4127], W: [4127]}
  - {L: [4127], W: [4127]}
---
name: attention-blocks-with-is-causal
about: Each extent past the blocks in each type, by is_causal alone.
tags: [sweep, blocks-with, slow]
op: Attention
invalid: skip
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  L: [2, 4127]
  W: [3, 4127]
  is_causal: [1]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, L: 2, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], L: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], L: [4127]}
  - {C: [4127], W: [4127]}
  - {H: [4127], L: [4127]}
  - {H: [4127], W: [4127]}
  - {L: [4127], W: [4127]}
---
name: attention-blocks-with-softcap
about: Each extent past the blocks in each type, by softcap alone.
tags: [sweep, blocks-with, slow]
op: Attention
invalid: skip
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
cover: 3
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  L: [2, 4127]
  W: [3, 4127]
  softcap: [3]
  fill: [exact, random]
  memory: [dense]
  threads: [2]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, L: 2, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], L: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], L: [4127]}
  - {C: [4127], W: [4127]}
  - {H: [4127], L: [4127]}
  - {H: [4127], W: [4127]}
  - {L: [4127], W: [4127]}
---
name: attention-long-axes
about: Each extent past 2^16, with each feature.
tags: [sweep, long-axes, slow]
op: Attention
invalid: skip
G: 2
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  L: [2, 65567]
  W: [1, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, L: 2, W: 1}
  - {N: [65567], C: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], L: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], L: [65567]}
  - {C: [65567], W: [65567]}
  - {H: [65567], L: [65567]}
  - {H: [65567], W: [65567]}
  - {L: [65567], W: [65567]}
---
name: attention-long-values
about: The same in short rows, with the stress fills.
tags: [sweep, long-values, slow]
op: Attention
invalid: skip
G: 2
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  L: [2, 65567]
  W: [3, 65567]
  fill: [special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, L: 2, W: 3}
  - {N: [65567], C: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], L: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], L: [65567]}
  - {C: [65567], W: [65567]}
  - {H: [65567], L: [65567]}
  - {H: [65567], W: [65567]}
  - {L: [65567], W: [65567]}
---
name: attention-all-tiles
about: Every extent past a tile at once, with each feature.
tags: [sweep, all-tiles, slow]
op: Attention
invalid: skip
G: 2
N: 1
C: 1
cover: 2
matrix:
  H: [19, 95]
  L: [35, 95]
  W: [19, 95]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {H: 19, L: 35, W: 19}
  - {H: [95], L: [95]}
  - {H: [95], W: [95]}
  - {L: [95], W: [95]}
---
name: attention-blocks-and-tiles
about: Each extent past the blocks, the rest past a tile.
tags: [sweep, blocks-and-tiles, slow]
op: Attention
invalid: skip
G: 2
N: 1
C: 1
cover: 2
matrix:
  H: [19, 287, 4127]
  L: [35, 287, 4127]
  W: [19, 287, 4127]
  fill: [exact, random]
  threads: [1, 2, 3]
  memory: [dense, padded]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {H: 19, L: 35, W: 19}
  - {H: [287, 4127], L: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
  - {L: [287, 4127], W: [287, 4127]}
---
name: attention-long-and-wide
about: Each extent past 2^16, beside one past a tile.
tags: [sweep, long-and-wide, slow]
op: Attention
invalid: skip
G: 2
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  L: [2, 65567]
  W: [19, 65567]
  fill: [exact, random]
  memory: [dense]
  threads: [1, 2, 3]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, L: 2, W: 19}
  - {N: [65567], C: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], L: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], L: [65567]}
  - {C: [65567], W: [65567]}
  - {H: [65567], L: [65567]}
  - {H: [65567], W: [65567]}
  - {L: [65567], W: [65567]}
---
name: attention-equal-extents
about: Extents that are all alike, so that none tells its axis.
tags: [sweep, equal-extents, slow]
op: Attention
invalid: skip
G: 2
N: 5
C: 5
H: 5
L: 5
W: 5
cover: 3
matrix:
  fill: [exact, random]
  threads: [2]
  memory: [dense]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
---
name: attention-whole-tiles
about: No remainder on any axis, at each rank.
tags: [sweep, whole-tiles, slow]
op: Attention
N: 2
C: 2
H: 32
L: 64
W: 64
layout: nhwc
G: 2
invalid: skip
threads: 2
memory: dense
fill: exact
cover: 3
matrix:
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]], [[G*C, H, W], [C, L, W], [C, L, W]], [[H, W], [L, W], [L, W]], [[W], [W], [W]]]
  is_causal: [null, 1]
  dtype: [f32, f16]
---
name: attention-quick-blocks
about: Each extent past the blocks, with each feature.
tags: [sweep, quick-blocks]
op: Attention
invalid: skip
G: 2
cover: 2
matrix:
  N: [1, 4127]
  C: [1, 4127]
  H: [1, 4127]
  L: [2, 4127]
  W: [3, 4127]
  dtype: [f32]
  fill: [random]
  memory: [dense]
  threads: [2]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  layout: [nchw, nhwc]
exclude:
  - {N: 1, C: 1, H: 1, L: 2, W: 3}
  - {N: [4127], C: [4127]}
  - {N: [4127], H: [4127]}
  - {N: [4127], L: [4127]}
  - {N: [4127], W: [4127]}
  - {C: [4127], H: [4127]}
  - {C: [4127], L: [4127]}
  - {C: [4127], W: [4127]}
  - {H: [4127], L: [4127]}
  - {H: [4127], W: [4127]}
  - {L: [4127], W: [4127]}
---
name: attention-quick-long-axes
about: Each extent past 2^16.
tags: [sweep, quick-long-axes]
op: Attention
invalid: skip
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
cover: 2
matrix:
  N: [1, 65567]
  C: [1, 65567]
  H: [1, 65567]
  L: [2, 65567]
  W: [1, 65567]
  layout: [nchw]
  dtype: [f32]
  fill: [random]
  memory: [dense]
  threads: [2]
exclude:
  - {N: 1, C: 1, H: 1, L: 2, W: 1}
  - {N: [65567], C: [65567]}
  - {N: [65567], H: [65567]}
  - {N: [65567], L: [65567]}
  - {N: [65567], W: [65567]}
  - {C: [65567], H: [65567]}
  - {C: [65567], L: [65567]}
  - {C: [65567], W: [65567]}
  - {H: [65567], L: [65567]}
  - {H: [65567], W: [65567]}
  - {L: [65567], W: [65567]}
---
name: attention-quick-tiles
about: Every extent past a tile at once.
tags: [sweep, quick-tiles]
op: Attention
invalid: skip
G: 2
N: 1
C: 1
H: 19
L: 35
W: 19
cover: 2
matrix:
  dtype: [f32]
  fill: [random]
  memory: [dense]
  threads: [2]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  layout: [nchw, nhwc]
---
name: attention-bf16
about: bf16 in whole vectors and tails, with special values and a wide range.
tags: [sweep, bf16, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 2
H: 2
dtype: bf16
cover: 2
matrix:
  C: [3, 19]
  W: [5, 71]
  fill: [exact, random, special, wide]
  lifecycle: [once, rerun, reconfigure]
  is_causal: [null, 1]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
---
name: attention-width-tails-more-types
about: Every remainder of a vector along the width.
tags: [sweep, width-tails, more-types, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 1
layout: nchw
cover: 2
matrix:
  W: [1..17, 23..25, 31..33, 63..65]
  C: [2, 3]
  H: [1, 2]
  is_causal: [null, 1]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: attention-channel-tails-more-types
about: Every remainder of a vector along the channels.
tags: [sweep, channel-tails, more-types, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 1
layout: nhwc
cover: 2
matrix:
  C: [1..17, 23..25, 31..33, 63..65]
  W: [2, 3]
  H: [1, 2]
  is_causal: [null, 1]
  dtype: [bf16]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: attention-empty-more-types
about: An extent of 0 in each position in turn.
tags: [sweep, empty, more-types, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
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
  is_causal: [null, 1]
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
name: attention-threads-more-types
about: Less work than threads, as much, and a remainder.
tags: [sweep, threads, more-types, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
W: 9
cover: 2
matrix:
  H: [1, 2, 17, 19, 20, 33, 65]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
  N: [1, 3]
  C: [2, 5]
  is_causal: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: attention-memory-more-types
about: Every placement. Far strides pass 2^31 and 2^32.
tags: [sweep, memory, more-types, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
H: 3
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  N: [1, 2]
  C: [3, 17]
  W: [5, 19]
  threads: [1, 2, 19]
  is_causal: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  fill: [exact, random]
---
name: attention-regions-more-types
about: 'Parts of the output: inside, across an edge, and outside.'
tags: [sweep, regions, more-types, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 2
C: 9
H: 4
W: 13
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}, {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}, {start: [
        0, 0, 0, 999], shape: [9, 9, 9, 9]}]
  is_causal: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  threads: [1, 3, 19]
  memory: [dense, padded, sliced]
  fill: [exact, random]
---
name: attention-values-more-types
about: Special values, one sign, a large mean, and a wide range.
tags: [sweep, values, more-types, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
N: 1
H: 3
threads: 2
memory: dense
cover: 2
matrix:
  fill: [special, negative, offset, wide]
  C: [3, 17]
  W: [5, 17, 35]
  is_causal: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: attention-lifecycles-more-types
about: State left from another run or another problem.
tags: [sweep, lifecycles, more-types, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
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
  is_causal: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
---
name: attention-replay-more-types
about: Tasks one at a time, with their writes tracked.
tags: [sweep, replay, more-types, slow]
op: Attention
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
H: 11
schedule: replay
fill: exact
cover: 2
matrix:
  threads: [2, 3, 8, 19]
  N: [1, 3]
  C: [3, 10]
  W: [7, 41]
  is_causal: [null, 1]
  dtype: [bf16]
  layout: [nchw, nhwc]
  memory: [dense, padded, sliced]
---
name: attention-tiles-more-types
about: Queries, keys and heads around the tiles together.
tags: [sweep, tiles, more-types, slow]
op: Attention
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V]]
N: 1
C: 1
cover: 2
matrix:
  H: [1, 2, 3, 7..9, 15..17, 31..33, 63..65, 127..129, 257]
  L: [1, 2, 3, 7..9, 15..17, 31..33, 63..65, 127..129, 257, 511..513, 1025]
  W: [1..17, 23..25, 31..33, 63..65]
  V: [1..17, 23..25, 31..33, 63..65]
  is_causal: [null, 1]
  fill: [random, peaks]
  dtype: [bf16]
  G: [1, 3]
  threads: [1, 2, 3, 8, 18, 19, 32, 64]
---
name: attention-scales-more-types
about: A stated scale and a cap on the scores.
tags: [sweep, scales, more-types, slow]
op: Attention
threads: 2
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, V]]
N: 2
C: 2
G: 2
H: 5
L: 19
W: 8
V: 5
cover: 2
matrix:
  scale: [null, 1, 0.03125, 0.3]
  softcap: [null, 0.5, 30]
  is_causal: [null, 1]
  fill: [random, peaks]
  softmax_precision: [null, 1, 10, 16]
  dtype: [bf16]
---
name: attention-ranges-more-types
about: Scores that are all high, all low, all equal, or past f16.
tags: [sweep, ranges, more-types, slow]
op: Attention
threads: 2
memory: padded
fill: random
N: 1
C: 2
G: 2
H: 5
W: 32
V: 5
scale: 1
cover: 2
matrix:
  inputs: [[{shape: [N, G*C, H, W], fill: {min: 3, max: 4}}, {shape: [N, C, L, W], fill: {min: 3, max: 4}},
      [N, C, L, V]], [{shape: [N, G*C, H, W], fill: {min: 3, max: 4}}, {shape: [N, C, L, W], fill: {min: -4,
          max: -3}}, [N, C, L, V]], [{shape: [N, G*C, H, W], fill: {min: 0, max: 0}}, {shape: [N, C, L,
          W], fill: {min: -4, max: 4}}, [N, C, L, V]], [{shape: [N, G*C, H, W], fill: {min: 60, max: 70}},
      {shape: [N, C, L, W], fill: {min: 60, max: 70}}, [N, C, L, V]]]
  dtype: [bf16]
  L: [5, 131]
---
name: attention-past-blocks-more-types
about: Each extent past the cache blocks, with each feature.
tags: [sweep, past-blocks, more-types, slow]
op: Attention
invalid: skip
G: 2
cover: 2
matrix:
  N: [2, 287, 4127]
  C: [1, 287, 4127]
  H: [2, 287, 4127]
  L: [3, 287, 4127]
  W: [3, 287, 4127]
  memory: [dense]
  fill: [exact, random, special, negative, offset, wide, peaks]
  threads: [1, 2, 3]
  inputs: [[[N, G*C, H, W], [N, C, L, W], [N, C, L, W]], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W],
      {shape: [H, L], dtype: bool}], [[N, G*C, H, W], [N, C, L, W], [N, C, L, W], null, [N, C, L, W],
      [N, C, L, W]]]
  is_causal: [null, 1]
  softcap: [null, 3]
  dtype: [bf16]
  layout: [nchw, nhwc]
exclude:
  - {N: 2, C: 1, H: 2, L: 3, W: 3}
  - {N: [287, 4127], C: [287, 4127]}
  - {N: [287, 4127], H: [287, 4127]}
  - {N: [287, 4127], L: [287, 4127]}
  - {N: [287, 4127], W: [287, 4127]}
  - {C: [287, 4127], H: [287, 4127]}
  - {C: [287, 4127], L: [287, 4127]}
  - {C: [287, 4127], W: [287, 4127]}
  - {H: [287, 4127], L: [287, 4127]}
  - {H: [287, 4127], W: [287, 4127]}
  - {L: [287, 4127], W: [287, 4127]}
---
name: attention-quick-tails
about: Remainders of a vector along the width and the channels.
tags: [sweep, quick-tails]
op: Attention
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
N: 1
C: W
H: 2
G: 2
L: 11
cover: 2
matrix:
  W: [1, 2, 3, 7, 8, 9, 16, 17, 33]
  layout: [nchw, nhwc]
---
name: attention-quick-units
about: Extents of 1.
tags: [sweep, quick-units]
op: Attention
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
cover: 2
matrix:
  N: [1, 2]
  C: [1, 2]
  H: [1, 2]
  W: [1, 2]
---
name: attention-quick-empty
about: An extent of 0 in each position in turn.
tags: [sweep, quick-empty]
op: Attention
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
G: 2
L: 11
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
name: attention-quick-memory
about: Every placement.
tags: [sweep, quick-memory]
op: Attention
dtype: f32
threads: 2
fill: random
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
N: 2
C: 3
H: 2
W: 19
G: 2
L: 11
cover: 2
matrix:
  memory: [dense, padded, sliced, misaligned, negotiated, far]
  layout: [nchw, nhwc]
---
name: attention-quick-lifecycles
about: State left from another run or another problem.
tags: [sweep, quick-lifecycles]
op: Attention
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
N: 2
C: 3
H: 2
W: 19
G: 2
L: 11
cover: 2
matrix:
  lifecycle: [rerun, repeat, reconfigure, retune]
  is_causal: [1]
---
name: attention-quick-threads
about: Shares with a remainder, on real threads and in a replay.
tags: [sweep, quick-threads]
op: Attention
dtype: f32
memory: padded
fill: random
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
N: 2
C: 5
H: 11
W: 41
G: 2
L: 11
cover: 2
matrix:
  threads: [3, 19, 64]
  schedule: [threads, replay]
  layout: [nchw, nhwc]
---
name: attention-quick-regions
about: Parts of the output.
tags: [sweep, quick-regions]
op: Attention
dtype: f32
threads: 2
memory: padded
fill: random
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
N: 2
C: 9
H: 4
W: 19
G: 2
L: 11
cover: 2
matrix:
  region: [{start: [0, 1, 1, 2], shape: [1, 3, 2, 9]}, {start: [-1, -2, 2, -3], shape: [9, 5, 99, 11]},
    {start: [1, 2, -1, 5], shape: [4, 99, 3, 99]}]
---
name: attention-quick-values
about: Each fill in each real type.
tags: [sweep, quick-values]
op: Attention
threads: 2
memory: padded
inputs: [[N, G*C, H, W], [N, C, L, W], [N, C, L, W]]
N: 2
C: 3
H: 2
G: 2
L: 11
cover: 2
matrix:
  dtype: [f32, f16, bf16]
  fill: [exact, random, special, negative, offset, wide]
  is_causal: [null, 1]
  W: [5, 71]
  layout: [nchw, nhwc]
