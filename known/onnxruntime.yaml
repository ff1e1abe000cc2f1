# The findings in ONNX Runtime 1.26 that docs/libraries.md lists.

- backend: onnxruntime
  id:
  - averagepool-auto-pad/KH=1,KW=7,H=4,W=5,C=3,strides=2x2,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=0,dtype=qs8,layout=nhwc,threads=1,memory=padded,fill=exact
  - averagepool-auto-pad/KH=1,KW=7,H=4,W=5,C=3,strides=2x2,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=0,dtype=qs8,layout=nhwc,threads=1,memory=padded,fill=random
  - averagepool-auto-pad/KH=2,KW=1,H=4,W=2,C=3,strides=null,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,count_include_pad=1,dtype=qs8,layout=nchw,threads=19,memory=dense,fill=exact
  - averagepool-auto-pad/KH=2,KW=1,H=4,W=2,C=3,strides=null,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,count_include_pad=1,dtype=qs8,layout=nchw,threads=19,memory=dense,fill=random
  - averagepool-auto-pad/KH=2,KW=1,H=4,W=6,C=1,strides=2x2,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,count_include_pad=1,dtype=f32,layout=nhwc,threads=1,memory=padded,fill=exact
  - averagepool-auto-pad/KH=2,KW=1,H=4,W=6,C=1,strides=2x2,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,count_include_pad=1,dtype=f32,layout=nhwc,threads=1,memory=padded,fill=random
  - averagepool-auto-pad/KH=2,KW=2,H=1,W=5,C=1,strides=1x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,count_include_pad=1,dtype=f16,layout=nchw,threads=19,memory=dense,fill=exact
  - averagepool-auto-pad/KH=2,KW=2,H=1,W=5,C=1,strides=1x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,count_include_pad=1,dtype=f16,layout=nchw,threads=19,memory=dense,fill=random
  - averagepool-auto-pad/KH=2,KW=2,H=7,W=5,C=1,strides=null,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,count_include_pad=1,dtype=f16,layout=nhwc,threads=3,memory=sliced,fill=exact
  - averagepool-auto-pad/KH=2,KW=2,H=7,W=5,C=1,strides=null,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,count_include_pad=1,dtype=f16,layout=nhwc,threads=3,memory=sliced,fill=random
  - averagepool-auto-pad/KH=2,KW=3,H=1,W=2,C=3,strides=null,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=0,dtype=f16,layout=nchw,threads=1,memory=padded,fill=exact
  - averagepool-auto-pad/KH=2,KW=3,H=1,W=2,C=3,strides=null,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=0,dtype=f16,layout=nchw,threads=1,memory=padded,fill=random
  - averagepool-auto-pad/KH=2,KW=3,H=4,W=5,C=1,strides=1x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=1,dtype=qu8,layout=nchw,threads=3,memory=padded,fill=exact
  - averagepool-auto-pad/KH=2,KW=3,H=4,W=5,C=1,strides=1x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=1,dtype=qu8,layout=nchw,threads=3,memory=padded,fill=random
  - averagepool-auto-pad/KH=2,KW=3,H=4,W=6,C=3,strides=3x1,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=0,count_include_pad=1,dtype=f16,layout=nchw,threads=1,memory=sliced,fill=exact
  - averagepool-auto-pad/KH=2,KW=3,H=4,W=6,C=3,strides=3x1,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=0,count_include_pad=1,dtype=f16,layout=nchw,threads=1,memory=sliced,fill=random
  - averagepool-auto-pad/KH=2,KW=3,H=4,W=9,C=1,strides=2x2,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,count_include_pad=1,dtype=f16,layout=nchw,threads=1,memory=sliced,fill=exact
  - averagepool-auto-pad/KH=2,KW=3,H=4,W=9,C=1,strides=2x2,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,count_include_pad=1,dtype=f16,layout=nchw,threads=1,memory=sliced,fill=random
  - averagepool-auto-pad/KH=2,KW=7,H=1,W=2,C=1,strides=1x2,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=0,count_include_pad=0,dtype=f32,layout=nchw,threads=19,memory=dense,fill=exact
  - averagepool-auto-pad/KH=2,KW=7,H=1,W=2,C=1,strides=1x2,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=0,count_include_pad=0,dtype=f32,layout=nchw,threads=19,memory=dense,fill=random
  - averagepool-auto-pad/KH=2,KW=7,H=4,W=1,C=3,strides=null,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,count_include_pad=1,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=exact
  - averagepool-auto-pad/KH=2,KW=7,H=4,W=1,C=3,strides=null,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,count_include_pad=1,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=random
  - averagepool-auto-pad/KH=2,KW=7,H=4,W=18,C=1,strides=2x3,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,count_include_pad=0,dtype=qs8,layout=nhwc,threads=3,memory=padded,fill=exact
  - averagepool-auto-pad/KH=2,KW=7,H=4,W=18,C=1,strides=2x3,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,count_include_pad=0,dtype=qs8,layout=nhwc,threads=3,memory=padded,fill=random
  - averagepool-auto-pad/KH=2,KW=7,H=4,W=18,C=1,strides=3x1,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=1,dtype=qu8,layout=nhwc,threads=19,memory=dense,fill=exact
  - averagepool-auto-pad/KH=2,KW=7,H=4,W=18,C=1,strides=3x1,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=1,dtype=qu8,layout=nhwc,threads=19,memory=dense,fill=random
  - averagepool-auto-pad/KH=3,KW=2,H=1,W=1,C=1,strides=3x1,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=0,count_include_pad=1,dtype=f16,layout=nchw,threads=1,memory=padded,fill=exact
  - averagepool-auto-pad/KH=3,KW=2,H=1,W=1,C=1,strides=3x1,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=0,count_include_pad=1,dtype=f16,layout=nchw,threads=1,memory=padded,fill=random
  - averagepool-auto-pad/KH=3,KW=2,H=4,W=1,C=3,strides=null,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=0,count_include_pad=1,dtype=f32,layout=nhwc,threads=3,memory=padded,fill=exact
  - averagepool-auto-pad/KH=3,KW=2,H=4,W=1,C=3,strides=null,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=0,count_include_pad=1,dtype=f32,layout=nhwc,threads=3,memory=padded,fill=random
  - averagepool-auto-pad/KH=3,KW=2,H=7,W=2,C=3,strides=3x1,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,count_include_pad=0,dtype=qu8,layout=nhwc,threads=19,memory=padded,fill=exact
  - averagepool-auto-pad/KH=3,KW=2,H=7,W=2,C=3,strides=3x1,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,count_include_pad=0,dtype=qu8,layout=nhwc,threads=19,memory=padded,fill=random
  - averagepool-auto-pad/KH=3,KW=2,H=7,W=9,C=1,strides=2x3,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=0,dtype=f16,layout=nhwc,threads=3,memory=dense,fill=exact
  - averagepool-auto-pad/KH=3,KW=2,H=7,W=9,C=1,strides=2x3,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=0,dtype=f16,layout=nhwc,threads=3,memory=dense,fill=random
  - averagepool-auto-pad/KH=3,KW=3,H=1,W=18,C=1,strides=1x2,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=0,count_include_pad=1,dtype=f16,layout=nhwc,threads=3,memory=padded,fill=exact
  - averagepool-auto-pad/KH=3,KW=3,H=1,W=18,C=1,strides=1x2,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=0,count_include_pad=1,dtype=f16,layout=nhwc,threads=3,memory=padded,fill=random
  - averagepool-auto-pad/KH=3,KW=7,H=1,W=9,C=3,strides=2x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=1,dtype=qu8,layout=nchw,threads=3,memory=dense,fill=exact
  - averagepool-auto-pad/KH=3,KW=7,H=1,W=9,C=3,strides=2x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=1,dtype=qu8,layout=nchw,threads=3,memory=dense,fill=random
  - averagepool-auto-pad/KH=3,KW=7,H=4,W=6,C=3,strides=1x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=1,dtype=qs8,layout=nchw,threads=19,memory=sliced,fill=exact
  - averagepool-auto-pad/KH=3,KW=7,H=4,W=6,C=3,strides=1x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,count_include_pad=1,dtype=qs8,layout=nchw,threads=19,memory=sliced,fill=random
  - averagepool-auto-pad/KH=3,KW=7,H=7,W=1,C=1,strides=2x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,count_include_pad=1,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=exact
  - averagepool-auto-pad/KH=3,KW=7,H=7,W=1,C=1,strides=2x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,count_include_pad=1,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=random
  - lppool-auto-pad/KH=1,KW=2,H=7,W=6,C=1,strides=3x1,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,p=2,mean=0,count_include_pad=0,dtype=qu8,layout=nchw,threads=1,memory=padded,fill=exact
  - lppool-auto-pad/KH=1,KW=2,H=7,W=6,C=1,strides=3x1,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,p=2,mean=0,count_include_pad=0,dtype=qu8,layout=nchw,threads=1,memory=padded,fill=random
  - lppool-auto-pad/KH=3,KW=1,H=4,W=5,C=3,strides=2x3,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=0,p=1,mean=0,count_include_pad=1,dtype=qs8,layout=nchw,threads=3,memory=padded,fill=exact
  - lppool-auto-pad/KH=3,KW=1,H=4,W=5,C=3,strides=2x3,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=0,p=1,mean=0,count_include_pad=1,dtype=qs8,layout=nchw,threads=3,memory=padded,fill=random
  - lppool-auto-pad/KH=3,KW=2,H=7,W=18,C=3,strides=3x1,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=1,p=3,mean=0,count_include_pad=0,dtype=f32,layout=nhwc,threads=1,memory=padded,fill=exact
  - lppool-auto-pad/KH=3,KW=2,H=7,W=18,C=3,strides=3x1,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=1,p=3,mean=0,count_include_pad=0,dtype=f32,layout=nhwc,threads=1,memory=padded,fill=random
  - lppool-auto-pad/KH=3,KW=3,H=1,W=2,C=3,strides=1x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,p=3,mean=0,count_include_pad=0,dtype=f32,layout=nchw,threads=3,memory=sliced,fill=exact
  - lppool-auto-pad/KH=3,KW=3,H=1,W=2,C=3,strides=1x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,p=3,mean=0,count_include_pad=0,dtype=f32,layout=nchw,threads=3,memory=sliced,fill=random
  - lppool-auto-pad/KH=3,KW=7,H=4,W=9,C=3,strides=3x1,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,p=3,mean=0,count_include_pad=0,dtype=f16,layout=nchw,threads=19,memory=padded,fill=exact
  - lppool-auto-pad/KH=3,KW=7,H=4,W=9,C=3,strides=3x1,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,p=3,mean=0,count_include_pad=0,dtype=f16,layout=nchw,threads=19,memory=padded,fill=random
  - lppool-auto-pad/KH=3,KW=7,H=7,W=5,C=1,strides=null,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=0,p=1,mean=0,count_include_pad=1,dtype=f32,layout=nhwc,threads=1,memory=sliced,fill=exact
  - lppool-auto-pad/KH=3,KW=7,H=7,W=5,C=1,strides=null,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=0,p=1,mean=0,count_include_pad=1,dtype=f32,layout=nhwc,threads=1,memory=sliced,fill=random
  - lppool-auto-pad/mean=null,KH=1,KW=7,H=1,W=1,C=3,strides=null,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=1,p=2,count_include_pad=1,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=exact,for=61cf36329eba
  - lppool-auto-pad/mean=null,KH=1,KW=7,H=1,W=1,C=3,strides=null,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=1,p=2,count_include_pad=1,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=random,for=95af600fadc9
  - lppool-auto-pad/mean=null,KH=1,KW=7,H=7,W=18,C=3,strides=2x3,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=1,p=2,count_include_pad=0,dtype=f16,layout=nchw,threads=19,memory=sliced,fill=exact,for=9ed7fe2cabd2
  - lppool-auto-pad/mean=null,KH=1,KW=7,H=7,W=18,C=3,strides=2x3,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=1,p=2,count_include_pad=0,dtype=f16,layout=nchw,threads=19,memory=sliced,fill=random,for=a1a73a06015a
  - lppool-auto-pad/mean=null,KH=2,KW=1,H=4,W=6,C=1,strides=null,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=1,p=2,count_include_pad=1,dtype=f16,layout=nhwc,threads=19,memory=sliced,fill=exact,for=2f917947eb8b
  - lppool-auto-pad/mean=null,KH=2,KW=1,H=4,W=6,C=1,strides=null,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=1,p=2,count_include_pad=1,dtype=f16,layout=nhwc,threads=19,memory=sliced,fill=random,for=3534b1220724
  - lppool-auto-pad/mean=null,KH=2,KW=1,H=7,W=6,C=3,strides=1x2,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=1,p=2,count_include_pad=1,dtype=qs8,layout=nchw,threads=19,memory=dense,fill=exact,for=7e26b9419ca6
  - lppool-auto-pad/mean=null,KH=2,KW=1,H=7,W=6,C=3,strides=1x2,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=1,p=2,count_include_pad=1,dtype=qs8,layout=nchw,threads=19,memory=dense,fill=random,for=c96f28ad0e43
  - lppool-auto-pad/mean=null,KH=2,KW=3,H=1,W=2,C=3,strides=3x1,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,p=2,count_include_pad=1,dtype=qu8,layout=nhwc,threads=19,memory=padded,fill=exact,for=2b2ee597a7cb
  - lppool-auto-pad/mean=null,KH=2,KW=3,H=1,W=2,C=3,strides=3x1,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=1,p=2,count_include_pad=1,dtype=qu8,layout=nhwc,threads=19,memory=padded,fill=random,for=99eeaf33f451
  - lppool-auto-pad/mean=null,KH=2,KW=3,H=7,W=2,C=1,strides=2x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,p=1,count_include_pad=1,dtype=qu8,layout=nhwc,threads=1,memory=dense,fill=exact,for=098823a89a0a
  - lppool-auto-pad/mean=null,KH=2,KW=3,H=7,W=2,C=1,strides=2x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,p=1,count_include_pad=1,dtype=qu8,layout=nhwc,threads=1,memory=dense,fill=random,for=5e05582cd140
  - lppool-auto-pad/mean=null,KH=2,KW=7,H=4,W=6,C=1,strides=3x1,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,p=3,count_include_pad=1,dtype=qs8,layout=nhwc,threads=1,memory=sliced,fill=exact,for=6941d71607a5
  - lppool-auto-pad/mean=null,KH=2,KW=7,H=4,W=6,C=1,strides=3x1,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,p=3,count_include_pad=1,dtype=qs8,layout=nhwc,threads=1,memory=sliced,fill=random,for=6aed21c071c2
  - lppool-auto-pad/mean=null,KH=2,KW=7,H=7,W=9,C=1,strides=1x2,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=0,p=1,count_include_pad=0,dtype=qu8,layout=nchw,threads=1,memory=sliced,fill=exact,for=6d5a65c1e4cf
  - lppool-auto-pad/mean=null,KH=2,KW=7,H=7,W=9,C=1,strides=1x2,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=0,p=1,count_include_pad=0,dtype=qu8,layout=nchw,threads=1,memory=sliced,fill=random,for=50b5b0328fe7
  - lppool-auto-pad/mean=null,KH=3,KW=1,H=1,W=6,C=1,strides=2x2,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=1,p=2,count_include_pad=0,dtype=qs8,layout=nchw,threads=1,memory=dense,fill=exact,for=5fec2ff97294
  - lppool-auto-pad/mean=null,KH=3,KW=1,H=1,W=6,C=1,strides=2x2,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=1,p=2,count_include_pad=0,dtype=qs8,layout=nchw,threads=1,memory=dense,fill=random,for=cb3f62fd715d
  - lppool-auto-pad/mean=null,KH=3,KW=2,H=4,W=1,C=1,strides=null,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=0,p=2,count_include_pad=0,dtype=qu8,layout=nchw,threads=1,memory=dense,fill=exact,for=1631cdfe8a87
  - lppool-auto-pad/mean=null,KH=3,KW=2,H=4,W=1,C=1,strides=null,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=0,p=2,count_include_pad=0,dtype=qu8,layout=nchw,threads=1,memory=dense,fill=random,for=289899c8c16e
  - lppool-auto-pad/mean=null,KH=3,KW=3,H=1,W=18,C=3,strides=null,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=0,p=3,count_include_pad=1,dtype=f16,layout=nhwc,threads=19,memory=padded,fill=exact,for=aadc7723b49d
  - lppool-auto-pad/mean=null,KH=3,KW=3,H=1,W=18,C=3,strides=null,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=0,p=3,count_include_pad=1,dtype=f16,layout=nhwc,threads=19,memory=padded,fill=random,for=ad98b559b5ff
  - maxpool-auto-pad/KH=1,KW=3,H=7,W=1,C=1,strides=null,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,dtype=f32,layout=nhwc,threads=19,memory=padded,fill=exact
  - maxpool-auto-pad/KH=2,KW=1,H=1,W=18,C=3,strides=1x2,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,dtype=f16,layout=nchw,threads=19,memory=sliced,fill=random
  - maxpool-auto-pad/KH=2,KW=1,H=7,W=2,C=3,strides=2x2,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=0,dtype=qs8,layout=nhwc,threads=1,memory=padded,fill=exact
  - maxpool-auto-pad/KH=2,KW=2,H=1,W=9,C=1,strides=null,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=0,dtype=qu8,layout=nhwc,threads=1,memory=sliced,fill=random
  - maxpool-auto-pad/KH=2,KW=2,H=4,W=6,C=1,strides=2x2,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,dtype=qs8,layout=nchw,threads=19,memory=dense,fill=random
  - maxpool-auto-pad/KH=2,KW=2,H=7,W=18,C=1,strides=3x1,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=0,dtype=qs8,layout=nchw,threads=1,memory=dense,fill=random
  - maxpool-auto-pad/KH=2,KW=3,H=1,W=9,C=1,strides=2x3,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=0,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=exact
  - maxpool-auto-pad/KH=2,KW=3,H=4,W=5,C=1,strides=2x2,dilations=2x1,auto_pad=SAME_UPPER,ceil_mode=0,dtype=f32,layout=nhwc,threads=19,memory=dense,fill=random
  - maxpool-auto-pad/KH=2,KW=3,H=4,W=9,C=1,strides=1x2,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=1,dtype=f16,layout=nchw,threads=3,memory=dense,fill=random
  - maxpool-auto-pad/KH=2,KW=7,H=1,W=1,C=3,strides=2x2,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=1,dtype=f16,layout=nchw,threads=3,memory=sliced,fill=random
  - maxpool-auto-pad/KH=2,KW=7,H=4,W=2,C=3,strides=1x2,dilations=1x3,auto_pad=SAME_UPPER,ceil_mode=1,dtype=f16,layout=nchw,threads=19,memory=padded,fill=random
  - maxpool-auto-pad/KH=2,KW=7,H=7,W=1,C=1,strides=1x2,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=1,dtype=f16,layout=nhwc,threads=1,memory=dense,fill=random
  - maxpool-auto-pad/KH=3,KW=1,H=1,W=5,C=3,strides=3x1,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,dtype=qs8,layout=nhwc,threads=3,memory=dense,fill=exact
  - maxpool-auto-pad/KH=3,KW=2,H=1,W=2,C=1,strides=3x1,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=1,dtype=f16,layout=nchw,threads=3,memory=dense,fill=exact
  - maxpool-auto-pad/KH=3,KW=2,H=4,W=5,C=3,strides=null,dilations=2x2,auto_pad=SAME_LOWER,ceil_mode=1,dtype=f32,layout=nhwc,threads=1,memory=sliced,fill=random
  - maxpool-auto-pad/KH=3,KW=3,H=1,W=6,C=1,strides=2x2,dilations=1x3,auto_pad=SAME_LOWER,ceil_mode=1,dtype=qu8,layout=nhwc,threads=1,memory=padded,fill=exact
  - maxpool-auto-pad/KH=3,KW=7,H=1,W=2,C=3,strides=1x2,dilations=2x1,auto_pad=SAME_LOWER,ceil_mode=1,dtype=f32,layout=nhwc,threads=3,memory=dense,fill=random
  - maxpool-auto-pad/KH=3,KW=7,H=7,W=9,C=1,strides=3x1,dilations=2x2,auto_pad=SAME_UPPER,ceil_mode=0,dtype=qs8,layout=nchw,threads=19,memory=sliced,fill=exact
  - onnxruntime-same-pads-ignore-dilation/fill=exact
  - onnxruntime-same-pads-ignore-dilation/fill=random
  reason: 'onnxruntime-same-pads-ignore-dilation: A pool works out SAME pads as if it had no
    dilation.'

