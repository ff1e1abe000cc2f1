# The smallest case for each finding of ONNX Runtime 1.24 in docs/libraries.md.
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

- name: onnxruntime-end-pads-not-counted
  about: AveragePool with count_include_pad takes the wrong pad for the end of an axis.
  tags: [library]
  op: AveragePool
  inputs: [[1, 1, 1, 1]]
  kernel_shape: [3, 1]
  pads: [1, 0, 1, 0]
  count_include_pad: 1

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

- name: onnxruntime-empty-normalization
  about: LRN and InstanceNormalization crash on an empty tensor.
  tags: [library]
  op: LRN
  inputs: [[2, 0, 2, 2]]
  size: 3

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
  about: Pad leaves garbage where a reflected or wrapped pad outgrows its axis.
  tags: [library]
  op: Pad
  inputs: [[2]]
  pads: [2, 0]
  mode: reflect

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
