# The findings in PyTorch 2.14 that docs/libraries.md lists.

- backend: pytorch
  reason: 'pytorch-conv-of-no-channels: A convolution over no channels returns no channels,
    where it should return its bias.'
  link: https://github.com/pytorch/pytorch/issues/101356
  recorded:
    crash:
    - conv-empty/N=2,C=0,H=2,W=2,strides=2x1,dtype=qu8,layout=nchw
    - 7 of conv-empty/N=2,dtype=f16|f32
    - 2 of onnxruntime-conv-of-no-channels
    - 2 of pytorch-conv-of-no-channels

- backend: pytorch
  reason: 'pytorch-triu-channels-last-out: triu and tril misplace the images of a channels-last
    out, and may write outside it.'
  recorded:
    mismatch:
    - 2 of pytorch-triu-channels-last-out
    - 3 of trilu-quick-memory/memory=far|misaligned|negotiated,layout=nhwc
    overrun:
    - trilu-quick-memory/memory=far,layout=nchw
    - trilu-quick-memory/memory=padded,layout=nhwc
    - 2 of trilu-quick-memory/memory=sliced
    - 3 of trilu-quick-threads/layout=nhwc
    - 8 of trilu-quick-types/layout=nhwc
    - 10 of trilu-quick-values/layout=nhwc
    unwritten:
    - 3 of trilu-quick-blocks/N=4127,layout=nhwc
    - trilu-quick-memory/memory=dense,layout=nhwc

- backend: pytorch
  reason: 'pytorch-attention-hides-nan: Attention in f16 gives 0 for a row whose softmax is
    NaN, where its documented equivalent and f32 give NaN.'
  flaky: true
  recorded:
    mismatch:
    - attention-quick-values/dtype=f16,fill=special,is_causal=null,W=71,layout=nchw
    - 2 of pytorch-attention-hides-nan