- backend: onnxruntime
  id:
  - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=1,C=1,H=7,dtype=qu8,layout=nhwc,threads=1,memory=dense,fill=exact
  - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=1,C=1,H=7,dtype=qu8,layout=nhwc,threads=1,memory=dense,fill=random
  - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=2,C=1,H=7,dtype=f16,layout=nhwc,threads=19,memory=padded,fill=exact
  - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=2,C=1,H=7,dtype=f16,layout=nhwc,threads=19,memory=padded,fill=random
  - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=2,C=9,H=7,dtype=f32,layout=nchw,threads=19,memory=padded,fill=exact
  - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=2,C=9,H=7,dtype=f32,layout=nchw,threads=19,memory=padded,fill=random
  - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=2,C=9,H=7,dtype=qu8,layout=nchw,threads=1,memory=sliced,fill=exact
  - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=2,C=9,H=7,dtype=qu8,layout=nchw,threads=1,memory=sliced,fill=random
  - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=8,KW=1,C=1,H=4,dtype=f32,layout=nchw,threads=1,memory=padded,fill=exact
  - averagepool-auto-pad-gaps/auto_pad=SAME_LOWER,W=8,KW=1,C=1,H=4,dtype=f32,layout=nchw,threads=1,memory=padded,fill=random
  - lppool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=1,C=1,H=4,dtype=f16,layout=nhwc,threads=19,memory=padded,fill=exact
  - lppool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=1,C=1,H=4,dtype=f16,layout=nhwc,threads=19,memory=padded,fill=random
  - lppool-auto-pad-gaps/auto_pad=SAME_LOWER,W=8,KW=1,C=9,H=4,dtype=qu8,layout=nhwc,threads=1,memory=dense,fill=exact
  - lppool-auto-pad-gaps/auto_pad=SAME_LOWER,W=8,KW=1,C=9,H=4,dtype=qu8,layout=nhwc,threads=1,memory=dense,fill=random
  - maxpool-auto-pad-gaps/auto_pad=SAME_LOWER,W=5,KW=1,C=9,H=4,dtype=qs8,layout=nchw,threads=19,memory=sliced,fill=exact
  - maxpool-auto-pad-gaps/auto_pad=SAME_LOWER,W=9,KW=1,C=1,H=7,dtype=qs8,layout=nchw,threads=3,memory=dense,fill=exact
  - maxpool-auto-pad-gaps/auto_pad=SAME_LOWER,W=9,KW=1,C=9,H=7,dtype=f16,layout=nchw,threads=19,memory=padded,fill=random
  - maxpool-auto-pad-gaps/auto_pad=SAME_LOWER,W=9,KW=2,C=9,H=4,dtype=qu8,layout=nchw,threads=3,memory=sliced,fill=random
  - onnxruntime-same-lower-uneven/fill=exact
  - onnxruntime-same-lower-uneven/fill=random
  - pool-negative-same-pads/op=AveragePool,count_include_pad=null,auto_pad=SAME_LOWER,C=19,H=1,W=60,K=2,strides=1x6,dtype=f32,layout=nchw,fill=exact
  - pool-negative-same-pads/op=AveragePool,count_include_pad=null,auto_pad=SAME_LOWER,C=19,H=1,W=60,K=2,strides=1x6,dtype=f32,layout=nchw,fill=random
  - pool-negative-same-pads/op=MaxPool,count_include_pad=null,auto_pad=SAME_LOWER,C=1,H=6,W=15,K=1,strides=3x5,dtype=qs8,layout=nhwc,fill=exact
  - pool-negative-same-pads/op=MaxPool,count_include_pad=null,auto_pad=SAME_LOWER,C=1,H=6,W=15,K=1,strides=3x5,dtype=qs8,layout=nhwc,fill=random
  reason: 'onnxruntime-same-lower-uneven: A pool splits a total of -4 SAME_LOWER pads as -1
    and -3, which follows no reading of ONNX.'
  link: https://github.com/microsoft/onnxruntime/issues/10086

