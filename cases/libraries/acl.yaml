# The smallest case for each finding of Arm Compute Library 20.08 in docs/libraries.md.
- name: acl-conv-padded-output
  about: >-
    An NHWC convolution ignores the top and bottom padding of its output, so rows land in the
    wrong place.
  tags: [library]
  op: Conv
  inputs: [[1, 4, 2, 2], [16, 4, 1, 1]]
  output: {memory: {left: 0, right: 1, top: 0, bottom: 2}}
  layout: nhwc

- name: acl-conv-mixed-signs
  about: >-
    NEGEMMConvolutionLayer accepts weights of the other signedness, and reads them as the input's
    type.
  tags: [library]
  op: Conv
  inputs: [[1, 1, 1, 1], {shape: [1, 1, 1, 1], dtype: qs8, scale: 1, data: [-1]}]
  dtype: qu8
  fill: exact

- name: acl-tiny-multiplier
  about: A quantized product gives only the zero point if its multiplier is below 10^-5.
  tags: [library]
  op: Conv
  inputs:
    - {shape: [1, 1, 1, 1], data: [1]}
    - {shape: [1, 1, 1, 1], data: [1]}
    - {data: [16777216]}
  output: {scale: 1048576}
  dtype: qu8

- name: acl-bias-overread
  about: The f32 GEMM reads its bias in whole vectors, past the end.
  tags: [library]
  op: Conv
  inputs: [[1, 4, 2, 2], [1, 4, 1, 1], [1]]
  layout: nhwc

- name: acl-quantized-gemm-overread
  about: The quantized GEMM reads past the end of its first matrix.
  tags: [library]
  op: Gemm
  inputs: [[4, 2], [2, 11]]
  dtype: qu8

- name: acl-quantized-gemm-idle-threads
  about: With more threads than rows, a shallow quantized GEMM touches rows that do not exist.
  tags: [library]
  op: Gemm
  inputs: [[8, 1], [1, 11]]
  dtype: qu8
  threads: 19

- name: acl-quantized-gemm-hang
  about: A shallow quantized GEMM never returns if it has more threads than blocks of rows.
  tags: [library]
  op: Gemm
  inputs: [{shape: [57, 1], memory: {left: 0, right: 0, top: 0, bottom: 64}}, [1, 11]]
  dtype: qu8
  threads: 19
  fill: random
  timeout: 10

- name: acl-depthwise-multiplier-of-one
  about: >-
    A 3x3 or 5x5 qu8 depthwise convolution gives only the zero point if the output's scale is the
    product of the other two.
  tags: [library]
  op: Conv
  inputs: [{shape: [1, 2, 3, 3], scale: 1}, {shape: [2, 1, 3, 3], scale: 0.03125}]
  output: {scale: 0.03125}
  group: 2
  dtype: qu8
  fill: exact

- name: acl-depthwise-padded-bias
  about: A 3x3 or 5x5 depthwise convolution reads its bias from the start of the bias's padding.
  tags: [library]
  op: Conv
  inputs: [[1, 2, 3, 3], [2, 1, 3, 3], {shape: [2], memory: {left: 2, right: 0, top: 0, bottom: 0}}]
  group: 2
  dtype: qu8
  layout: nhwc
  fill: random

- name: acl-depthwise-channel-overread
  about: The generic depthwise kernel reads whole vectors of channels, and asks for no padding.
  tags: [library]
  op: Conv
  inputs: [[1, 3, 2, 2], [3, 1, 1, 1]]
  group: 3
  layout: nhwc
  memory: negotiated

- name: acl-depthwise-left-pad-overread
  about: With a pad on the left alone, the generic depthwise kernel reads it from past the input.
  tags: [library]
  op: Conv
  inputs: [[1, 2, 2, 2], [2, 1, 1, 2]]
  group: 2
  pads: [0, 1, 0, 0]
  layout: nhwc
  memory: negotiated

- name: acl-deconv-wide-pads
  about: >-
    NEDeconvolutionLayer misplaces its input, or writes outside its scratch, if a pad reaches the
    kernel's size.
  tags: [library]
  op: ConvTranspose
  inputs: [[1, 1, 2], [1, 1, 1]]
  pads: [0, 1]
  layout: nhwc

- name: acl-pool-of-one-row
  about: An NCHW pool of an image that is one row reads that row for the padding too.
  tags: [library]
  op: AveragePool
  inputs: [[1, 1, 1, 4]]
  kernel_shape: [2, 2]
  pads: [1, 1, 1, 1]
  memory: negotiated

- name: acl-pool-nhwc-of-one-row
  about: An NHWC pool of an image that is one row reads before it, for windows that start in a pad.
  tags: [library]
  op: MaxPool
  inputs: [[1, 3, 1, 1]]
  kernel_shape: [2, 2]
  pads: [1, 1, 1, 1]
  layout: nhwc
  memory: negotiated

- name: acl-depthwise-of-one-row
  about: The generic depthwise kernel reads one wrong pixel throughout an image that is one row.
  tags: [library]
  op: Conv
  inputs: [[1, 2, 1, 2], [2, 1, 1, 1]]
  group: 2
  layout: nhwc
  memory: negotiated

