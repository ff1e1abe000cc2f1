# The faults of ONNX Runtime 1.24 that docs/libraries.md lists.

- backend: onnxruntime
  reason: A stride of 0 is not refused, and the program dies dividing by it.
  fails_as: [crash]
  id:
    - onnxruntime-stride-of-zero
    - averagepool-refusals
    - conv-refusals
    - lppool-refusals
    - maxpool-refusals

- backend: onnxruntime
  reason: A pool works out SAME pads as if it had no dilation.
  fails_as: [mismatch, refused-valid]
  id:
    - onnxruntime-same-pads-ignore-dilation
    - averagepool-auto-pad
    - maxpool-auto-pad

- backend: onnxruntime
  reason: AveragePool with count_include_pad takes the wrong pad for the end of an axis.
  fails_as: [mismatch]
  id:
    - onnxruntime-end-pads-not-counted
    - averagepool-auto-pad
    - averagepool-three-axes
    - averagepool-whole-plane-padded/pads=0x0x1x1,count_include_pad=1,*

- backend: onnxruntime
  reason: >-
    ceil_mode adds a window under auto_pad: VALID, where ONNX's text does not.
  fails_as: [refused-valid]
  id:
    - onnxruntime-valid-pads-with-ceil
    - lppool-auto-pad/*dtype=f*
    - maxpool-auto-pad/*dtype=q*

- backend: onnxruntime
  reason: >-
    ConvTranspose with SAME pads gives too short an output if the stride exceeds the kernel.
  fails_as: [refused-valid]
  id:
    - onnxruntime-deconv-same-pads-short
    - convtranspose-auto-pad

- backend: onnxruntime
  reason: >-
    ConvTranspose misplaces its rows if output_padding reaches the stride, as a dilation allows.
  fails_as: [mismatch]
  id:
    - onnxruntime-deconv-output-padding
    - convtranspose-output-padding/*dtype=q*
    - deconv-output-padding-changed

- backend: onnxruntime
  reason: Conv and ConvTranspose over no channels add the bias to whatever their memory held.
  fails_as: [mismatch, unwritten]
  flaky: true
  id:
    - onnxruntime-conv-of-no-channels
    - conv-empty/*C=0*
    - convtranspose-empty/*C=0*

- backend: onnxruntime
  reason: LRN and InstanceNormalization crash on an empty tensor.
  fails_as: [crash, overrun]
  flaky: true
  id:
    - onnxruntime-empty-normalization
    - instancenormalization-empty/*dtype=f*
    - lrn-empty/*dtype=f*

- backend: onnxruntime
  reason: An s32 ReduceMax or ReduceMin of nothing gives 0, not the type's limit.
  fails_as: [mismatch]
  id:
    - onnxruntime-empty-integer-extreme
    - reducemax-empty/*dtype=s32*
    - reducemin-empty/*dtype=s32*

- backend: onnxruntime
  reason: Resize refuses negative axes.
  fails_as: [refused-valid]
  id:
    - onnxruntime-resize-negative-axes
    - resize-ranks

- backend: onnxruntime
  reason: Pad leaves garbage where a reflected or wrapped pad outgrows its axis.
  fails_as: [mismatch, overrun, unwritten]
  id:
    - onnxruntime-wide-pads-unwritten
    - pad-periods

- backend: onnxruntime
  reason: LayerNormalization takes the variance in one pass, and loses it under a large mean.
  fails_as: [mismatch]
  id:
    - onnxruntime-layernorm-one-pass
    - layernormalization-*dtype=f*

- backend: onnxruntime
  reason: LRN keeps a running sum, so one infinity spoils all later channels.
  fails_as: [mismatch]
  id:
    - onnxruntime-lrn-running-sum
    - lrn-usual-window/*fill=special*
    - lrn-values/*fill=special*

- backend: onnxruntime
  reason: PRelu of an infinity is NaN.
  fails_as: [mismatch]
  id:
    - onnxruntime-prelu-of-infinity
    - prelu-values/*fill=special*

- backend: onnxruntime
  reason: A maximum pool starts from the lowest number, not from -infinity.
  fails_as: [mismatch]
  id:
    - onnxruntime-lowest-for-infinity
    - acl-lowest-for-infinity
    - globalmaxpool-corners/*dtype=f*
    - maxpool-corners/*dtype=f*
    - xnnpack-maxpool-dilated-overread

- backend: onnxruntime
  reason: Maximum pools, ReduceMin, ReduceMax, ArgMin and ArgMax pass over NaN.
  fails_as: [mismatch]
  id:
    - onnxruntime-nan-lost
    - argmax-long-columns/*fill=special*
    - argmax-long/*fill=special*
    - argmax-values/*fill=special*
    - argmin-long-columns/*fill=special*
    - argmin-long/*fill=special*
    - argmin-values/*fill=special*
    - globalmaxpool-values/*fill=special*
    - maxpool-corners/*dtype=f*
    - maxpool-large-windows/*dtype=f*
    - maxpool-usual-specials
    - maxpool-values/*dtype=f*
    - reducemax-values/*fill=special*
    - reducemin-values/*fill=special*