- backend: onnxruntime
  id:
  - conv-empty/N=2,C=0,H=2,W=2,strides=null,dtype=f32,layout=nchw
  - convtranspose-empty/N=2,C=0,H=2,W=2,strides=1x2,dtype=f32,layout=nhwc
  - onnxruntime-conv-of-no-channels/fill=exact
  - onnxruntime-conv-of-no-channels/fill=random
  - pytorch-conv-of-no-channels/fill=exact
  - pytorch-conv-of-no-channels/fill=random
  reason: 'onnxruntime-conv-of-no-channels: Conv and ConvTranspose over no channels add the
    bias to whatever their memory held.'
  flaky: true

- backend: onnxruntime
  id:
  - instancenormalization-empty/N=2,C=2,H=0,W=2,epsilon=0.25,dtype=f16,layout=nchw
  - instancenormalization-empty/N=2,C=2,H=0,W=2,epsilon=0.25,dtype=f16,layout=nhwc
  - instancenormalization-empty/N=2,C=2,H=0,W=2,epsilon=0.25,dtype=f32,layout=nhwc
  - instancenormalization-empty/N=2,C=2,H=0,W=2,epsilon=null,dtype=f16,layout=nhwc
  - instancenormalization-empty/N=2,C=2,H=0,W=2,epsilon=null,dtype=f32,layout=nchw
  - instancenormalization-empty/N=2,C=2,H=2,W=0,epsilon=0.25,dtype=f16,layout=nchw
  - instancenormalization-empty/N=2,C=2,H=2,W=0,epsilon=0.25,dtype=f16,layout=nhwc
  - instancenormalization-empty/N=2,C=2,H=2,W=0,epsilon=0.25,dtype=f32,layout=nchw
  - instancenormalization-empty/N=2,C=2,H=2,W=0,epsilon=0.25,dtype=f32,layout=nhwc
  - instancenormalization-empty/N=2,C=2,H=2,W=0,epsilon=null,dtype=f16,layout=nhwc
  - instancenormalization-empty/N=2,C=2,H=2,W=0,epsilon=null,dtype=f32,layout=nchw
  - lpnormalization-empty/N=2,C=0,H=2,W=2,axis=1,p=1,dtype=f16,layout=nchw
  - lpnormalization-empty/N=2,C=0,H=2,W=2,axis=1,p=2,dtype=f32,layout=nhwc
  - lpnormalization-empty/N=2,C=2,H=0,W=2,axis=2,p=1,dtype=f16,layout=nhwc
  - lpnormalization-empty/N=2,C=2,H=0,W=2,axis=2,p=2,dtype=f16,layout=nchw
  - lpnormalization-empty/N=2,C=2,H=0,W=2,axis=2,p=2,dtype=f32,layout=nchw
  - lpnormalization-empty/N=2,C=2,H=2,W=0,axis=3,p=1,dtype=f32,layout=nchw
  - lpnormalization-empty/N=2,C=2,H=2,W=0,axis=3,p=2,dtype=f16,layout=nhwc
  - lpnormalization-empty/N=2,C=2,H=2,W=0,axis=3,p=2,dtype=f32,layout=nhwc
  - onnxruntime-empty-normalization/fill=exact
  - onnxruntime-empty-normalization/fill=random
  reason: 'onnxruntime-empty-normalization: InstanceNormalization and LpNormalization crash
    on an empty tensor.'
  flaky: true

- backend: onnxruntime
  id:
  - onnxruntime-empty-integer-extreme/fill=exact
  - onnxruntime-empty-integer-extreme/fill=random
  - reducemax-empty/N=0,C=2,H=2,W=2,axes=0x2,dtype=s32,layout=nchw
  - reducemax-empty/N=2,C=0,H=2,W=2,axes=1,dtype=s32,layout=nchw
  - reducemax-empty/N=2,C=2,H=0,W=2,axes=0x2,dtype=s32,layout=nhwc
  - reducemax-empty/N=2,C=2,H=0,W=2,axes=2x3,dtype=s32,layout=nhwc
  - reducemax-empty/N=2,C=2,H=2,W=0,axes=2x3,dtype=s32,layout=nhwc
  - reducemax-empty/N=2,C=2,H=2,W=0,axes=3,dtype=s32,layout=nhwc
  - reducemin-empty/N=0,C=2,H=2,W=2,axes=0x2,dtype=s32,layout=nchw
  - reducemin-empty/N=2,C=0,H=2,W=2,axes=1,dtype=s32,layout=nhwc
  - reducemin-empty/N=2,C=2,H=0,W=2,axes=0x2,dtype=s32,layout=nchw
  - reducemin-empty/N=2,C=2,H=0,W=2,axes=2x3,dtype=s32,layout=nchw
  - reducemin-empty/N=2,C=2,H=2,W=0,axes=2x3,dtype=s32,layout=nhwc
  - reducemin-empty/N=2,C=2,H=2,W=0,axes=3,dtype=s32,layout=nchw
  reason: 'onnxruntime-empty-integer-extreme: An s32 ReduceMax or ReduceMin of nothing gives
    0, not the type''s limit.'

- backend: onnxruntime
  id:
  - ggml-wrap-wide-pads/fill=exact
  - ggml-wrap-wide-pads/fill=random
  - onnxruntime-wide-pads-unwritten/fill=exact
  - onnxruntime-wide-pads-unwritten/fill=random
  - pad-modes/mode=wrap,A=-1,B=2,W=2,axes=1x-1,constant_value=3,dtype=qu8,layout=nhwc,fill=random
  - pad-modes/mode=wrap,A=-1,B=2,W=2,axes=2x3,constant_value=null,dtype=f32,layout=nhwc,fill=exact
  - pad-modes/mode=wrap,A=-1,B=9,W=2,axes=2x3,constant_value=3,dtype=s32,layout=nchw,fill=random
  - pad-modes/mode=wrap,A=-1,B=9,W=2,axes=3x0,constant_value=3,dtype=f16,layout=nchw,fill=random
  - pad-modes/mode=wrap,A=-1,B=9,W=5,axes=2x3,constant_value=null,dtype=qs8,layout=nchw,fill=random
  - pad-modes/mode=wrap,A=0,B=9,W=2,axes=1x-1,constant_value=3,dtype=f32,layout=nchw,fill=exact
  - pad-modes/mode=wrap,A=0,B=9,W=2,axes=3x0,constant_value=null,dtype=s32,layout=nchw,fill=exact
  - pad-modes/mode=wrap,A=1,B=9,W=1,axes=2x3,constant_value=null,dtype=f32,layout=nchw,fill=random
  - pad-modes/mode=wrap,A=1,B=9,W=18,axes=3x0,constant_value=null,dtype=f32,layout=nhwc,fill=random
  - pad-modes/mode=wrap,A=3,B=2,W=1,axes=1x-1,constant_value=null,dtype=qs8,layout=nhwc,fill=exact
  - pad-modes/mode=wrap,A=3,B=2,W=1,axes=3x0,constant_value=3,dtype=qu8,layout=nchw,fill=random
  - pad-modes/mode=wrap,A=3,B=9,W=18,axes=3x0,constant_value=3,dtype=f16,layout=nchw,fill=random
  - pad-modes/mode=wrap,A=3,B=9,W=2,axes=1x-1,constant_value=3,dtype=qu8,layout=nchw,fill=exact
  - pad-periods/mode=wrap,A=6
  - pad-periods/mode=wrap,A=7
  - pad-periods/mode=wrap,A=8
  - pad-periods/mode=wrap,A=9
  - pad-wide-pads/mode=wrap,A=287,B=0,W=35,axes=1,dtype=qu8,layout=nchw,threads=1,memory=sliced
  - pad-wide-pads/mode=wrap,A=287,B=17,W=35,axes=2,dtype=f16,layout=nhwc,threads=1,memory=dense
  - pad-wide-pads/mode=wrap,A=287,B=17,W=35,axes=2,dtype=s32,layout=nchw,threads=3,memory=sliced
  - pad-wide-pads/mode=wrap,A=31,B=0,W=5,axes=1,dtype=f32,layout=nchw,threads=19,memory=padded
  reason: 'onnxruntime-wide-pads-unwritten: Pad leaves garbage where a wrapped pad outgrows
    its axis. It refuses a reflected one that does.'

