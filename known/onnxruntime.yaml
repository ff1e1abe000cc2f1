# The findings in ONNX Runtime 1.26 that docs/libraries.md lists.

- backend: onnxruntime
  reason: 'onnxruntime-same-pads-ignore-dilation: A pool works out SAME pads as if it had no
    dilation.'
  recorded:
    mismatch:
    - 2 of averagepool-auto-pad/W=2,strides=3x1
    - 6 of averagepool-auto-pad/W=6|1|9,dilations=2x1,threads=1
    - 4 of lppool-auto-pad/strides=3x1,dilations=2x1
    - 2 of maxpool-auto-pad/W=2|5,strides=3x1
    refused-valid:
    - 12 of averagepool-auto-pad/C=1,dilations=2x2
    - 12 of averagepool-auto-pad/KH=2,W=5|2
    - 6 of averagepool-auto-pad/W=1,strides=null|2x2,threads=3
    - 18 of averagepool-auto-pad/W=5|6|18|9,auto_pad=SAME_LOWER
    - 10 of lppool-auto-pad/H=7,threads=1
    - 14 of lppool-auto-pad/auto_pad=SAME_LOWER,dtype=f32|qu8|qs8,layout=nchw
    - 16 of lppool-auto-pad/dilations=1x3|2x2,mean=1
    - maxpool-auto-pad/KH=1,KW=3,H=7,W=1,C=1,strides=null,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,dtype=f32,layout=nhwc,threads=19,memory=padded,fill=exact
    - 8 of maxpool-auto-pad/KH=2|3,strides=1x2|2x2,fill=random
    - 4 of maxpool-auto-pad/W=9|18,C=1,ceil_mode=0
    - 4 of maxpool-auto-pad/layout=nhwc,threads=1,memory=sliced|padded
    - 2 of onnxruntime-same-pads-ignore-dilation

- backend: onnxruntime
  reason: 'onnxruntime-same-lower-uneven: A pool splits a total of -4 SAME_LOWER pads as -1
    and -3, which follows no reading of ONNX.'
  link: https://github.com/microsoft/onnxruntime/issues/10086
  recorded:
    mismatch:
    - 8 of averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5
    - 6 of averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,threads=1
    - 4 of lppool-auto-pad-gaps/auto_pad=SAME_LOWER,dtype=f16|qu8
    - 3 of maxpool-auto-pad-gaps/auto_pad=SAME_LOWER,KW=1,layout=nchw
    - 3 of maxpool-auto-pad-gaps/auto_pad=SAME_LOWER,W=9
    - 2 of onnxruntime-same-lower-uneven
    - 2 of pool-negative-same-pads/W=15,K=1,strides=3x5
    - 2 of pool-negative-same-pads/op=AveragePool,count_include_pad=null,auto_pad=SAME_LOWER,W=60

- backend: onnxruntime
  reason: 'onnxruntime-conv-of-no-channels: Conv and ConvTranspose over no channels add the
    bias to whatever their memory held.'
  flaky: true
  fails_as: mismatch
  id:
  - 'convtranspose-empty/*C=0*'

- backend: onnxruntime
  reason: 'onnxruntime-conv-of-no-channels: Conv and ConvTranspose over no channels add the
    bias to whatever their memory held.'
  flaky: true
  recorded:
    mismatch:
    - conv-empty/N=2,C=0,H=2,W=2,strides=null,dtype=f32,layout=nchw
    - 2 of onnxruntime-conv-of-no-channels
    - 2 of pytorch-conv-of-no-channels

- backend: onnxruntime
  reason: 'onnxruntime-empty-normalization: InstanceNormalization and LpNormalization crash
    on an empty tensor.'
  flaky: true
  recorded:
    crash:
    - 6 of instancenormalization-empty/N=2,C=2,dtype=f16
    - 6 of instancenormalization-empty/N=2,C=2,layout=nhwc
    - 3 of lpnormalization-empty/H=0,axis=2
    - 3 of lpnormalization-empty/N=2,C=2,H=2,axis=3
    - 2 of lpnormalization-empty/N=2,C=2,W=2,p=2,layout=nchw
    - 2 of lpnormalization-empty/N=2,H=2,W=2,axis=1
    - 2 of onnxruntime-empty-normalization
    overrun:
    - 3 of instancenormalization-empty/N=2,C=2,dtype=f32,layout=nchw

