# The findings in ONNX Runtime 1.24 that docs/libraries.md lists.

- backend: onnxruntime
  reason: 'onnxruntime-same-pads-ignore-dilation: A pool works out SAME pads as if it had no
    dilation.'
  recorded:
    mismatch:
    - 2 of averagepool-auto-pad/H=1,strides=3x1,threads=1
    - 2 of maxpool-auto-pad/W=2|5,strides=3x1
    refused-valid:
    - 2 of averagepool-auto-pad/KW=1,W=2
    - 10 of averagepool-auto-pad/KW=7,memory=dense
    - 6 of averagepool-auto-pad/W=5|9,memory=dense
    - 6 of maxpool-auto-pad/KH=2,C=1,memory=dense
    - maxpool-auto-pad/KH=3,KW=7,H=1,W=2,C=3,strides=1x2,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=1,dtype=f32,layout=nhwc,threads=3,memory=dense,fill=random
    - 2 of onnxruntime-same-pads-ignore-dilation

- backend: onnxruntime
  reason: 'onnxruntime-same-lower-uneven: A pool splits a total of -4 SAME_LOWER pads as -1
    and -3, which follows no reading of ONNX.'
  recorded:
    mismatch:
    - 2 of averagepool-auto-pad-gaps/dtype=qu8,memory=dense
    - 2 of lppool-auto-pad-gaps/W=8,KW=1
    - maxpool-auto-pad-gaps/auto_pad=SAME_LOWER,W=9,KW=1,C=1,H=7,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=exact
    - 2 of onnxruntime-same-lower-uneven
    - 2 of pool-negative-same-pads/W=15,K=1,strides=3x5
    - 2 of pool-negative-same-pads/op=AveragePool,count_include_pad=null,auto_pad=SAME_LOWER,W=60

- backend: onnxruntime
  reason: 'onnxruntime-end-pads-not-counted: AveragePool takes the wrong pad for the end of
    an axis. That shows with count_include_pad, or negative pads.'
  recorded:
    mismatch:
    - 4 of averagepool-auto-pad/dilations=null,count_include_pad=1,threads=3
    - 2 of averagepool-three-axes/KD=3,memory=dense
    - 8 of averagepool-whole-plane-padded/pads=0x0x1x1,memory=dense
    - 2 of onnxruntime-end-pads-not-counted
    - 8 of pool-negative-same-pads/count_include_pad=1,K=1|3,layout=nchw
    - 14 of pool-negative-same-pads/op=AveragePool,auto_pad=SAME_UPPER,W=15|4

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
  reason: 'onnxruntime-wide-pads-unwritten: Pad leaves garbage, or goes outside its output,
    where a reflected or wrapped pad outgrows its axis.'
  recorded:
    overrun:
    - onnxruntime-wide-pads-unwritten/fill=exact
    unwritten:
    - onnxruntime-wide-pads-unwritten/fill=random
    - 8 of pad-periods/A=6|7|8|9
    - pad-periods/mode=reflect,A=5

- backend: onnxruntime
  reason: 'onnxruntime-lrn-running-sum: LRN keeps a running sum, so one infinity spoils all
    later channels.'
  recorded:
    mismatch:
    - 2 of lrn-usual-window/fill=special,layout=nchw
    - 5 of lrn-values/fill=special,size=3
    - onnxruntime-lrn-running-sum

- backend: onnxruntime
  reason: 'onnxruntime-prelu-of-infinity: PRelu of an infinity is NaN.'
  recorded:
    mismatch:
    - 2 of onnxruntime-prelu-of-infinity
    - 6 of prelu-values/fill=special,dtype=f32|f16

- backend: onnxruntime
  reason: 'onnxruntime-lowest-for-infinity: A maximum pool starts from the lowest number, not
    from -infinity.'
  recorded:
    mismatch:
    - acl-lowest-for-infinity
    - 2 of globalmaxpool-corners/dtype=f32
    - 2 of maxpool-corners/dtype=f32
    - 4 of maxpool-usual-specials/K=2
    - onnxruntime-lowest-for-infinity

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
    - 12 of resize-ranks/axes=-1x1|-2x-1,memory=negotiated|dense|misaligned

- backend: onnxruntime
  reason: 'onnxruntime-deconv-output-padding: ConvTranspose misplaces its rows if output_padding
    or output_shape adds a stride or more. ONNX''s reference refuses such a problem.'
  recorded:
    mismatch:
    - 4 of convtranspose-output-padding/dilations=1x3,K=2
    - 32 of deconv-negative-pads/output_shape=11x5.W+2
    - 24 of deconv-output-padding-changed/strides=null
    - 2 of onnxruntime-deconv-output-padding

# These two read stale memory, so which variants fail, and how, changes from run to run.
- backend: onnxruntime
  reason: 'onnxruntime-conv-of-no-channels: Conv and ConvTranspose over no channels add the
    bias to whatever their memory held.'
  flaky: true
  fails_as: [mismatch, unwritten]
  id: [onnxruntime-conv-of-no-channels, 'conv-empty/*C=0*', 'convtranspose-empty/*C=0*']

- backend: onnxruntime
  reason: 'onnxruntime-empty-normalization: LRN and InstanceNormalization crash on an empty
    tensor.'
  flaky: true
  fails_as: [crash, overrun]
  id: [onnxruntime-empty-normalization, instancenormalization-empty, lrn-empty]
