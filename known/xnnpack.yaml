# The findings in XNNPACK of 2022 that docs/libraries.md lists.

- backend: [xnnpack, xnnpack-aarch64]
  reason: 'xnnpack-maxpool-dilated-overread: A dilated window stands in a pixel for its padding
    that may lie outside the window, or the input.'
  recorded:
    mismatch:
    - maxpool-windows/KH=2,KW=2,H=4,W=1,C=1,strides=1x2,dilations=1x3,pads=2x0x0x3,ceil_mode=0,dtype=qs8,layout=nchw,fill=exact
    overrun:
    - maxpool-auto-pad/KH=2,KW=3,H=1,W=9,C=1,strides=2x3,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=exact
    - 2 of maxpool-windows/KH=2,H=1,W=2|18,C=1
    - maxpool-windows/KH=3,KW=3,H=1,W=2,C=3,strides=3x1,dilations=2x1,pads=1x1x1x1,ceil_mode=1,dtype=qu8,layout=nhwc,fill=exact
    - xnnpack-maxpool-dilated-overread/fill=random

- backend: [xnnpack, xnnpack-aarch64]
  reason: 'xnnpack-deconv-wide-pads: A strided deconvolution crashes in its set-up if the pads
    leave fewer outputs than the stride.'
  recorded:
    crash:
    - 2 of convtranspose-one-axis/W=1,dtype=qs8
    - 2 of xnnpack-deconv-wide-pads