- backend: onnxruntime
  reason: 'onnxruntime-empty-integer-extreme: An s32 ReduceMax or ReduceMin of nothing gives
    0, not the type''s limit.'
  recorded:
    mismatch:
    - 2 of onnxruntime-empty-integer-extreme
    - 3 of reducemax-empty/C=2,axes=0x2|2x3,dtype=s32,layout=nhwc
    - reducemax-empty/N=0,C=2,H=2,W=2,axes=0x2,dtype=s32,layout=nchw
    - reducemax-empty/N=2,C=0,H=2,W=2,axes=1,dtype=s32,layout=nchw
    - 2 of reducemax-empty/W=0,dtype=s32,layout=nhwc
    - 2 of reducemin-empty/C=2,axes=0x2,dtype=s32,layout=nchw
    - reducemin-empty/N=2,C=0,H=2,W=2,axes=1,dtype=s32,layout=nhwc
    - reducemin-empty/N=2,C=2,H=2,W=0,axes=3,dtype=s32,layout=nchw
    - 2 of reducemin-empty/N=2,C=2,axes=2x3,dtype=s32

- backend: onnxruntime
  reason: 'onnxruntime-wide-pads-unwritten: Pad leaves garbage where a wrapped pad outgrows
    its axis. It refuses a reflected one that does.'
  recorded:
    mismatch:
    - 4 of pad-modes/mode=wrap,A=-1|3,B=2
    - pad-modes/mode=wrap,A=1,B=9,W=18,axes=3x0,constant_value=null,dtype=f32,layout=nhwc,fill=random
    - 4 of pad-modes/mode=wrap,B=9,dtype=qs8|qu8|f16
    - 2 of pad-wide-pads/mode=wrap,dtype=qu8|f16
    unwritten:
    - 2 of ggml-wrap-wide-pads
    - 2 of onnxruntime-wide-pads-unwritten
    - 4 of pad-modes/mode=wrap,B=9,dtype=f32|s32,layout=nchw
    - 4 of pad-periods/mode=wrap,A=6|7|8|9
    - 2 of pad-wide-pads/mode=wrap,dtype=f32|s32

- backend: onnxruntime
  reason: 'onnxruntime-lrn-running-sum: LRN keeps a running sum, so one infinity spoils all
    later channels.'
  recorded:
    mismatch:
    - 4 of lrn-all-tiles/fill=special
    - 4 of lrn-bf16/fill=special
    - 4 of lrn-usual-window/fill=special
    - 8 of lrn-values/fill=special
    - onnxruntime-lrn-running-sum

- backend: onnxruntime
  reason: 'onnxruntime-prelu-of-infinity: PRelu of an infinity is NaN.'
  link: https://github.com/microsoft/onnxruntime/issues/28732
  recorded:
    mismatch:
    - 2 of onnxruntime-prelu-of-infinity
    - 3 of prelu-all-tiles/fill=special,dtype=f16|f32
    - 4 of prelu-bf16/fill=special
    - 9 of prelu-values/fill=special,dtype=f32|s32|f16

- backend: onnxruntime
  reason: 'onnxruntime-lowest-for-infinity: A maximum pool starts from the lowest number, not
    from -infinity.'
  recorded:
    mismatch:
    - acl-lowest-for-infinity
    - ggml-lowest-for-infinity
    - 2 of globalmaxpool-corners/dtype=f32
    - 2 of maxpool-corners/dtype=f32
    - 4 of maxpool-usual-specials/K=2
    - onnxruntime-lowest-for-infinity

