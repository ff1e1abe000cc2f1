about: >
  A count of 2^31 elements is negative in a signed 32-bit integer. One thread gets them all, so
  that no share of the work is smaller. The count is what matters, so they are f16, which halves
  the memory to 8 GiB. Emulated, this takes over ten minutes, hence the tag `native`.
link: https://github.com/pytorch/pytorch/issues/17271
tags: [huge, slow, native]
op: Exp
inputs: [[2^31]]
dtype: f16
fill: {min: 1, max: 1}
