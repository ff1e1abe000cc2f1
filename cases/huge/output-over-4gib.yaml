name: huge-conv-output
about: A dense output of 4.1 GiB. The last channels lie past byte 2^32.
tags: [huge, slow]
op: Conv
inputs:
  - [1, 1, 4150, 4150]
  - [64, 1, 1, 2]
  - [64]
layout: nchw
fill: exact
threads: 20