- backend: onnxruntime
  reason: 'onnxruntime-attention-causal-one-query: Attention with one query ignores is_causal,
    though without a past that query sees only the first key.'
  link: https://github.com/microsoft/onnxruntime/issues/29020
  recorded:
    mismatch:
    - 3 of attention-causal/H=1,L=3|35|70
    - 2 of attention-heads/G=1|8,dtype=f32
    - 2 of attention-joined-heads/G=1|8,dtype=f32
    - attention-padded-keys/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_null_null_null_data:0x64,H=1,is_causal=1,fill=random
    - attention-past/P=0,H=1,L=H+2,is_causal=1,fill=peaks,outputs=emptyxemptyxempty,dtype=bf16,layout=nhwc
    - 4 of attention-quick-blocks/N=1,H=1,is_causal=1,softcap=null
    - attention-quick-blocks/N=4127,C=1,H=1,L=2,W=3,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW_null_NxCxLxW_NxCxLxW,is_causal=1,softcap=null,layout=nchw
    - onnxruntime-attention-causal-one-query

- backend: onnxruntime
  reason: 'onnxruntime-topk-empty: TopK of no rows divides by zero.'
  recorded:
    crash:
    - onnxruntime-topk-empty
    - 2 of topk-quick-empty/C=2

- backend: onnxruntime
  reason: 'onnxruntime-empty-recurrent: LSTM and GRU abort the program on an empty tensor.'
  recorded:
    crash:
    - 3 of gru-quick-empty
    - lstm-quick-empty/N=0,C=2,H=2,W=2
    - onnxruntime-empty-recurrent

- backend: onnxruntime
  reason: 'onnxruntime-mod-of-lowest: The lowest s32 modulo -1, which is 0, kills the program.'
  link: https://github.com/microsoft/onnxruntime/pull/32369
  recorded:
    crash:
    - mod-integer-limits/fmod=0
    - onnxruntime-mod-of-lowest

- backend: onnxruntime
  reason: 'onnxruntime-s64-low-halves: Min, Max and Clip of s64 take the wrong one of two numbers
    that agree in their high halves and differ in bit 31.'
  link: https://github.com/microsoft/onnxruntime/pull/32475
  recorded:
    mismatch:
    - clip-integers/dtype=s64,C=19,W=71,fill=random,lifecycle=once,min=null,max=2,layout=nchw,threads=1,memory=dense
    - max-integers/dtype=s64,C=19,W=71,fill=random,lifecycle=rerun,layout=nchw,threads=19,memory=padded
    - 2 of min-integers/dtype=s64,threads=3|19
    - onnxruntime-s64-low-halves

- backend: onnxruntime
  reason: 'onnxruntime-cast-e5m2-overflow: Without saturate, a Cast to f8e5m2 gives NaN for
    a number that rounds up to infinity.'
  recorded:
    mismatch:
    - cast-ties-f8e5m2/saturate=0,threads=1
    - cast-to-narrow/dtype=f32,output=dtype:f8e5m2,saturate=0,fill=wide
    - onnxruntime-cast-e5m2-overflow

- backend: onnxruntime
  reason: 'onnxruntime-statistics-in-f16: The f32 Mean and InvStdDev of an f16 LayerNormalization
    are rounded to f16.'
  recorded:
    mismatch:
    - 5 of layernormalization-statistics-placements/dtype=f16,axis=-1
    - 4 of layernormalization-statistics-sizes/K=287|4127,dtype=f16
    - 2 of layernormalization-statistics/dtype=f16,axis=-1
    - one-long-layer/G=2,dtype=f16,threads=2,schedule=threads,fill=exact
    - onnxruntime-statistics-in-f16

- backend: onnxruntime
  reason: 'onnxruntime-stride-of-zero: A stride of 0 is not refused, and the program dies dividing
    by it. The model is invalid.'
  recorded:
    crash:
    - 6 of averagepool-refusals/kernel_shape=0x2|2x2|2x9,strides=1x0
    - 6 of conv-refusals/strides=0x1
    - 6 of lppool-refusals/kernel_shape=0x2|2x2|2x9,strides=1x0
    - 6 of maxpool-refusals/kernel_shape=0x2|2x2|2x9,strides=1x0
    - onnxruntime-stride-of-zero

