# The smallest case for each finding of ONNX Runtime 1.26 in docs/libraries.md.
- name: onnxruntime-stride-of-zero
  about: A stride of 0 is not refused, and the program dies dividing by it.
  tags: [library]
  op: MaxPool
  inputs: [[1, 1, 1]]
  kernel_shape: [1]
  strides: [0]
  invalid: reject

- name: onnxruntime-same-pads-ignore-dilation
  about: A pool works out SAME pads as if it had no dilation.
  tags: [library]
  op: MaxPool
  inputs: [[1, 1, 3]]
  kernel_shape: [2]
  dilations: [2]
  auto_pad: SAME_UPPER

- name: onnxruntime-same-lower-uneven
  about: A pool splits a negative and even total of SAME_LOWER pads unevenly.
  tags: [library]
  op: MaxPool
  inputs: [[1, 1, 5]]
  kernel_shape: [1]
  strides: [5]
  auto_pad: SAME_LOWER

- name: onnxruntime-deconv-output-padding
  about: >-
    ConvTranspose misplaces its rows if output_padding or output_shape adds a stride or more.
  tags: [library]
  op: ConvTranspose
  inputs: [[1, 1, 2, 2], [1, 1, 1, 1]]
  output_padding: [0, 1]
  dilations: [1, 2]

- name: onnxruntime-conv-of-no-channels
  about: Conv over no channels adds the bias to whatever the output held.
  tags: [library]
  op: Conv
  inputs: [[1, 0, 4, 4], [1, 0, 1, 1], [1]]

- name: onnxruntime-empty-integer-extreme
  about: An s32 ReduceMax or ReduceMin of nothing gives 0, not the type's limit.
  tags: [library]
  op: ReduceMax
  inputs: [[0]]
  dtype: s32

- name: onnxruntime-resize-negative-axes
  about: Resize refuses negative axes.
  tags: [library]
  op: Resize
  inputs: [[1, 1]]
  scales: [2]
  axes: [-1]

- name: onnxruntime-wide-pads-unwritten
  about: Pad leaves garbage where a wrapped pad outgrows its axis.
  tags: [library]
  op: Pad
  inputs: [[2]]
  pads: [3, 0]
  mode: wrap

- name: onnxruntime-lrn-running-sum
  about: LRN keeps a running sum, so one infinity spoils all later channels.
  tags: [library]
  op: LRN
  inputs: [{shape: [1, 3, 1, 1], data: [.inf, 1, 1]}]
  size: 1

- name: onnxruntime-prelu-of-infinity
  about: PRelu of an infinity is NaN.
  tags: [library]
  op: PRelu
  inputs: [{shape: [2], data: [.inf, 1]}, [1]]

- name: onnxruntime-lowest-for-infinity
  about: A maximum pool starts from the lowest number, not from -infinity.
  tags: [library]
  op: GlobalMaxPool
  inputs: [{shape: [1, 1, 1, 2], data: [-.inf, -.inf]}]

- name: onnxruntime-pad-cropped-to-nothing
  about: Pad refuses any mode but constant if negative pads leave an axis empty.
  tags: [library]
  op: Pad
  inputs: [[1, 1]]
  pads: [0, 1, -1, 0]
  mode: edge

- name: onnxruntime-attention-causal-one-query
  about: >-
    Attention with one query ignores is_causal, though without a past that query sees only the first
    key.
  tags: [library]
  op: Attention
  inputs: [[1, 1, 1, 1], [1, 1, 2, 1], [1, 1, 2, 1]]
  is_causal: 1
  fill: random

- name: onnxruntime-topk-empty
  about: TopK of no rows divides by zero.
  tags: [library]
  op: TopK
  inputs: [[0, 2]]
  k: 1
  fill: random

- name: onnxruntime-empty-recurrent
  about: LSTM and GRU abort the program on an empty tensor.
  tags: [library]
  op: GRU
  inputs: [[1, 0, 1], [1, 3, 1], [1, 3, 1]]
  hidden_size: 1
  fill: random

- name: onnxruntime-mod-of-lowest
  about: The lowest s32 modulo -1, which is 0, kills the program.
  tags: [library]
  op: Mod
  dtype: s32
  inputs: [{data: [-2147483648]}, {data: [-1]}]