- backend: onnxruntime
  id:
  - lrn-all-tiles/C=19,H=95,W=19,fill=special,threads=3,memory=padded,size=5,beta=0.5,bias=null,dtype=f16,layout=nchw
  - lrn-all-tiles/C=95,H=17,W=19,fill=special,threads=3,memory=dense,size=3,beta=null,bias=null,dtype=f32,layout=nchw
  - lrn-all-tiles/size=5,C=19,H=17,W=95,fill=special,threads=1,memory=padded,beta=null,bias=2.5,dtype=f16,layout=nchw,for=8038f34a277e
  - lrn-all-tiles/size=5,C=95,H=17,W=19,fill=special,threads=2,memory=dense,beta=0.5,bias=null,dtype=f32,layout=nhwc,for=c29732754328
  - lrn-bf16/dtype=f16,C=19,W=5,fill=special,lifecycle=rerun,size=3,layout=nhwc,threads=3,memory=sliced,for=eeb15d3976f1
  - lrn-bf16/dtype=f16,C=19,W=71,fill=special,lifecycle=reconfigure,size=3,layout=nhwc,threads=3,memory=padded,for=a0299e1cb205
  - lrn-bf16/dtype=f16,C=3,W=5,fill=special,lifecycle=once,size=3,layout=nchw,threads=19,memory=padded,for=a83d2cef272a
  - lrn-bf16/dtype=f16,size=3,C=19,W=71,fill=special,lifecycle=rerun,layout=nhwc,threads=1,memory=dense,for=59d43d8d8aee
  - lrn-usual-window/C=300,bias=null,fill=special,dtype=f16,layout=nhwc,threads=3,memory=padded
  - lrn-usual-window/C=41,bias=0,fill=special,dtype=f32,layout=nhwc,threads=19,memory=sliced
  - lrn-usual-window/C=41,bias=null,fill=special,dtype=f32,layout=nchw,threads=1,memory=dense
  - lrn-usual-window/C=7,bias=null,fill=special,dtype=f16,layout=nchw,threads=19,memory=dense
  - lrn-values/fill=special,C=17,W=17,size=3,dtype=f16,layout=nchw
  - lrn-values/fill=special,C=17,W=35,size=3,dtype=f32,layout=nchw
  - lrn-values/fill=special,C=17,W=5,size=3,dtype=f16,layout=nhwc
  - lrn-values/fill=special,C=3,W=17,size=3,dtype=f32,layout=nhwc
  - lrn-values/fill=special,C=3,W=5,size=3,dtype=f32,layout=nhwc
  - lrn-values/size=3,fill=special,C=17,W=17,dtype=f32,layout=nchw,for=03ec5ac8e8a6
  - lrn-values/size=3,fill=special,C=3,W=35,dtype=f16,layout=nhwc,for=9e296529bfbe
  - lrn-values/size=3,fill=special,C=3,W=5,dtype=f16,layout=nchw,for=64328efad0eb
  - onnxruntime-lrn-running-sum
  reason: 'onnxruntime-lrn-running-sum: LRN keeps a running sum, so one infinity spoils all
    later channels.'

- backend: onnxruntime
  id:
  - onnxruntime-prelu-of-infinity/fill=exact
  - onnxruntime-prelu-of-infinity/fill=random
  - prelu-all-tiles/C=19,H=95,W=19,fill=special,threads=2,memory=dense,inputs=NxCxHxW_Cx1x1,dtype=f32,layout=nhwc
  - prelu-all-tiles/C=95,H=17,W=19,fill=special,threads=1,memory=padded,inputs=NxCxHxW_NxCxHxW,dtype=f16,layout=nchw
  - prelu-all-tiles/C=95,H=17,W=19,fill=special,threads=2,memory=dense,inputs=NxCxHxW_NxCxHx1,dtype=f32,layout=nhwc
  - prelu-bf16/dtype=f16,C=19,W=5,fill=special,lifecycle=inplace,layout=nchw,threads=3,memory=sliced,for=0c12d256d5da
  - prelu-bf16/dtype=f16,C=19,W=5,fill=special,lifecycle=once,layout=nchw,threads=19,memory=padded,for=554623965e2f
  - prelu-bf16/dtype=f16,C=19,W=71,fill=special,lifecycle=once,layout=nchw,threads=1,memory=dense,for=d54f0fb9ac22
  - prelu-bf16/dtype=f16,C=3,W=71,fill=special,lifecycle=rerun,layout=nhwc,threads=1,memory=padded,for=498b664cf78c
  - prelu-values/dtype=f16,fill=special,C=17,W=5,layout=nhwc,for=4d740478a889
  - prelu-values/dtype=f16,fill=special,C=3,W=17,layout=nchw,for=ea8a0a5332f7
  - prelu-values/dtype=f16,fill=special,C=3,W=35,layout=nhwc,for=36cf7486390c
  - prelu-values/fill=special,C=17,W=17,dtype=f16,layout=nchw
  - prelu-values/fill=special,C=17,W=35,dtype=f16,layout=nhwc
  - prelu-values/fill=special,C=17,W=5,dtype=f32,layout=nchw
  - prelu-values/fill=special,C=3,W=17,dtype=f32,layout=nhwc
  - prelu-values/fill=special,C=3,W=35,dtype=f32,layout=nchw
  - prelu-values/fill=special,C=3,W=5,dtype=f16,layout=nhwc
  reason: 'onnxruntime-prelu-of-infinity: PRelu of an infinity is NaN.'
  link: https://github.com/microsoft/onnxruntime/issues/28732

- backend: onnxruntime
  id:
  - acl-lowest-for-infinity
  - ggml-lowest-for-infinity
  - globalmaxpool-corners/dtype=f32,layout=nchw
  - globalmaxpool-corners/dtype=f32,layout=nhwc
  - maxpool-corners/dtype=f32,layout=nchw
  - maxpool-corners/dtype=f32,layout=nhwc
  - maxpool-usual-specials/K=2,strides=2x2,layout=nchw
  - maxpool-usual-specials/K=2,strides=2x2,layout=nhwc
  - maxpool-usual-specials/K=2,strides=null,layout=nchw
  - maxpool-usual-specials/K=2,strides=null,layout=nhwc
  - onnxruntime-lowest-for-infinity
  reason: 'onnxruntime-lowest-for-infinity: A maximum pool starts from the lowest number, not
    from -infinity.'

- backend: onnxruntime
  id:
  - attention-causal/H=1,L=3,fill=random
  - attention-causal/H=1,L=35,fill=peaks
  - attention-causal/H=1,L=70,fill=peaks
  - attention-heads/C=1,G=8,H=1,N=2,is_causal=1,layout=nhwc,dtype=f32
  - attention-heads/C=3,G=1,H=1,N=2,is_causal=1,layout=nchw,dtype=f32
  - attention-joined-heads/C=1,G=8,H=1,N=2,is_causal=1,layout=nhwc,dtype=f32
  - attention-joined-heads/C=3,G=1,H=1,N=2,is_causal=1,layout=nchw,dtype=f32
  - attention-padded-keys/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_null_null_null_data:0x64,H=1,is_causal=1,fill=random
  - attention-past/dtype=f16,P=0,H=1,L=H+2,is_causal=1,fill=peaks,layout=nhwc,for=d197f96ad3f6
  - attention-quick-blocks/N=1,C=1,H=1,L=4127,W=3,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW,is_causal=1,softcap=null,layout=nhwc
  - attention-quick-blocks/N=1,C=1,H=1,L=4127,W=3,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW_shape:HxL+dtype:bool,is_causal=1,softcap=null,layout=nhwc
  - attention-quick-blocks/inputs=1x2x1x4127_1x1x2x4127_1x1x2x4127,dtype=f32,fill=random,memory=dense,threads=2,is_causal=1,softcap=null,layout=nhwc,for=e4842d523e0d
  - attention-quick-blocks/inputs=1x8254x1x3_1x4127x2x3_1x4127x2x3,dtype=f32,fill=random,memory=dense,threads=2,is_causal=1,softcap=null,layout=nchw,for=7cde432ff4b3
  - attention-quick-blocks/inputs=4127x2x1x3_4127x1x2x3_4127x1x2x3,dtype=f32,fill=random,memory=dense,threads=2,is_causal=1,softcap=null,layout=nchw,for=2df1b8f9561f
  - onnxruntime-attention-causal-one-query
  reason: 'onnxruntime-attention-causal-one-query: Attention with one query ignores is_causal,
    though without a past that query sees only the first key.'
  link: https://github.com/microsoft/onnxruntime/issues/29020

- backend: onnxruntime
  id:
  - onnxruntime-topk-empty
  - topk-quick-empty/N=0,C=2,H=2,W=2
  - topk-quick-empty/N=2,C=2,H=0,W=2
  reason: 'onnxruntime-topk-empty: TopK of no rows divides by zero.'

- backend: onnxruntime
  id:
  - gru-quick-empty/N=0,C=2,H=2,W=2
  - gru-quick-empty/N=2,C=0,H=2,W=2
  - gru-quick-empty/N=2,C=2,H=0,W=2
  - lstm-quick-empty/N=0,C=2,H=2,W=2
  - onnxruntime-empty-recurrent
  reason: 'onnxruntime-empty-recurrent: LSTM and GRU abort the program on an empty tensor.'