- backend: onnxruntime
  reason: 'onnxruntime-resize-negative-axes: Resize refuses negative axes, which ONNX allows.
    It gives no wrong result.'
  recorded:
    refused-valid:
    - 2 of onnxruntime-resize-negative-axes
    - 23 of resize-ranks/axes=-1x1|-2x-1

- backend: onnxruntime
  reason: 'onnxruntime-pad-cropped-to-nothing: Pad refuses any mode but constant if negative
    pads leave an axis empty. It gives no wrong result.'
  recorded:
    refused-valid:
    - 2 of onnxruntime-pad-cropped-to-nothing
    - 3 of pad-modes/A=-1,W=1,dtype=qs8|f16
    - 2 of pad-modes/A=-1|1,W=1,axes=1x-1,dtype=s32
    - 6 of pad-modes/mode=edge|reflect,A=0,B=-2
    - 2 of pad-modes/mode=wrap,A=0,B=-2,dtype=f16|f32

- backend: onnxruntime
  reason: 'onnxruntime-deconv-output-padding: ConvTranspose misplaces its rows if output_padding
    or output_shape adds a stride or more. ONNX''s reference refuses such a problem.'
  recorded:
    mismatch:
    - 12 of convtranspose-output-padding/output_padding=0x1|1x2,strides=3x1
    - 4 of convtranspose-output-padding/strides=1x2|2x2,threads=1,memory=padded
    - 32 of deconv-negative-pads/output_shape=11x5.W+2
    - 24 of deconv-output-padding-changed/strides=null
    - 2 of onnxruntime-deconv-output-padding

- backend: onnxruntime
  reason: 'onnxruntime-attention-masked-row: A row of Attention that is wholly masked gives
    the mean of the values, or NaN, and not zeros. The text of ONNX 1.22 is silent.'
  recorded:
    mismatch:
    - 2 of attention-bool-rows/dtype=f16|f32,softcap=null
    - 2 of attention-infinite-rows/dtype=f16|f32,softcap=null
    - 3 of attention-long-masks/H=19
    - 4 of attention-masked-row/dtype=f16|f32
    - 4 of attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:G.CxHxL+dtype:bool+fill:random|NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL+dtype:bool+fill:random|NxG.CxHxW_NxCxLxW_NxCxLxV_shape:Nx1xHxL+dtype:bool+fill:random|h39e15e74dd07,is_causal=1
    - attention-padded-keys/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_null_null_null_data:0x64,H=3,is_causal=null,fill=peaks
    - 4 of attention-placements/inputs=h6eef00db2260|hc09036bd2d3e,softcap=null,H=19
    - attention-quick-blocks/N=1,C=1,H=4127,L=2,W=3,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW_shape:HxL+dtype:bool,is_causal=1,softcap=null,layout=nchw
    - 2 of attention-scores/outputs=emptyxemptyxemptyxempty,dtype=bf16
    - attention-special-operands/inputs=NxG.CxHxW_shape:NxCxLxW+fill:special_NxCxLxV,is_causal=1
    - 2 of attention-tiled-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:Nx1xHxL+dtype:bool+fill:random|h39e15e74dd07,is_causal=1
    - onnxruntime-attention-masked-row

