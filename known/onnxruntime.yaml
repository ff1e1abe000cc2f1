# The findings in ONNX Runtime 1.24 that docs/libraries.md lists.

- backend: onnxruntime
  reason: 'onnxruntime-same-pads-ignore-dilation: A pool works out SAME pads as if it had no
    dilation.'
  recorded:
    mismatch:
    - 6 of averagepool-auto-pad/KW=1|2,dilations=2x1,memory=padded
    - 2 of averagepool-auto-pad/W=18,dilations=1x3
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
  reason: 'onnxruntime-end-pads-not-counted: AveragePool takes the wrong pad for the end of
    an axis. That shows with count_include_pad, or negative pads.'
  recorded:
    mismatch:
    - 4 of averagepool-auto-pad/dilations=null,count_include_pad=1,threads=3
    - 6 of averagepool-three-axes/KD=3,memory=padded|dense
    - 8 of averagepool-whole-plane-padded/pads=0x0x1x1,memory=dense
    - 2 of averagepool-wide-windows/KW=17,strides=5x8,count_include_pad=1
    - 8 of averagepool-windows/KH=3,strides=null|2x2|3x1,pads=0x1x2x0,count_include_pad=1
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
    crash:
    - pad-wide-pads/mode=reflect,A=287,B=0,W=35,axes=1,dtype=qs8,layout=nhwc,threads=19,memory=padded
    mismatch:
    - pad-modes/mode=reflect,A=3,B=0,W=18,axes=2x3,constant_value=3,dtype=qs8,layout=nchw,fill=random
    - 3 of pad-modes/mode=reflect,B=-2|2,constant_value=3,fill=random
    - 3 of pad-modes/mode=reflect,W=2,dtype=qu8|f32|s32,layout=nhwc
    - 5 of pad-modes/mode=reflect|wrap,B=9,W=5
    - 4 of pad-modes/mode=wrap,A=-1|3,B=2
    - pad-modes/mode=wrap,A=1,B=9,W=18,axes=3x0,constant_value=null,dtype=f32,layout=nhwc,fill=random
    - 3 of pad-modes/mode=wrap,B=9,dtype=qu8|f16
    - 2 of pad-wide-pads/axes=1,dtype=qu8|f16,threads=1
    - pad-wide-pads/mode=wrap,A=287,B=17,W=35,axes=2,dtype=f16,layout=nhwc,threads=1,memory=dense
    overrun:
    - onnxruntime-wide-pads-unwritten/fill=exact
    - pad-wide-pads/mode=reflect,A=287,B=0,W=35,axes=2,dtype=f32,layout=nchw,threads=19,memory=sliced
    unwritten:
    - onnxruntime-wide-pads-unwritten/fill=random
    - 4 of pad-modes/mode=wrap,B=9,dtype=f32|s32,layout=nchw
    - 8 of pad-periods/A=6|7|8|9
    - pad-periods/mode=reflect,A=5
    - 2 of pad-wide-pads/mode=wrap,dtype=f32|s32

- backend: onnxruntime
  reason: 'onnxruntime-lrn-running-sum: LRN keeps a running sum, so one infinity spoils all
    later channels.'
  recorded:
    mismatch:
    - 4 of lrn-all-tiles/fill=special
    - 2 of lrn-past-blocks/C=287|4127,fill=special
    - 4 of lrn-usual-window/fill=special
    - 8 of lrn-values/fill=special
    - onnxruntime-lrn-running-sum

- backend: onnxruntime
  reason: 'onnxruntime-prelu-of-infinity: PRelu of an infinity is NaN.'
  recorded:
    mismatch:
    - 2 of onnxruntime-prelu-of-infinity
    - 3 of prelu-all-tiles/fill=special,dtype=f16|f32
    - 6 of prelu-past-blocks/fill=special,dtype=f32|f16
    - 9 of prelu-values/fill=special,dtype=f32|s32|f16

- backend: onnxruntime
  reason: 'onnxruntime-lowest-for-infinity: A maximum pool starts from the lowest number, not
    from -infinity.'
  recorded:
    mismatch:
    - acl-lowest-for-infinity
    - 2 of globalmaxpool-corners/dtype=f32
    - 2 of maxpool-corners/dtype=f32
    - 3 of maxpool-past-blocks/fill=special,strides=null,kernel_shape=2x2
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
    - 23 of resize-ranks/axes=-1x1|-2x-1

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

# These two read stale memory, so which variants fail, and how, changes from run to run.
- backend: onnxruntime
  reason: 'onnxruntime-conv-of-no-channels: Conv and ConvTranspose over no channels add the
    bias to whatever their memory held.'
  flaky: true
  fails_as: [mismatch, unwritten]
  id:
  - convtranspose-empty/*C=0*

- backend: onnxruntime
  reason: 'onnxruntime-conv-of-no-channels: Conv and ConvTranspose over no channels add the
    bias to whatever their memory held.'
  flaky: true
  recorded:
    mismatch:
    - conv-empty/N=2,C=0,H=2,W=2,strides=null,dtype=f16,layout=nhwc
    - conv-empty/N=2,C=0,H=2,W=2,strides=null,dtype=f32,layout=nchw
    - 2 of onnxruntime-conv-of-no-channels

- backend: onnxruntime
  reason: 'onnxruntime-empty-normalization: LRN and InstanceNormalization crash on an empty
    tensor.'
  flaky: true
  recorded:
    crash:
    - 6 of instancenormalization-empty/N=2,C=2,dtype=f16
    - 6 of instancenormalization-empty/N=2,C=2,layout=nhwc
    - 4 of lrn-empty/C=0,size=3
    - 2 of onnxruntime-empty-normalization
    overrun:
    - 3 of instancenormalization-empty/N=2,C=2,dtype=f32,layout=nchw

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