- backend: onnxruntime
  id:
  - mod-integer-limits/fmod=0
  - onnxruntime-mod-of-lowest
  reason: 'onnxruntime-mod-of-lowest: The lowest s32 modulo -1, which is 0, kills the program.'
  link: https://github.com/microsoft/onnxruntime/pull/32369

- backend: onnxruntime
  id:
  - clip-integers/dtype=s64,C=19,W=71,fill=random,lifecycle=once,min=null,max=2,layout=nchw,threads=1,memory=dense
  - max-integers/dtype=s64,C=19,W=71,fill=random,lifecycle=rerun,layout=nchw,threads=19,memory=padded
  - min-integers/dtype=s64,C=19,W=5,fill=random,lifecycle=rerun,layout=nhwc,threads=3,memory=dense
  - min-integers/dtype=s64,C=19,W=71,fill=wide,lifecycle=once,layout=nchw,threads=19,memory=padded
  - onnxruntime-s64-low-halves
  reason: 'onnxruntime-s64-low-halves: Min, Max and Clip of s64 take the wrong one of two numbers
    that agree in their high halves and differ in bit 31.'
  link: https://github.com/microsoft/onnxruntime/pull/32475

- backend: onnxruntime
  id:
  - cast-ties-f8e5m2/saturate=0,threads=1
  - cast-to-narrow/dtype=f32,output=dtype:f8e5m2,saturate=0,fill=wide
  - onnxruntime-cast-e5m2-overflow
  reason: 'onnxruntime-cast-e5m2-overflow: Without saturate, a Cast to f8e5m2 gives NaN for
    a number that rounds up to infinity.'

- backend: onnxruntime
  id:
  - layernormalization-statistics-placements/memory=far,lifecycle=once,threads=64,schedule=threads,outputs=emptyxnullxempty,dtype=f16,axis=-1,epsilon=0.25,layout=nchw
  - layernormalization-statistics-placements/memory=far,lifecycle=repeat,threads=19,schedule=threads,outputs=emptyxemptyxempty,dtype=f16,axis=-1,epsilon=null,layout=nhwc
  - layernormalization-statistics-placements/memory=misaligned,lifecycle=rerun,threads=64,schedule=threads,outputs=emptyxemptyxempty,dtype=f16,axis=-1,epsilon=null,layout=nchw
  - layernormalization-statistics-placements/memory=padded,lifecycle=reconfigure,threads=2,schedule=replay,outputs=emptyxemptyxempty,dtype=f16,axis=-1,epsilon=0.25,layout=nchw
  - layernormalization-statistics-placements/memory=sliced,lifecycle=rerun,threads=2,schedule=threads,outputs=emptyxnullxempty,dtype=f16,axis=-1,epsilon=null,layout=nchw
  - layernormalization-statistics-sizes/inputs=3xK_K,K=4127,fill=random,dtype=f16,threads=1,memory=padded
  - layernormalization-statistics-sizes/inputs=3xK_K,K=4127,fill=random,dtype=f16,threads=19,memory=dense
  - layernormalization-statistics-sizes/inputs=Kx3_3,K=287,fill=offset,dtype=f16,threads=3,memory=padded
  - layernormalization-statistics-sizes/inputs=Kx3_3,K=4127,fill=exact,dtype=f16,threads=19,memory=sliced
  - layernormalization-statistics/outputs=emptyxemptyxempty,dtype=f16,C=3,W=35,fill=random,axis=-1,epsilon=null,layout=nchw,threads=3,memory=padded
  - layernormalization-statistics/outputs=emptyxnullxempty,dtype=f16,C=3,W=35,fill=special,axis=-1,epsilon=0.25,layout=nhwc,threads=1,memory=sliced
  - one-long-layer/G=2,dtype=f16,threads=2,schedule=threads,fill=exact
  - onnxruntime-statistics-in-f16
  reason: 'onnxruntime-statistics-in-f16: The f32 Mean and InvStdDev of an f16 LayerNormalization
    are rounded to f16.'

- backend: onnxruntime
  id:
  - averagepool-refusals/kernel_shape=0x2,strides=1x0,pads=0x-1x0x0
  - averagepool-refusals/kernel_shape=0x2,strides=1x0,pads=null
  - averagepool-refusals/kernel_shape=2x2,strides=1x0,pads=0x-1x0x0
  - averagepool-refusals/kernel_shape=2x2,strides=1x0,pads=null
  - averagepool-refusals/kernel_shape=2x9,strides=1x0,pads=0x-1x0x0
  - averagepool-refusals/kernel_shape=2x9,strides=1x0,pads=null
  - conv-refusals/C=3,group=0,strides=0x1,dilations=1x0,pads=0x0x-1x0,B=5
  - conv-refusals/C=3,group=3,strides=0x1,dilations=null,pads=0x0x-1x0,B=4
  - conv-refusals/C=3,group=null,strides=0x1,dilations=null,pads=null,B=5
  - conv-refusals/C=4,group=0,strides=0x1,dilations=null,pads=null,B=4
  - conv-refusals/C=4,group=3,strides=0x1,dilations=1x0,pads=null,B=5
  - conv-refusals/C=4,group=null,strides=0x1,dilations=1x0,pads=0x0x-1x0,B=4
  - lppool-refusals/kernel_shape=0x2,strides=1x0,pads=0x-1x0x0
  - lppool-refusals/kernel_shape=0x2,strides=1x0,pads=null
  - lppool-refusals/kernel_shape=2x2,strides=1x0,pads=0x-1x0x0
  - lppool-refusals/kernel_shape=2x2,strides=1x0,pads=null
  - lppool-refusals/kernel_shape=2x9,strides=1x0,pads=0x-1x0x0
  - lppool-refusals/kernel_shape=2x9,strides=1x0,pads=null
  - maxpool-refusals/kernel_shape=0x2,strides=1x0,pads=0x-1x0x0
  - maxpool-refusals/kernel_shape=0x2,strides=1x0,pads=null
  - maxpool-refusals/kernel_shape=2x2,strides=1x0,pads=0x-1x0x0
  - maxpool-refusals/kernel_shape=2x2,strides=1x0,pads=null
  - maxpool-refusals/kernel_shape=2x9,strides=1x0,pads=0x-1x0x0
  - maxpool-refusals/kernel_shape=2x9,strides=1x0,pads=null
  - onnxruntime-stride-of-zero
  reason: 'onnxruntime-stride-of-zero: A stride of 0 is not refused, and the program dies dividing
    by it. The model is invalid.'

- backend: onnxruntime
  id:
  - onnxruntime-resize-negative-axes/fill=exact
  - onnxruntime-resize-negative-axes/fill=random
  - resize-ranks/inputs=2x3x1x4x9,axes=-1x1,mode=nearest,coordinate_transformation_mode=align_corners,dtype=f16,memory=negotiated,layout=nhwc,threads=1,fill=random
  - resize-ranks/inputs=2x3x1x4x9,axes=-1x1,mode=nearest,coordinate_transformation_mode=align_corners,dtype=qu8,memory=dense,layout=nhwc,threads=1,fill=random
  - resize-ranks/inputs=2x3x1x4x9,axes=-1x1,mode=nearest,coordinate_transformation_mode=half_pixel_symmetric,dtype=qs8,memory=misaligned,layout=nhwc,threads=1,fill=random
  - resize-ranks/inputs=2x3x1x4x9,axes=-1x1,mode=nearest,coordinate_transformation_mode=pytorch_half_pixel,dtype=f16,memory=far,layout=nhwc,threads=19,fill=random
  - resize-ranks/inputs=2x3x1x4x9,axes=-2x-1,mode=linear,coordinate_transformation_mode=half_pixel,dtype=f32,memory=padded,layout=nchw,threads=1,fill=random
  - resize-ranks/inputs=2x3x1x4x9,axes=-2x-1,mode=nearest,coordinate_transformation_mode=asymmetric,dtype=qs8,memory=dense,layout=nchw,threads=3,fill=exact
  - resize-ranks/inputs=2x3x1x4x9,axes=-2x-1,mode=nearest,coordinate_transformation_mode=half_pixel,dtype=qu8,memory=negotiated,layout=nhwc,threads=3,fill=random
  - resize-ranks/inputs=2x3x2x1x3x5,axes=-1x1,mode=linear,coordinate_transformation_mode=half_pixel_symmetric,dtype=f32,memory=dense,layout=nchw,threads=3,fill=exact
  - resize-ranks/inputs=2x3x2x1x3x5,axes=-1x1,mode=nearest,coordinate_transformation_mode=half_pixel_symmetric,dtype=s32,memory=far,layout=nhwc,threads=3,fill=random
  - resize-ranks/inputs=2x3x2x1x3x5,axes=-2x-1,mode=linear,coordinate_transformation_mode=align_corners,dtype=f32,memory=negotiated,layout=nchw,threads=19,fill=exact
  - resize-ranks/inputs=2x3x2x1x3x5,axes=-2x-1,mode=linear,coordinate_transformation_mode=asymmetric,dtype=f32,memory=far,layout=nhwc,threads=19,fill=exact
  - resize-ranks/inputs=2x3x2x1x3x5,axes=-2x-1,mode=nearest,coordinate_transformation_mode=align_corners,dtype=s32,memory=sliced,layout=nchw,threads=1,fill=exact
  - resize-ranks/inputs=3x5x9,axes=-1x1,mode=linear,coordinate_transformation_mode=asymmetric,dtype=qu8,memory=padded,layout=nhwc,threads=3,fill=random
  - resize-ranks/inputs=3x5x9,axes=-1x1,mode=linear,coordinate_transformation_mode=pytorch_half_pixel,dtype=qs8,memory=far,layout=nhwc,threads=1,fill=random
  - resize-ranks/inputs=3x5x9,axes=-1x1,mode=nearest,coordinate_transformation_mode=align_corners,dtype=qu8,memory=sliced,layout=nchw,threads=3,fill=random
  - resize-ranks/inputs=3x5x9,axes=-1x1,mode=nearest,coordinate_transformation_mode=half_pixel,dtype=f16,memory=dense,layout=nhwc,threads=3,fill=exact
  - resize-ranks/inputs=3x5x9,axes=-2x-1,mode=linear,coordinate_transformation_mode=half_pixel,dtype=qs8,memory=negotiated,layout=nchw,threads=19,fill=exact
  - resize-ranks/inputs=3x5x9,axes=-2x-1,mode=linear,coordinate_transformation_mode=pytorch_half_pixel,dtype=f32,memory=misaligned,layout=nchw,threads=3,fill=exact
  - resize-ranks/inputs=3x5x9,axes=-2x-1,mode=nearest,coordinate_transformation_mode=asymmetric,dtype=s32,memory=negotiated,layout=nchw,threads=3,fill=exact
  - resize-ranks/inputs=3x5x9,axes=-2x-1,mode=nearest,coordinate_transformation_mode=half_pixel_symmetric,dtype=f16,memory=sliced,layout=nchw,threads=19,fill=random
  - resize-ranks/inputs=5x19,axes=-2x-1,mode=linear,coordinate_transformation_mode=pytorch_half_pixel,dtype=qs8,memory=dense,layout=nchw,threads=19,fill=random
  - resize-ranks/inputs=5x19,axes=-2x-1,mode=nearest,coordinate_transformation_mode=align_corners,dtype=f32,memory=far,layout=nhwc,threads=19,fill=exact
  - resize-ranks/inputs=5x19,axes=-2x-1,mode=nearest,coordinate_transformation_mode=half_pixel_symmetric,dtype=s32,memory=padded,layout=nhwc,threads=1,fill=exact
  reason: 'onnxruntime-resize-negative-axes: Resize refuses negative axes, which ONNX allows.
    It gives no wrong result.'

