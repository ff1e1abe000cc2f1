# The faults of oneDNN 2.6 that docs/libraries.md lists.

- backend: onednn
  reason: >-
    The reference deconvolution sizes its scratchpad for a dense output, then uses the real
    strides.
  fails_as: [crash, mismatch, overrun]
  id:
    - onednn-deconv-strided-output
    - convtranspose-*

- backend: onednn
  reason: A reorder loses its zero point if the output has gaps.
  fails_as: [mismatch]
  id:
    - onednn-reorder-strided-output
    - dequantizelinear-output-placement/*dtype=q*
    - quantizelinear-output-placement/*dtype=f*

- backend: onednn
  reason: Layer normalization takes rows with gaps for dense ones.
  fails_as: [overrun]
  id:
    - onednn-layernorm-strided-output
    - layernormalization-*dtype=f*

- backend: onednn
  reason: Resampling writes astray once a stride passes 2^32 elements.
  fails_as: [overrun]
  id:
    - onednn-resize-far-output
    - resize-far/*dtype=f*

- backend: onednn
  reason: The reference element-wise and LRN kernels accept six axes, and address five.
  fails_as: [overrun]
  id:
    - onednn-rank-six
    - lrn-windows/*dtype=f*
    - relu-ranks/*dtype=f*

- backend: onednn
  reason: A product with an extent of 0 leaves its output unwritten, or divides by zero.
  fails_as: [crash, mismatch, unwritten]
  flaky: true
  id:
    - onednn-empty-product
    - convtranspose-empty/*dtype=q*
    - gemm-empty
    - matmul-empty
    - matmul-zero-extent-sum
    - matmul-zero-extent/*dtype=f*

- backend: onednn
  reason: Without VNNI, pairs of 8-bit products are added in 16 bits, and saturate.
  fails_as: [mismatch]
  flaky: true
  id:
    - onednn-pair-sums-saturate
    - conv-*dtype=q*
    - convtranspose-*dtype=q*
    - depthwise-dilated/*dtype=q*
    - gemm-centred/*fill=random
    - gemm-column-scales/*fill=random
    - gemm-quantized/*dtype=q*
    - gemm-transposed-scales/*fill=random
    - int8-pair-sum-saturates
    - matmul-centred/*fill=random
    - matmul-column-scales/*fill=random
    - matmul-quantized/*dtype=q*

- backend: onednn
  reason: With AVX2, an 8-bit maximum pool reads before the start of its input.
  fails_as: [overrun]
  flaky: true
  id:
    - onednn-int8-pool-underread
    - maxpool-*dtype=q*

- backend: onednn
  reason: >-
    Without VNNI, a signed 8-bit product with a zero point writes nothing if its rows lie far
    apart.
  fails_as: [crash, unwritten]
  flaky: true
  id:
    - onednn-int8-gemm-far-rows
    - gemm-*dtype=q*
    - matmul-memory/*dtype=q*

- backend: onednn
  reason: Resampling rounds an s32 to f32.
  fails_as: [mismatch]
  id:
    - onednn-resize-s32-through-f32
    - resize-scales/*dtype=s32*

- backend: onednn
  reason: Log is off by about 10^-6 near 1, which LogSoftmax inherits.
  fails_as: [mismatch]
  id:
    - onednn-rough-log
    - acl-rough-log
    - log-*dtype=f*
    - log-many-threads
    - logsoftmax-*dtype=f*
    - logsoftmax-many-threads

- backend: onednn
  reason: LRN with the default beta gives infinity for a tiny base, whose power is finite.
  fails_as: [mismatch]
  id:
    - onednn-lrn-tiny-base
    - lrn-denormal-base

- backend: onednn
  reason: Relu, Clip, Exp, Softmax and every minimum and maximum turn NaN into a number.
  fails_as: [mismatch]
  id:
    - onednn-nan-lost
    - clip-values/*fill=special*
    - exp-values/*fill=special*
    - globalmaxpool-values/*fill=special*
    - max-values/*fill=special*
    - maxpool-large-windows/*fill=special*
    - maxpool-usual-specials
    - maxpool-values/*fill=special*
    - min-values/*fill=special*
    - nan-in-body-and-tail/*dtype=f*
    - onnxruntime-nan-lost
    - reducemax-values/*fill=special*
    - reducemin-values/*fill=special*
    - relu-values/*fill=special*
    - softmax-corners/*dtype=f*
    - softmax-values/*dtype=f*
    - xnnpack-nan-becomes-a-limit

- backend: onednn
  reason: A maximum starts from the lowest number, not from -infinity, and a minimum likewise.
  fails_as: [mismatch]
  id:
    - onednn-lowest-for-infinity
    - acl-lowest-for-infinity
    - globalmaxpool-corners/*dtype=f*
    - globalmaxpool-empty/*dtype=f*
    - maxpool-*dtype=f*
    - onnxruntime-lowest-for-infinity
    - pool-pads-wider-than-window/*dtype=f*
    - reducemax-corners/*dtype=f*
    - reducemax-empty/*dtype=f*
    - reducemin-corners/*dtype=f*
    - reducemin-empty/*dtype=f*
    - xnnpack-maxpool-dilated-overread
    - xnnpack-maxpool-empty-window

- backend: onednn
  reason: A reorder to or from f16 drops the sign of zero.
  fails_as: [mismatch]
  id:
    - onednn-f16-negative-zero
    - cast-types/*fill=special*
    - cast-values/*fill=special*
    - concat-values/*fill=special*
    - transpose-values/*fill=special*