- name: acl-pool-wide-stride
  about: An 8-bit NCHW pool of 2x2 or 3x3 leaves most of each row unwritten if its stride is over 2.
  tags: [library]
  op: MaxPool
  inputs: [[1, 1, 2, 5]]
  kernel_shape: [2, 2]
  strides: [1, 3]
  dtype: qu8
  memory: negotiated

- name: acl-pool-ceil-reads-border
  about: An NCHW pool in ceil mode adds in border that it has not cleared.
  tags: [library]
  op: AveragePool
  inputs: [[1, 1, 2, 3]]
  kernel_shape: [1, 2]
  strides: [1, 2]
  ceil_mode: 1
  memory: {left: 4, right: 8, top: 4, bottom: 4}

- name: acl-pool-ceil-overread
  about: An NCHW pool in ceil mode asks for too little border, and reads past its input.
  tags: [library]
  op: MaxPool
  inputs: [[1, 1, 2, 3]]
  kernel_shape: [1, 2]
  strides: [1, 2]
  ceil_mode: 1
  memory: negotiated

- name: acl-pool-rounds-before-rescaling
  about: A quantized average is rounded to the input's scale before it is rescaled.
  tags: [library]
  op: GlobalAveragePool
  inputs: [{shape: [1, 1, 1, 4], data: [11, 10, 10, 10], scale: 1, zero_point: 0}]
  output: {scale: 0.25, zero_point: 0}
  dtype: qu8
  memory: negotiated

- name: acl-pool-rounds-zero-point
  about: A pool that rescales cuts the shift of the zero point to a whole code.
  tags: [library]
  op: MaxPool
  inputs: [{shape: [1, 1, 2, 2], data: [12, 12, 12, 12], scale: 1, zero_point: 3}]
  output: {scale: 4, zero_point: 100}
  kernel_shape: [2, 2]
  dtype: qu8
  layout: nhwc
  memory: negotiated

- name: acl-truncated-codes
  about: >-
    Quantized activations, a Sub that broadcasts, and the tails of Min, Max and PRelu, truncate
    where they should round.
  tags: [library]
  op: Relu
  inputs: [{shape: [1], data: [7], scale: 1, zero_point: 0}]
  output: {scale: 4, zero_point: 0}
  dtype: qu8

- name: acl-clip-rounds-limits
  about: A quantized Clip rounds its limits to the input's scale.
  tags: [library]
  op: Clip
  inputs: [{shape: [1], data: [7], scale: 1, zero_point: 0}]
  output: {scale: 0.25, zero_point: 0}
  min: 0
  max: 2.25
  dtype: qu8

- name: acl-quantize-wraps
  about: NEQuantizationLayer wraps a huge value where it should saturate.
  tags: [library]
  op: QuantizeLinear
  inputs: [{shape: [1], data: [1.0e+30]}]
  output: {dtype: qu8, scale: 1, zero_point: 125}

- name: acl-reflect-codes-on-two-axes
  about: Reflecting a quantized tensor on two axes loses its scale.
  tags: [library]
  op: Pad
  inputs: [[2, 2]]
  pads: [0, 0, 1, 1]
  mode: reflect
  dtype: qs8
  fill: exact

- name: acl-reflect-s32-channels
  about: Reflecting s32 on the third axis passes validate, and configure throws.
  tags: [library]
  op: Pad
  inputs: [[2, 2, 2]]
  pads: [0, 0, 0, 1, 0, 0]
  mode: reflect
  dtype: s32

- name: acl-concat-rescales-one-vector
  about: Joining batches of another scale writes only the first vector of each row, and its tail.
  tags: [library]
  op: Concat
  inputs: [{shape: [1, 1, 1, 32], scale: 1}, {shape: [1, 1, 1, 32], scale: 1}]
  output: {scale: 0.5}
  axis: 0
  dtype: qu8
  fill: random

- name: acl-floor-past-2-31
  about: Floor goes through a 32-bit integer.
  tags: [library]
  op: Floor
  inputs: [{shape: [4], data: [1.0e+10, 1, 1, 1]}]

- name: acl-exp-overflows-early
  about: Exp gives infinity just below the end of its range.
  tags: [library]
  op: Exp
  inputs: [{shape: [4], data: [88.7222, 1, 1, 1]}]

- name: acl-sqrt-of-infinity
  about: The square root of infinity is NaN.
  tags: [library]
  op: Sqrt
  inputs: [{shape: [4], data: [.inf, 1, 1, 1]}]

- name: acl-log-of-zero
  about: Log gives a wrong number for 0, infinity and denormals.
  tags: [library]
  op: Log
  inputs: [{shape: [4], data: [0, 1, 1, 1]}]

- name: acl-lowest-for-infinity
  about: A maximum pool starts from the lowest number, not from -infinity.
  tags: [library]
  op: GlobalMaxPool
  inputs: [{shape: [1, 1, 1, 2], data: [-.inf, -.inf]}]
  memory: negotiated

- name: acl-sum-square-of-codes
  about: A quantized sum of squares passes validate and configure, and run throws.
  tags: [library]
  op: ReduceSumSquare
  dtype: qu8
  inputs: [{shape: [2, 16], scale: 1, zero_point: 0}]
  output: {scale: 1, zero_point: 0}
  axes: [0]
  fill: random