- backend: onnxruntime
  id:
  - onnxruntime-pad-cropped-to-nothing/fill=exact
  - onnxruntime-pad-cropped-to-nothing/fill=random
  - pad-modes/mode=edge,A=-1,B=0,W=1,axes=1x-1,constant_value=3,dtype=qs8,layout=nhwc,fill=random
  - pad-modes/mode=edge,A=-1,B=0,W=1,axes=1x-1,constant_value=null,dtype=f16,layout=nhwc,fill=exact
  - pad-modes/mode=edge,A=0,B=-2,W=18,axes=3x0,constant_value=null,dtype=s32,layout=nhwc,fill=exact
  - pad-modes/mode=edge,A=0,B=-2,W=2,axes=1x-1,constant_value=3,dtype=f16,layout=nchw,fill=exact
  - pad-modes/mode=edge,A=0,B=-2,W=2,axes=1x-1,constant_value=3,dtype=qs8,layout=nchw,fill=exact
  - pad-modes/mode=edge,A=0,B=-2,W=2,axes=3x0,constant_value=null,dtype=qu8,layout=nchw,fill=exact
  - pad-modes/mode=edge,A=1,B=-2,W=1,axes=1x-1,constant_value=3,dtype=s32,layout=nhwc,fill=random
  - pad-modes/mode=reflect,A=-1,B=0,W=1,axes=1x-1,constant_value=null,dtype=f16,layout=nchw,fill=random
  - pad-modes/mode=reflect,A=0,B=-2,W=18,axes=3x0,constant_value=3,dtype=f32,layout=nhwc,fill=exact
  - pad-modes/mode=reflect,A=0,B=-2,W=2,axes=3x0,constant_value=null,dtype=qs8,layout=nchw,fill=random
  - pad-modes/mode=wrap,A=-1,B=0,W=1,axes=1x-1,constant_value=null,dtype=s32,layout=nhwc,fill=random
  - pad-modes/mode=wrap,A=0,B=-2,W=1,axes=3x0,constant_value=null,dtype=f16,layout=nhwc,fill=random
  - pad-modes/mode=wrap,A=0,B=-2,W=2,axes=1x-1,constant_value=3,dtype=f32,layout=nchw,fill=exact
  reason: 'onnxruntime-pad-cropped-to-nothing: Pad refuses any mode but constant if negative
    pads leave an axis empty. It gives no wrong result.'

- backend: onnxruntime
  id:
  - convtranspose-output-padding/output_padding=0x1,strides=3x1,dilations=1x3,pads=0x1x2x0,K=2,W=9,lifecycle=once,dtype=qu8,layout=nchw,threads=19,memory=dense,fill=exact
  - convtranspose-output-padding/output_padding=0x1,strides=3x1,dilations=1x3,pads=0x1x2x0,K=2,W=9,lifecycle=once,dtype=qu8,layout=nchw,threads=19,memory=dense,fill=random
  - convtranspose-output-padding/output_padding=0x1,strides=3x1,dilations=2x2,pads=0x1x2x0,K=2,W=1,lifecycle=reconfigure,dtype=f32,layout=nhwc,threads=19,memory=sliced,fill=exact
  - convtranspose-output-padding/output_padding=0x1,strides=3x1,dilations=2x2,pads=0x1x2x0,K=2,W=1,lifecycle=reconfigure,dtype=f32,layout=nhwc,threads=19,memory=sliced,fill=random
  - convtranspose-output-padding/output_padding=0x1,strides=3x1,dilations=2x2,pads=null,K=2,W=4,lifecycle=reconfigure,dtype=f32,layout=nhwc,threads=3,memory=padded,fill=exact
  - convtranspose-output-padding/output_padding=0x1,strides=3x1,dilations=2x2,pads=null,K=2,W=4,lifecycle=reconfigure,dtype=f32,layout=nhwc,threads=3,memory=padded,fill=random
  - convtranspose-output-padding/output_padding=1x0,strides=1x2,dilations=2x1,pads=1x1x1x1,K=2,W=4,lifecycle=reconfigure,dtype=qu8,layout=nhwc,threads=1,memory=padded,fill=exact
  - convtranspose-output-padding/output_padding=1x0,strides=1x2,dilations=2x1,pads=1x1x1x1,K=2,W=4,lifecycle=reconfigure,dtype=qu8,layout=nhwc,threads=1,memory=padded,fill=random
  - convtranspose-output-padding/output_padding=1x2,strides=2x2,dilations=1x3,pads=null,K=1,W=9,lifecycle=reconfigure,dtype=f16,layout=nchw,threads=1,memory=padded,fill=exact
  - convtranspose-output-padding/output_padding=1x2,strides=2x2,dilations=1x3,pads=null,K=1,W=9,lifecycle=reconfigure,dtype=f16,layout=nchw,threads=1,memory=padded,fill=random
  - convtranspose-output-padding/output_padding=1x2,strides=3x1,dilations=1x3,pads=0x1x2x0,K=3,W=1,lifecycle=reconfigure,dtype=qs8,layout=nchw,threads=1,memory=sliced,fill=exact
  - convtranspose-output-padding/output_padding=1x2,strides=3x1,dilations=1x3,pads=0x1x2x0,K=3,W=1,lifecycle=reconfigure,dtype=qs8,layout=nchw,threads=1,memory=sliced,fill=random
  - convtranspose-output-padding/output_padding=1x2,strides=3x1,dilations=1x3,pads=1x1x1x1,K=4,W=1,lifecycle=once,dtype=qs8,layout=nhwc,threads=3,memory=padded,fill=exact
  - convtranspose-output-padding/output_padding=1x2,strides=3x1,dilations=1x3,pads=1x1x1x1,K=4,W=1,lifecycle=once,dtype=qs8,layout=nhwc,threads=3,memory=padded,fill=random
  - convtranspose-output-padding/output_padding=1x2,strides=3x1,dilations=1x3,pads=null,K=2,W=4,lifecycle=reconfigure,dtype=qu8,layout=nchw,threads=19,memory=dense,fill=exact
  - convtranspose-output-padding/output_padding=1x2,strides=3x1,dilations=1x3,pads=null,K=2,W=4,lifecycle=reconfigure,dtype=qu8,layout=nchw,threads=19,memory=dense,fill=random
  - deconv-negative-pads/auto_pad=SAME_LOWER,output_shape=11x5.W+2,G=1,C=2,W=1,K=1,strides=5x1,dtype=f32,layout=nchw,fill=exact
  - deconv-negative-pads/auto_pad=SAME_LOWER,output_shape=11x5.W+2,G=1,C=2,W=1,K=1,strides=5x1,dtype=f32,layout=nchw,fill=random
  - deconv-negative-pads/auto_pad=SAME_LOWER,output_shape=11x5.W+2,G=9,C=1,W=1,K=1,strides=3x4,dtype=f32,layout=nchw,fill=exact
  - deconv-negative-pads/auto_pad=SAME_LOWER,output_shape=11x5.W+2,G=9,C=1,W=1,K=1,strides=3x4,dtype=f32,layout=nchw,fill=random
  - deconv-negative-pads/auto_pad=SAME_LOWER,output_shape=11x5.W+2,G=9,C=1,W=9,K=1,strides=3x4,dtype=qs8,layout=nhwc,fill=exact
  - deconv-negative-pads/auto_pad=SAME_LOWER,output_shape=11x5.W+2,G=9,C=1,W=9,K=1,strides=3x4,dtype=qs8,layout=nhwc,fill=random
  - deconv-negative-pads/auto_pad=SAME_LOWER,output_shape=11x5.W+2,G=9,C=2,W=9,K=2,strides=5x1,dtype=qs8,layout=nhwc,fill=exact
  - deconv-negative-pads/auto_pad=SAME_LOWER,output_shape=11x5.W+2,G=9,C=2,W=9,K=2,strides=5x1,dtype=qs8,layout=nhwc,fill=random
  - deconv-negative-pads/auto_pad=SAME_UPPER,output_shape=11x5.W+2,G=1,C=1,W=1,K=2,strides=3x4,dtype=qs8,layout=nhwc,fill=exact
  - deconv-negative-pads/auto_pad=SAME_UPPER,output_shape=11x5.W+2,G=1,C=1,W=1,K=2,strides=3x4,dtype=qs8,layout=nhwc,fill=random
  - deconv-negative-pads/auto_pad=SAME_UPPER,output_shape=11x5.W+2,G=1,C=1,W=9,K=1,strides=5x1,dtype=f32,layout=nchw,fill=exact
  - deconv-negative-pads/auto_pad=SAME_UPPER,output_shape=11x5.W+2,G=1,C=1,W=9,K=1,strides=5x1,dtype=f32,layout=nchw,fill=random
  - deconv-negative-pads/auto_pad=SAME_UPPER,output_shape=11x5.W+2,G=9,C=2,W=9,K=2,strides=5x1,dtype=f32,layout=nchw,fill=exact
  - deconv-negative-pads/auto_pad=SAME_UPPER,output_shape=11x5.W+2,G=9,C=2,W=9,K=2,strides=5x1,dtype=f32,layout=nchw,fill=random
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=1,C=1,W=9,K=1,strides=5x1,dtype=qs8,layout=nhwc,fill=exact
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=1,C=1,W=9,K=1,strides=5x1,dtype=qs8,layout=nhwc,fill=random
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=1,C=2,W=1,K=1,strides=3x4,dtype=f32,layout=nhwc,fill=exact
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=1,C=2,W=1,K=1,strides=3x4,dtype=f32,layout=nhwc,fill=random
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=1,C=2,W=9,K=1,strides=3x4,dtype=qs8,layout=nhwc,fill=exact
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=1,C=2,W=9,K=1,strides=3x4,dtype=qs8,layout=nhwc,fill=random
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=1,C=2,W=9,K=2,strides=5x1,dtype=f32,layout=nchw,fill=exact
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=1,C=2,W=9,K=2,strides=5x1,dtype=f32,layout=nchw,fill=random
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=9,C=1,W=1,K=1,strides=3x4,dtype=f32,layout=nhwc,fill=exact
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=9,C=1,W=1,K=1,strides=3x4,dtype=f32,layout=nhwc,fill=random
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=9,C=1,W=1,K=2,strides=3x4,dtype=qs8,layout=nhwc,fill=exact
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=9,C=1,W=1,K=2,strides=3x4,dtype=qs8,layout=nhwc,fill=random
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=9,C=1,W=9,K=2,strides=5x1,dtype=qs8,layout=nchw,fill=exact
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=9,C=1,W=9,K=2,strides=5x1,dtype=qs8,layout=nchw,fill=random
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=9,C=2,W=1,K=1,strides=5x1,dtype=f32,layout=nchw,fill=exact
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=9,C=2,W=1,K=1,strides=5x1,dtype=f32,layout=nchw,fill=random
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=9,C=2,W=1,K=2,strides=3x4,dtype=f32,layout=nchw,fill=exact
  - deconv-negative-pads/auto_pad=null,output_shape=11x5.W+2,G=9,C=2,W=1,K=2,strides=3x4,dtype=f32,layout=nchw,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=1,lifecycle=reconfigure,layout=nchw,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=1,lifecycle=reconfigure,layout=nchw,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=1,lifecycle=reconfigure,layout=nhwc,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=1,lifecycle=reconfigure,layout=nhwc,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=1,lifecycle=retune,layout=nchw,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=1,lifecycle=retune,layout=nchw,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=1,lifecycle=retune,layout=nhwc,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=1,lifecycle=retune,layout=nhwc,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=2,lifecycle=reconfigure,layout=nchw,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=2,lifecycle=reconfigure,layout=nchw,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=2,lifecycle=reconfigure,layout=nhwc,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=2,lifecycle=reconfigure,layout=nhwc,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=2,lifecycle=retune,layout=nchw,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=2,lifecycle=retune,layout=nchw,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=2,lifecycle=retune,layout=nhwc,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=2,lifecycle=retune,layout=nhwc,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=4,lifecycle=reconfigure,layout=nchw,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=4,lifecycle=reconfigure,layout=nchw,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=4,lifecycle=reconfigure,layout=nhwc,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=4,lifecycle=reconfigure,layout=nhwc,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=4,lifecycle=retune,layout=nchw,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=4,lifecycle=retune,layout=nchw,fill=random
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=4,lifecycle=retune,layout=nhwc,fill=exact
  - deconv-output-padding-changed/strides=null,dilations=2x2,K=4,lifecycle=retune,layout=nhwc,fill=random
  - onnxruntime-deconv-output-padding/fill=exact
  - onnxruntime-deconv-output-padding/fill=random
  reason: 'onnxruntime-deconv-output-padding: ConvTranspose misplaces its rows if output_padding
    or output_shape adds a stride or more. ONNX''s reference refuses such a problem.'

