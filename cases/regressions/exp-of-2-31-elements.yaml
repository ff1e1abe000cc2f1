about: >
  A count of 2^31 elements is negative in a signed 32-bit integer, and then nothing is computed.
  The count is what matters, so the elements are f16 and the output lies over the input.
link: https://github.com/pytorch/pytorch/issues/17271
tags: [huge, slow]
op: Exp
inputs: [[2^31]]
dtype: f16
fill: {min: 1, max: 1}
lifecycle: inplace
