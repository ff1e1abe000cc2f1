# The faults of XNNPACK of 2022 that docs/libraries.md lists.

# On x86 alone: Arm's minimum and maximum keep a NaN.
- backend: xnnpack
  reason: The fused clamp turns NaN into one of its limits, even an infinite one.
  fails_as: [mismatch]
  id:
    - xnnpack-nan-becomes-a-limit
    - add-values/*fill=special*
    - averagepool-corners/*dtype=f*
    - averagepool-usual-specials
    - clip-values/*fill=special*
    - conv-values/*fill=special*
    - convtranspose-values/*fill=special*
    - div-values/*fill=special*
    - globalaveragepool-corners/*dtype=f*
    - globalaveragepool-values/*dtype=f*
    - max-values/*fill=special*
    - maxpool-corners/*dtype=f*
    - maxpool-large-windows/*dtype=f*
    - maxpool-usual-specials
    - maxpool-values/*dtype=f*
    - min-values/*fill=special*
    - mul-values/*fill=special*
    - nan-in-body-and-tail/*dtype=f*
    - onednn-nan-lost
    - reducemean-corners/*dtype=f*
    - reducemean-long/*fill=special*
    - reducemean-values/*fill=special*
    - relu-values/*fill=special*
    - softmax-corners/*dtype=f*
    - softmax-values/*dtype=f*
    - sub-values/*fill=special*

- backend: xnnpack*
  reason: A dilated window with every tap in the padding reads outside the input.
  fails_as: [mismatch, overrun]
  id:
    - xnnpack-maxpool-dilated-overread
    - maxpool-auto-pad
    - maxpool-windows

- backend: xnnpack*
  reason: A window that holds only padding gives the nearest element.
  fails_as: [mismatch]
  id:
    - xnnpack-maxpool-empty-window
    - maxpool-windows
    - pool-pads-wider-than-window

- backend: xnnpack*
  reason: The average of a window that holds only padding is 0/0.
  fails_as: [mismatch]
  id:
    - xnnpack-averagepool-empty-window
    - averagepool-windows/*dtype=f*

- backend: xnnpack*
  reason: >-
    A strided deconvolution crashes in its set-up if the pads leave fewer outputs than the stride.
  fails_as: [crash]
  id:
    - xnnpack-deconv-wide-pads
    - convtranspose-one-axis/*dtype=q*