- backend: onnxruntime
  id:
  - attention-bool-rows/dtype=f16,softcap=null,fill=random
  - attention-bool-rows/dtype=f32,softcap=null,fill=peaks
  - attention-infinite-rows/dtype=f16,softcap=null,fill=random
  - attention-infinite-rows/dtype=f32,softcap=null,fill=peaks
  - attention-long-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL+dtype:bool+fill:masked,H=19,L=287,threads=1
  - attention-long-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL+fill:masked,H=19,L=1100,threads=19
  - attention-long-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL+fill:masked,H=19,L=287,threads=19
  - attention-masked-row/inputs=data:1x1_1x1_data:1x1_1x1_data:1x4_3x8_data:0x0_-infx-inf,dtype=f16
  - attention-masked-row/inputs=data:1x1_1x1_data:1x1_1x1_data:1x4_3x8_data:0x0_-infx-inf,dtype=f32
  - attention-masked-row/inputs=data:1x1_1x1_data:1x1_1x1_data:1x4_3x8_dtype:bool+data:1x1_0x0,dtype=f16
  - attention-masked-row/inputs=data:1x1_1x1_data:1x1_1x1_data:1x4_3x8_dtype:bool+data:1x1_0x0,dtype=f32
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:G.CxHxL+dtype:bool+fill:random,is_causal=1,H=19,dtype=f32,layout=nchw
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL+dtype:bool+fill:random,is_causal=1,H=4,dtype=f32,layout=nchw
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:Nx1xHxL+dtype:bool+fill:random,is_causal=1,H=4,dtype=f32,layout=nhwc
  - attention-masks/inputs=h39e15e74dd07,is_causal=1,H=4,dtype=f32,layout=nhwc
  - attention-padded-keys/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_null_null_null_data:0x64,H=3,is_causal=null,fill=peaks
  - attention-placements/inputs=h6eef00db2260,is_causal=null,softcap=null,H=19,outputs=emptyxemptyxemptyxempty,memory=negotiated,lifecycle=retune,schedule=threads,layout=nchw,threads=3
  - attention-placements/inputs=hc09036bd2d3e,is_causal=1,softcap=null,H=19,outputs=emptyxemptyxemptyxempty,memory=dense,lifecycle=reconfigure,schedule=replay,layout=nchw,threads=3
  - attention-placements/inputs=hc09036bd2d3e,is_causal=1,softcap=null,H=19,outputs=emptyxemptyxemptyxempty,memory=misaligned,lifecycle=reconfigure,schedule=threads,layout=nhwc,threads=3
  - attention-placements/inputs=hc09036bd2d3e,is_causal=1,softcap=null,H=19,outputs=emptyxemptyxemptyxempty,memory=padded,lifecycle=retune,schedule=threads,layout=nhwc,threads=19
  - attention-quick-blocks/N=1,C=1,H=4127,L=2,W=3,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW_shape:HxL+dtype:bool,is_causal=1,softcap=null,layout=nchw
  - attention-scores/dtype=f32,qk_matmul_output_mode=2,softcap=null,is_causal=1,P=3,for=e96f320191f2
  - attention-scores/dtype=f32,qk_matmul_output_mode=null,softcap=null,is_causal=1,P=3,for=b62b47026583
  - attention-special-operands/inputs=NxG.CxHxW_shape:NxCxLxW+fill:special_NxCxLxV,is_causal=1
  - attention-tiled-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:Nx1xHxL+dtype:bool+fill:random,is_causal=1
  - attention-tiled-masks/inputs=h39e15e74dd07,is_causal=1
  - onnxruntime-attention-masked-row
  reason: 'onnxruntime-attention-masked-row: A row of Attention that is wholly masked gives
    the mean of the values, or NaN, and not zeros. The text of ONNX 1.22 is silent.'

- backend: onnxruntime
  id:
  - attention-bool-rows/dtype=f16,softcap=2,fill=peaks
  - attention-bool-rows/dtype=f32,softcap=2,fill=random
  - attention-finite-rows/dtype=f16,softcap=2,fill=peaks
  - attention-finite-rows/dtype=f32,softcap=2,fill=random
  - attention-infinite-rows/dtype=f16,softcap=2,fill=peaks
  - attention-infinite-rows/dtype=f32,softcap=2,fill=random
  - attention-placements/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_null_NxCxPxW_NxCxPxV,is_causal=1,softcap=3,H=19,outputs=emptyxemptyxempty,memory=far,lifecycle=reconfigure,schedule=threads,layout=nhwc,threads=3
  - attention-placements/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_null_NxCxPxW_NxCxPxV,is_causal=1,softcap=3,H=19,outputs=emptyxemptyxempty,memory=misaligned,lifecycle=rerun,schedule=threads,layout=nchw,threads=19
  - attention-placements/inputs=h6eef00db2260,is_causal=1,softcap=3,H=1,outputs=emptyxemptyxempty,memory=far,lifecycle=once,schedule=replay,layout=nchw,threads=19
  - attention-placements/inputs=h6eef00db2260,is_causal=1,softcap=3,H=19,outputs=emptyxemptyxempty,memory=dense,lifecycle=once,schedule=replay,layout=nhwc,threads=19
  - attention-placements/inputs=h6eef00db2260,is_causal=1,softcap=3,H=19,outputs=emptyxemptyxempty,memory=negotiated,lifecycle=rerun,schedule=threads,layout=nchw,threads=3
  - attention-placements/inputs=h6eef00db2260,is_causal=1,softcap=3,H=19,outputs=emptyxemptyxemptyxempty,memory=padded,lifecycle=rerun,schedule=replay,layout=nhwc,threads=1
  - attention-placements/inputs=h6eef00db2260,is_causal=null,softcap=3,H=1,outputs=emptyxemptyxempty,memory=sliced,lifecycle=repeat,schedule=threads,layout=nhwc,threads=1
  - attention-placements/inputs=h6eef00db2260,is_causal=null,softcap=3,H=19,outputs=emptyxemptyxemptyxempty,memory=sliced,lifecycle=once,schedule=replay,layout=nchw,threads=19
  - attention-quick-blocks/N=1,C=1,H=1,L=2,W=4127,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW_shape:HxL+dtype:bool,is_causal=null,softcap=3,layout=nchw
  - attention-quick-blocks/N=1,C=1,H=1,L=4127,W=3,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW,is_causal=1,softcap=3,layout=nhwc
  - attention-quick-blocks/N=1,C=1,H=4127,L=2,W=3,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW,is_causal=1,softcap=3,layout=nhwc
  - attention-quick-blocks/N=1,C=4127,H=1,L=2,W=3,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW,is_causal=1,softcap=3,layout=nchw
  - attention-quick-blocks/N=1,C=4127,H=1,L=2,W=3,dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW_shape:HxL+dtype:bool,is_causal=1,softcap=3,layout=nhwc
  - attention-quick-blocks/inputs=4127x2x1x3_4127x1x2x3_4127x1x2x3,dtype=f32,fill=random,memory=dense,threads=2,is_causal=1,softcap=3,layout=nhwc,for=d3c43b5f6096
  - attention-quick-tiles/dtype=f32,fill=random,memory=dense,threads=2,inputs=NxG.CxHxW_NxCxLxW_NxCxLxW_shape:HxL+dtype:bool,is_causal=null,softcap=3,layout=nchw
  - attention-quick-tiles/inputs=1x2x19x19_1x1x35x19_1x1x35x19,dtype=f32,fill=random,memory=dense,threads=2,is_causal=1,softcap=3,layout=nhwc,for=6db7e90f06cd
  - attention-scales/dtype=f32,scale=0.03125,softcap=0.5,is_causal=1,fill=random,softmax_precision=1,for=bc28e99262dc
  - attention-scales/dtype=f32,scale=null,softcap=30,is_causal=1,fill=peaks,softmax_precision=null,for=07b178c1ea47
  - attention-scales/scale=0.03125,softcap=30,is_causal=1,fill=peaks,softmax_precision=10,dtype=f32
  - attention-scales/scale=0.3,softcap=0.5,is_causal=1,fill=peaks,softmax_precision=10,dtype=f16
  - attention-scales/scale=0.3,softcap=30,is_causal=1,fill=peaks,softmax_precision=null,dtype=f32
  - attention-scales/scale=1,softcap=0.5,is_causal=1,fill=random,softmax_precision=null,dtype=f32
  - attention-scores/qk_matmul_output_mode=1,softcap=2,is_causal=null,outputs=emptyxemptyxemptyxempty,P=3,dtype=f32
  - attention-scores/qk_matmul_output_mode=2,softcap=2,is_causal=null,outputs=emptyxemptyxemptyxempty,P=67,dtype=f16
  - attention-scores/qk_matmul_output_mode=null,softcap=2,is_causal=1,outputs=emptyxemptyxemptyxempty,P=67,dtype=f32
  - onnxruntime-attention-mask-before-softcap
  reason: 'onnxruntime-attention-mask-before-softcap: Attention adds its masks before the softcap,
    so masked keys keep a weight. ONNX''s text has had both orders.'

