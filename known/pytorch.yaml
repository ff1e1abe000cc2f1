# The findings in PyTorch 2.14 that docs/libraries.md lists.

- backend: pytorch
  id:
  - conv-empty/N=2,C=0,H=2,W=2,strides=2x1,dtype=f16,layout=nchw
  - conv-empty/N=2,C=0,H=2,W=2,strides=2x1,dtype=f16,layout=nhwc
  - conv-empty/N=2,C=0,H=2,W=2,strides=2x1,dtype=f32,layout=nhwc
  - conv-empty/N=2,C=0,H=2,W=2,strides=null,dtype=f16,layout=nchw
  - conv-empty/N=2,C=0,H=2,W=2,strides=null,dtype=f16,layout=nhwc
  - conv-empty/N=2,C=0,H=2,W=2,strides=null,dtype=f32,layout=nchw
  - conv-empty/N=2,C=0,H=2,W=2,strides=null,dtype=f32,layout=nhwc
  - conv-empty/dtype=f32,N=2,C=0,H=2,W=2,strides=2x1,layout=nchw,for=fd04856e16a4
  - onnxruntime-conv-of-no-channels/fill=exact
  - onnxruntime-conv-of-no-channels/fill=random
  - pytorch-conv-of-no-channels/fill=exact
  - pytorch-conv-of-no-channels/fill=random
  reason: 'pytorch-conv-of-no-channels: A convolution over no channels returns no channels,
    where it should return its bias.'
  link: https://github.com/pytorch/pytorch/issues/101356

- backend: pytorch
  id:
  - pytorch-triu-channels-last-out/fill=exact
  - pytorch-triu-channels-last-out/fill=random
  - trilu-quick-blocks/N=4127,C=1,H=1,W=3,dtype=f32,fill=random,memory=dense,threads=2,upper=0,k=1,layout=nhwc
  - trilu-quick-blocks/N=4127,C=1,H=1,W=3,dtype=f32,fill=random,memory=dense,threads=2,upper=0,k=null,layout=nhwc
  - trilu-quick-blocks/N=4127,C=1,H=1,W=3,dtype=f32,fill=random,memory=dense,threads=2,upper=null,k=1,layout=nhwc
  - trilu-quick-memory/memory=dense,layout=nhwc
  - trilu-quick-memory/memory=far,layout=nchw
  - trilu-quick-memory/memory=far,layout=nhwc
  - trilu-quick-memory/memory=misaligned,layout=nhwc
  - trilu-quick-memory/memory=negotiated,layout=nhwc
  - trilu-quick-memory/memory=padded,layout=nhwc
  - trilu-quick-memory/memory=sliced,layout=nchw
  - trilu-quick-memory/memory=sliced,layout=nhwc
  - trilu-quick-threads/threads=19,schedule=threads,layout=nhwc
  - trilu-quick-threads/threads=3,schedule=replay,layout=nhwc
  - trilu-quick-threads/threads=64,schedule=threads,layout=nhwc
  - trilu-quick-types/dtype=bool,fill=wide,W=5,layout=nhwc
  - trilu-quick-types/dtype=s16,fill=wide,W=71,layout=nhwc
  - trilu-quick-types/dtype=s32,fill=random,W=71,layout=nhwc,for=9da66711815d
  - trilu-quick-types/dtype=s32,fill=wide,W=5,layout=nhwc,for=f20481b616e2
  - trilu-quick-types/dtype=s32,fill=wide,W=71,layout=nhwc
  - trilu-quick-types/dtype=s64,fill=wide,W=5,layout=nhwc
  - trilu-quick-types/dtype=s8,fill=wide,W=71,layout=nhwc
  - trilu-quick-types/dtype=u8,fill=wide,W=5,layout=nhwc
  - trilu-quick-values/dtype=bf16,fill=exact,upper=0,k=null,W=71,layout=nhwc
  - trilu-quick-values/dtype=bf16,fill=negative,upper=null,k=-1,W=5,layout=nhwc
  - trilu-quick-values/dtype=bf16,fill=offset,upper=0,k=-1,W=5,layout=nhwc
  - trilu-quick-values/dtype=f16,fill=exact,upper=null,k=1,W=71,layout=nhwc
  - trilu-quick-values/dtype=f16,fill=negative,upper=null,k=null,W=71,layout=nhwc
  - trilu-quick-values/dtype=f16,fill=offset,upper=null,k=1,W=5,layout=nhwc
  - trilu-quick-values/dtype=f16,fill=random,upper=null,k=null,W=71,layout=nhwc
  - trilu-quick-values/dtype=f32,fill=random,upper=0,k=1,W=71,layout=nhwc
  - trilu-quick-values/dtype=f32,fill=special,upper=null,k=null,W=5,layout=nhwc
  - trilu-quick-values/dtype=f32,fill=wide,upper=null,k=-1,W=71,layout=nhwc
  reason: 'pytorch-triu-channels-last-out: triu and tril misplace the images of a channels-last
    out, and may write outside it.'

- backend: pytorch
  id:
  - attention-quick-values/dtype=f16,fill=special,is_causal=null,W=71,layout=nchw
  - pytorch-attention-hides-nan/fill=exact
  - pytorch-attention-hides-nan/fill=random
  reason: 'pytorch-attention-hides-nan: Attention in f16 gives 0 for a row whose softmax is
    NaN, where its documented equivalent and f32 give NaN.'
  flaky: true