- backend: onnxruntime
  reason: 'onnxruntime-attention-mask-before-softcap: Attention adds its masks before the softcap,
    so masked keys keep a weight. ONNX''s text has had both orders.'
  recorded:
    mismatch:
    - 2 of attention-bool-rows/dtype=f16|f32,softcap=2
    - 2 of attention-finite-rows/dtype=f16|f32,softcap=2
    - 2 of attention-infinite-rows/dtype=f16|f32,softcap=2
    - 4 of attention-placements/inputs=h6eef00db2260,outputs=emptyxemptyxempty
    - 2 of attention-placements/outputs=emptyxemptyxempty,memory=far
    - 5 of attention-placements/softcap=3,H=19,lifecycle=rerun|once
    - attention-quick-blocks/N=1,C=1,H=1,L=2,W=4127,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW_shape:HxL+dtype:bool,is_causal=null,softcap=3,layout=nchw
    - 5 of attention-quick-blocks/is_causal=1,softcap=3
    - attention-quick-tiles/dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW_null_NxCxLxW_NxCxLxW,is_causal=1,softcap=3,layout=nhwc
    - attention-quick-tiles/dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW_shape:HxL+dtype:bool,is_causal=null,softcap=3,layout=nchw
    - 4 of attention-scales/is_causal=1,softmax_precision=1|null
    - 2 of attention-scales/scale=0.03125|0.3,softmax_precision=10
    - 3 of attention-scores/softcap=2,outputs=emptyxemptyxemptyxempty
    - onnxruntime-attention-mask-before-softcap

- backend: onnxruntime
  reason: 'onnxruntime-attention-mask-shapes: Attention refuses a mask that is short, broadcast
    over the queries, or different within a group of heads. It gives no wrong result.'
  recorded:
    refused-valid:
    - 4 of attention-masks-with-padding
    - 8 of attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL-2+dtype:bool+fill:random|NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL-2+fill:random|NxG.CxHxW_NxCxLxW_NxCxLxV_shape:Nx1x1xL+dtype:bool+fill:random|NxG.CxHxW_NxCxLxW_NxCxLxV_shape:Nx1x1xL+fill:random
    - onnxruntime-attention-mask-shapes

- backend: onnxruntime
  reason: 'onnxruntime-attention-causal-key-counts: With nonpad_kv_seqlen, the causal limit
    starts from the first key, as in ONNX''s text before its correction.'
  recorded:
    mismatch:
    - attention-masked-row-by-length
    - 3 of attention-padded-keys/H=3|19,is_causal=1
    - 2 of onnxruntime-attention-causal-key-counts

- backend: onnxruntime
  reason: 'onnxruntime-where-negative-zero: Where turns a chosen -0 into 0. ONNX states no rule
    for the sign of zero.'
  recorded:
    mismatch:
    - onnxruntime-where-negative-zero
    - 3 of where-quick-values/fill=special
    - 2 of where-special-choices/dtype=f16|f32

- backend: onnxruntime
  reason: 'onnxruntime-function-body-refusals: Without a kernel it runs ONNX''s function body,
    which refuses an empty GroupNormalization, and a bf16 LayerNormalization whose scale is
    broadcast. It gives no wrong result.'
  recorded:
    refused-valid:
    - 4 of groupnormalization-quick-empty
    - 8 of layernormalization-bf16/axis=1
    - 10 of layernormalization-statistics-placements/dtype=bf16
    - 5 of layernormalization-statistics/dtype=bf16
    - onnxruntime-function-body-refusals

- backend: onnxruntime
  reason: 'onnxruntime-cast-negative-zero-to-bool: A Cast to bool takes the -0 of f8e5m2 for
    true.'
  recorded:
    mismatch:
    - onnxruntime-cast-negative-zero-to-bool

- backend: onnxruntime
  reason: 'onnxruntime-col2im-strides: A strided Col2Im of one axis misplaces its blocks, and
    reads past its input.'
  recorded:
    mismatch:
    - onnxruntime-col2im-strides/fill=exact
    overrun:
    - onnxruntime-col2im-strides/fill=random

- backend: onnxruntime
  reason: 'onnxruntime-empty-reduction-negative-axes: A reduction of an empty tensor ignores
    its negative axes, so its output has the wrong shape.'
  recorded:
    refused-valid:
    - 2 of onnxruntime-empty-reduction-negative-axes

- backend: onnxruntime
  reason: 'onnxruntime-logsumexp-of-infinity: ReduceLogSumExp over all axes gives NaN for an
    infinity.'
  recorded:
    mismatch:
    - onnxruntime-logsumexp-of-infinity
