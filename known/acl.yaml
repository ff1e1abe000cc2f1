# The faults of Arm Compute Library 20.08 that docs/libraries.md lists.

- backend: acl
  reason: >-
    NEGEMMConvolutionLayer sizes its workspace in 32 bits, and writes past it from 19 threads on a
    320x320 image.
  fails_as: [overrun]
  id:
    - conv-workspace-over-4gib

- backend: acl
  reason: >-
    An NHWC convolution ignores the top and bottom padding of its output, so rows land in the
    wrong place.
  fails_as: [mismatch, unwritten]
  id:
    - acl-conv-padded-output
    - conv-auto-pad/*memory=padded*
    - conv-centred/*layout=nhwc*memory=padded*
    - conv-channel-tails/*memory=padded*
    - conv-depthwise-windows/*C=1,*memory=padded*
    - conv-far-strides/*memory=padded*
    - conv-filter-scales/*layout=nhwc*
    - conv-lifecycles
    - conv-long-rows/*memory=padded*
    - conv-memory/*memory=padded*
    - conv-pointwise/*memory=padded*
    - conv-quantized/*memory=padded*
    - conv-replay/*memory=padded*
    - conv-threads/*memory=padded*
    - conv-windows
    - convtranspose-auto-pad/*memory=padded*
    - convtranspose-centred/*layout=nhwc*memory=padded*
    - convtranspose-channel-tails/*memory=padded*
    - convtranspose-lifecycles
    - convtranspose-memory/*memory=padded*
    - convtranspose-output-shape/*memory=padded*
    - convtranspose-pointwise/*memory=padded*
    - convtranspose-replay/*memory=padded*
    - convtranspose-threads/*memory=padded*
    - convtranspose-units/*memory=padded*
    - convtranspose-windows

- backend: acl
  reason: >-
    NEGEMMConvolutionLayer accepts weights of the other signedness, and reads them as the input's
    type.
  fails_as: [mismatch]
  id:
    - acl-conv-mixed-signs
    - conv-quantized/*+dtype:qs8*,dtype=qu8,*
    - conv-quantized/*+dtype:qu8*,dtype=qs8,*

- backend: acl
  reason: The f32 GEMM reads its bias in whole vectors, past the end.
  fails_as: [overrun]
  id:
    - acl-bias-overread
    - onednn-deconv-strided-output
    - conv-*dtype=f*
    - conv-many-threads
    - convtranspose-*dtype=f*
    - convtranspose-many-threads
    - deconv-layout-retained/*dtype=f*
    - deconv-uneven-pads
    - gemm-*dtype=f*
    - gemm-many-threads
    - lost-precision-conv

- backend: acl
  reason: The quantized GEMM reads past the end of its first matrix.
  fails_as: [overrun]
  id:
    - acl-quantized-gemm-overread
    - conv-blocks/*dtype=q*
    - conv-light-blocks/*dtype=q*
    - conv-pointwise/*dtype=q*
    - gemm-*dtype=q*
    - gemm-centred/*memory=dense*
    - matmul-*dtype=q*
    - matmul-centred/*memory=dense*

- backend: acl
  reason: With more threads than rows, a shallow quantized GEMM touches rows that do not exist.
  fails_as: [overrun]
  flaky: true
  id:
    - acl-quantized-gemm-hang
    - acl-quantized-gemm-idle-threads
    - gemm-tiles/*dtype=q*

- backend: acl
  reason: A shallow quantized GEMM never returns if it has more threads than blocks of rows.
  fails_as: [hang]
  flaky: true
  id:
    - acl-quantized-gemm-hang
    - acl-quantized-gemm-idle-threads
    - conv-blocks/*dtype=q*
    - conv-centred/*threads=19*
    - conv-filter-tails/*dtype=q*
    - conv-one-axis/*dtype=q*
    - conv-pointwise/*dtype=q*
    - convtranspose-centred/*threads=19*
    - gemm-centred/*threads=19*
    - gemm-depth-tails/*dtype=q*
    - gemm-threads/*dtype=q*
    - gemm-tiles/*dtype=q*
    - matmul-centred/*threads=19*
    - matmul-depth-tails/*dtype=q*
    - matmul-tiles/*dtype=q*

- backend: acl
  reason: >-
    A 3x3 qu8 depthwise convolution gives only the zero point if the output's scale is the product
    of the other two.
  fails_as: [mismatch]
  id:
    - acl-depthwise-multiplier-of-one
    - conv-depthwise-windows/*dtype=q*

- backend: acl
  reason: A 3x3 depthwise convolution reads its bias from the start of the bias's padding.
  fails_as: [mismatch]
  id:
    - acl-depthwise-padded-bias
    - conv-depthwise-scales/*K=3,*
    - conv-depthwise-sparse/*memory=padded*
    - conv-depthwise-windows/*dtype=q*

- backend: acl
  reason: >-
    NEDeconvolutionLayer misplaces its input, or writes outside its scratch, if a pad reaches the
    kernel's size.
  fails_as: [mismatch, overrun]
  id:
    - acl-deconv-wide-pads
    - convtranspose-filter-tails
    - convtranspose-windows
    - deconv-uneven-pads

- backend: acl
  reason: An NCHW pool of an image that is one row reads that row for the padding too.
  fails_as: [mismatch]
  id:
    - acl-pool-of-one-row
    - averagepool-windows/*dtype=f*

- backend: acl
  reason: >-
    An 8-bit NCHW pool of 2x2 or 3x3 leaves most of each row unwritten if its stride is over 2.
  fails_as: [unwritten]
  id:
    - acl-pool-wide-stride
    - averagepool-usual-windows/*strides=1x3*dtype=q*

- backend: acl
  reason: An NCHW pool in ceil mode adds in border that it has not cleared.
  fails_as: [mismatch]
  id:
    - acl-pool-ceil-reads-border
    - averagepool-one-axis/*dtype=f*

- backend: acl
  reason: A pooling window that holds only padding gives NaN or a neighbour's value.
  fails_as: [mismatch]
  id:
    - acl-pool-empty-window
    - averagepool-windows
    - lppool-windows/*dtype=f*
    - maxpool-windows/*dtype=q*

- backend: acl
  reason: A quantized average is rounded to the input's scale before it is rescaled.
  fails_as: [mismatch]
  id:
    - acl-pool-rounds-before-rescaling
    - averagepool-*dtype=q*
    - globalaveragepool-*dtype=q*

# Every output is then the zero point, which here is also the poison.
- backend: acl
  reason: A quantized average is rounded to the input's scale before it is rescaled.
  fails_as: [mismatch, unwritten]
  id:
    - averagepool-whole-plane/*dtype=q*

- backend: acl
  reason: A pool that rescales cuts the shift of the zero point to a whole code.
  fails_as: [mismatch]
  id:
    - acl-pool-rounds-zero-point
    - maxpool-rescaled/*dtype=q*

- backend: acl
  reason: >-
    Quantized activations, and the tails of Min, Max and PRelu, truncate where they should round.
  fails_as: [mismatch, unwritten]
  id:
    - acl-truncated-codes
    - clip-*dtype=q*
    - max-*dtype=q*
    - min-*dtype=q*
    - prelu-*dtype=q*
    - relu-*dtype=q*

- backend: acl
  reason: A quantized Clip rounds its limits to the input's scale.
  fails_as: [mismatch]
  id:
    - acl-clip-rounds-limits
    - clip-limits/*dtype=q*
    - clip-units/*dtype=q*
    - clip-values/*dtype=q*

- backend: acl
  reason: NEQuantizationLayer wraps a huge value where it should saturate.
  fails_as: [mismatch]
  id:
    - acl-quantize-wraps
    - quantizelinear-scales/*dtype=f*
    - quantizelinear-values/*dtype=f*

- backend: acl
  reason: Reflecting pads take the first slice for all of a fifth axis.
  fails_as: [mismatch]
  id:
    - acl-reflect-rank-five
    - pad-ranks/*dtype=f*

- backend: acl
  reason: Reflecting a quantized tensor on two axes loses its scale.
  fails_as: [mismatch]
  id:
    - acl-reflect-codes-on-two-axes
    - pad-modes/*dtype=q*

- backend: acl
  reason: Reflecting s32 on the third axis passes validate, and configure throws.
  fails_as: [crash]
  id:
    - acl-reflect-s32-channels
    - pad-modes/*dtype=s32*

- backend: acl
  reason: Floor goes through a 32-bit integer.
  fails_as: [mismatch]
  id:
    - acl-floor-past-2-31
    - floor-values/*dtype=f*

- backend: acl
  reason: Exp gives infinity just below the end of its range.
  fails_as: [mismatch]
  id:
    - acl-exp-overflows-early
    - exp-ranges/*dtype=f*

- backend: acl
  reason: The square root of infinity is NaN.
  fails_as: [mismatch]
  id:
    - acl-sqrt-of-infinity
    - sqrt-values/*fill=special*

- backend: acl
  reason: >-
    Log is a short polynomial that also misses 0, infinity and denormals. Pow and LRN are built on
    it.
  fails_as: [mismatch]
  id:
    - acl-rough-log
    - broadcast-both-ways
    - log-*dtype=f*
    - log-many-threads
    - lrn-*dtype=f*
    - lrn-denormal-base
    - lrn-many-threads
    - pow-*dtype=f*
    - pow-many-threads

- backend: acl
  reason: Tanh loses digits near 0.
  fails_as: [mismatch]
  id:
    - acl-rough-tanh
    - tanh-*dtype=f*
    - tanh-many-threads

- backend: acl
  reason: Floor, Log, Pow, Relu, Clip, Min and Max turn NaN into a number.
  fails_as: [mismatch]
  id:
    - acl-nan-lost
    - onednn-nan-lost
    - xnnpack-nan-becomes-a-limit
    - clip-values/*fill=special*
    - log-ranges/*dtype=f*
    - max-values/*fill=special*
    - min-values/*fill=special*
    - nan-in-body-and-tail/*dtype=f*
    - relu-values/*fill=special*

- backend: acl
  reason: A maximum pool starts from the lowest number, not from -infinity.
  fails_as: [mismatch]
  id:
    - acl-lowest-for-infinity
    - onnxruntime-lowest-for-infinity
    - globalmaxpool-corners/*dtype=f*
    - maxpool-corners/*dtype=f*
    - maxpool-windows/*dtype=f*
