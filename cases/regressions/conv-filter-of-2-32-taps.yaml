about: >
  The one filter has 2^32 taps, a count that is 0 in 32 bits. It and the input take 4 GiB each, so
  on a small machine the case is skipped, and the run goes on.
link: https://github.com/google/XNNPACK/issues/10709
tags: [huge, slow, native]
op: Conv
dtype: qs8
inputs:
  - [1, 1, 2^16, 2^16]
  - [1, 1, 2^16, 2^16]
layout: nhwc
fill: exact