- backend: onnxruntime
  id:
  - attention-masks-with-padding/inputs=h0be35328f49b,is_causal=1,H=5
  - attention-masks-with-padding/inputs=h0be35328f49b,is_causal=null,H=1
  - attention-masks-with-padding/inputs=hfb60960776e5,is_causal=1,H=1
  - attention-masks-with-padding/inputs=hfb60960776e5,is_causal=null,H=5
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL-2+dtype:bool+fill:random,is_causal=1,H=4,dtype=f32,layout=nhwc
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL-2+dtype:bool+fill:random,is_causal=null,H=19,dtype=f16,layout=nchw
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL-2+fill:random,is_causal=1,H=19,dtype=f16,layout=nhwc
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:HxL-2+fill:random,is_causal=null,H=4,dtype=f32,layout=nchw
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:Nx1x1xL+dtype:bool+fill:random,is_causal=1,H=19,dtype=f32,layout=nhwc
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:Nx1x1xL+dtype:bool+fill:random,is_causal=null,H=4,dtype=f16,layout=nchw
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:Nx1x1xL+fill:random,is_causal=1,H=4,dtype=f16,layout=nhwc
  - attention-masks/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_shape:Nx1x1xL+fill:random,is_causal=null,H=19,dtype=f32,layout=nchw
  - onnxruntime-attention-mask-shapes
  reason: 'onnxruntime-attention-mask-shapes: Attention refuses a mask that is short, broadcast
    over the queries, or different within a group of heads. It gives no wrong result.'

- backend: onnxruntime
  id:
  - attention-masked-row-by-length
  - attention-padded-keys/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_null_null_null_data:0x64,H=19,is_causal=1,fill=peaks
  - attention-padded-keys/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_null_null_null_data:70x1,H=19,is_causal=1,fill=random
  - attention-padded-keys/inputs=NxG.CxHxW_NxCxLxW_NxCxLxV_null_null_null_data:70x1,H=3,is_causal=1,fill=peaks
  - onnxruntime-attention-causal-key-counts/fill=exact
  - onnxruntime-attention-causal-key-counts/fill=random
  reason: 'onnxruntime-attention-causal-key-counts: With nonpad_kv_seqlen, the causal limit
    starts from the first key, as in ONNX''s text before its correction.'

- backend: onnxruntime
  id:
  - onnxruntime-where-negative-zero
  - where-quick-values/dtype=f16,fill=special,W=71,layout=nchw
  - where-quick-values/dtype=f32,fill=special,W=5,layout=nhwc
  - where-quick-values/dtype=f32,fill=special,W=71,layout=nchw,for=1e08a5342a50
  - where-special-choices/dtype=f16
  - where-special-choices/dtype=f32
  reason: 'onnxruntime-where-negative-zero: Where turns a chosen -0 into 0. ONNX states no rule
    for the sign of zero.'

- backend: onnxruntime
  id:
  - groupnormalization-quick-empty/N=0,C=2,H=2,W=2
  - groupnormalization-quick-empty/N=2,C=0,H=2,W=2
  - groupnormalization-quick-empty/N=2,C=2,H=0,W=2
  - groupnormalization-quick-empty/N=2,C=2,H=2,W=0
  - layernormalization-bf16/C=19,W=5,fill=random,lifecycle=inplace,axis=1,epsilon=null,layout=nchw,threads=1,memory=padded
  - layernormalization-bf16/C=19,W=5,fill=random,lifecycle=once,axis=1,epsilon=0.25,layout=nchw,threads=3,memory=sliced
  - layernormalization-bf16/C=19,W=5,fill=special,lifecycle=inplace,axis=1,epsilon=0.25,layout=nhwc,threads=1,memory=dense
  - layernormalization-bf16/C=19,W=5,fill=special,lifecycle=rerun,axis=1,epsilon=null,layout=nchw,threads=1,memory=padded
  - layernormalization-bf16/C=19,W=71,fill=wide,lifecycle=once,axis=1,epsilon=null,layout=nhwc,threads=19,memory=padded
  - layernormalization-bf16/C=3,W=71,fill=exact,lifecycle=once,axis=1,epsilon=null,layout=nhwc,threads=1,memory=padded
  - layernormalization-bf16/C=3,W=71,fill=random,lifecycle=inplace,axis=1,epsilon=null,layout=nchw,threads=19,memory=dense
  - layernormalization-bf16/C=3,W=71,fill=special,lifecycle=once,axis=1,epsilon=null,layout=nhwc,threads=19,memory=dense
  - layernormalization-statistics-placements/axis=1,memory=dense,lifecycle=repeat,threads=64,schedule=replay,outputs=emptyxemptyxempty,dtype=bf16,epsilon=null,layout=nchw,for=bd82e48b38c6
  - layernormalization-statistics-placements/axis=1,memory=negotiated,lifecycle=reconfigure,threads=64,schedule=replay,outputs=emptyxnullxempty,dtype=bf16,epsilon=0.25,layout=nchw,for=2bd4373d1cb7
  - layernormalization-statistics-placements/axis=1,memory=negotiated,lifecycle=rerun,threads=19,schedule=replay,outputs=emptyxemptyxempty,dtype=bf16,epsilon=0.25,layout=nchw,for=b5647546d876
  - layernormalization-statistics-placements/axis=1,memory=sliced,lifecycle=retune,threads=3,schedule=replay,outputs=emptyxemptyxempty,dtype=bf16,epsilon=null,layout=nhwc,for=2b200d0b7600
  - layernormalization-statistics-placements/memory=dense,lifecycle=reconfigure,threads=2,schedule=threads,outputs=emptyxnullxempty,dtype=bf16,axis=1,epsilon=0.25,layout=nhwc
  - layernormalization-statistics-placements/memory=far,lifecycle=reconfigure,threads=19,schedule=replay,outputs=emptyxemptyxempty,dtype=bf16,axis=1,epsilon=null,layout=nhwc
  - layernormalization-statistics-placements/memory=misaligned,lifecycle=reconfigure,threads=3,schedule=threads,outputs=emptyxemptyxempty,dtype=bf16,axis=1,epsilon=null,layout=nhwc
  - layernormalization-statistics-placements/memory=misaligned,lifecycle=repeat,threads=19,schedule=threads,outputs=emptyxemptyxempty,dtype=bf16,axis=1,epsilon=0.25,layout=nchw
  - layernormalization-statistics-placements/memory=padded,lifecycle=rerun,threads=1,schedule=threads,outputs=emptyxemptyxempty,dtype=bf16,axis=1,epsilon=null,layout=nhwc
  - layernormalization-statistics-placements/memory=sliced,lifecycle=once,threads=64,schedule=replay,outputs=emptyxnullxempty,dtype=bf16,axis=1,epsilon=0.25,layout=nhwc
  - layernormalization-statistics/axis=1,outputs=empty_layout:nchw_memory:far,dtype=bf16,C=3,W=5,fill=special,epsilon=0.25,layout=nchw,threads=3,memory=padded,for=65035036f0aa
  - layernormalization-statistics/axis=1,outputs=emptyxemptyxempty,dtype=bf16,C=19,W=35,fill=offset,epsilon=null,layout=nchw,threads=1,memory=dense,for=10b0896614de
  - layernormalization-statistics/outputs=emptyxempty,dtype=bf16,C=3,W=35,fill=exact,axis=1,epsilon=null,layout=nchw,threads=3,memory=padded
  - layernormalization-statistics/outputs=emptyxemptyxempty,dtype=bf16,C=3,W=5,fill=special,axis=1,epsilon=0.25,layout=nchw,threads=19,memory=sliced
  - layernormalization-statistics/outputs=emptyxnullxempty,dtype=bf16,C=19,W=5,fill=random,axis=1,epsilon=0.25,layout=nhwc,threads=3,memory=padded
  - onnxruntime-function-body-refusals
  reason: 'onnxruntime-function-body-refusals: Without a kernel it runs ONNX''s function body,
    which refuses an empty GroupNormalization, and a bf16 LayerNormalization whose scale is
    broadcast. It gives no wrong result.'

- backend: onnxruntime
  id:
  - conv-empty
  - convtranspose-empty
  fails_as: mismatch
  reason: 'onnxruntime-conv-of-no-channels: Conv and ConvTranspose over no channels add the
    bias to whatever their memory held.'
  flaky: true
