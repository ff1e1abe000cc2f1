about: >
  The input has 251 million elements, but unrolled for a matrix product it has 2.25 billion. That
  does not depend on the filters, so there is one.
link: https://github.com/tensorflow/tensorflow/issues/47525
tags: [huge, slow]
op: Conv
inputs:
  - [1, 32, 2800, 2800]
  - [1, 32, 3, 3]
layout: nhwc
fill: exact
threads: 2