- name: onnxruntime-s64-low-halves
  about: >-
    Min, Max and Clip of s64 take the wrong one of two numbers that agree in their high halves and
    differ in bit 31.
  tags: [library]
  op: Max
  dtype: s64
  inputs: [{data: [1, 1, 1, 1]}, {data: [2147483648, 2147483648, 2147483648, 2147483648]}]

- name: onnxruntime-cast-e5m2-overflow
  about: Without saturate, a Cast to f8e5m2 gives NaN for a number that rounds up to infinity.
  tags: [library]
  op: Cast
  inputs: [{data: [61440]}]
  output: {dtype: f8e5m2}
  saturate: 0

- name: onnxruntime-statistics-in-f16
  about: The f32 Mean and InvStdDev of an f16 LayerNormalization are rounded to f16.
  tags: [library]
  op: LayerNormalization
  dtype: f16
  inputs: [{data: [[0, 0, 1]]}, [3]]
  outputs: [{}, {}]
  fill: random

- name: onnxruntime-attention-masked-row
  about: >-
    A row of Attention that is wholly masked gives the mean of the values, or NaN, and not zeros.
  tags: [library]
  op: Attention
  inputs: [[1, 1, 1, 1], [1, 1, 2, 1], [1, 1, 2, 1], {dtype: bool, data: [[0, 0]]}]
  fill: random

- name: onnxruntime-attention-mask-before-softcap
  about: Attention adds its masks before the softcap, so masked keys keep a weight.
  tags: [library]
  op: Attention
  inputs: [[1, 1, 1, 1], [1, 1, 2, 1], [1, 1, 2, 1], {dtype: bool, data: [[1, 0]]}]
  softcap: 1
  fill: random

- name: onnxruntime-attention-mask-shapes
  about: >-
    Attention refuses a mask that is short, broadcast over the queries, or different within a group
    of heads.
  tags: [library]
  op: Attention
  inputs: [[1, 1, 2, 1], [1, 1, 2, 1], [1, 1, 2, 1], [1, 2]]
  fill: random

- name: onnxruntime-where-negative-zero
  about: Where turns a chosen -0 into 0.
  tags: [library]
  op: Where
  inputs: [{data: [1]}, {data: [-0.0]}, {data: [1]}]

- name: onnxruntime-function-body-refusals
  about: >-
    Without a kernel it runs ONNX's function body, which refuses an empty GroupNormalization, and a
    bf16 LayerNormalization whose scale is broadcast.
  tags: [library]
  op: GroupNormalization
  inputs: [[0, 2, 2], [2], [2]]
  num_groups: 1
  fill: random

- name: onnxruntime-empty-normalization
  about: InstanceNormalization and LpNormalization crash on an empty tensor.
  tags: [library]
  op: LpNormalization
  inputs: [[2, 0]]

- name: onnxruntime-attention-causal-key-counts
  about: With nonpad_kv_seqlen, the causal limit starts from the first key, not from the last.
  tags: [library]
  op: Attention
  inputs: [[1, 1, 2, 1], [1, 1, 3, 1], [1, 1, 3, 1], null, null, null, {data: [3]}]
  is_causal: 1

- name: onnxruntime-cast-negative-zero-to-bool
  about: A Cast to bool takes the -0 of f8e5m2 for true.
  tags: [library]
  op: Cast
  inputs: [{shape: [1], dtype: f8e5m2, data: [-0.0]}]
  output: {dtype: bool}

- name: onnxruntime-col2im-strides
  about: A strided Col2Im of one axis misplaces its blocks, and reads past its input.
  tags: [library]
  op: Col2Im
  inputs: [[2, 2, 1]]
  strides: [2]
  block_shape: [2]
  image_shape: [3]

- name: onnxruntime-empty-reduction-negative-axes
  about: A reduction of an empty tensor ignores its negative axes, so its output has the wrong shape.
  tags: [library]
  op: ReduceSum
  inputs: [[0, 2]]
  axes: [-1]

- name: onnxruntime-logsumexp-of-infinity
  about: ReduceLogSumExp over all axes gives NaN for an infinity.
  tags: [library]
  op: ReduceLogSumExp
  inputs: [{shape: [1], data: [.inf]}]
