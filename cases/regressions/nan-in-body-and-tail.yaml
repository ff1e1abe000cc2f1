about: Of 17 NaNs, 16 go through the vector body and one through the tail. All must stay NaN.
link: https://github.com/pytorch/pytorch/issues/81138
inputs:
  - &nans
    shape: [1, 17, 1]
    data: [.nan, .nan, .nan, .nan, .nan, .nan, .nan, .nan, .nan,
           .nan, .nan, .nan, .nan, .nan, .nan, .nan, .nan]
output: *nans
matrix:
  op: [Relu, Clip, LeakyRelu, Elu, Sigmoid, Tanh, HardSwish, Gelu, Exp, Log, Sqrt, Abs, Neg, Floor]
  dtype: [f32, f16]
  layout: [nchw, nhwc]
