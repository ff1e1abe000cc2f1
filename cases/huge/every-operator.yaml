# Written by `gen/plumbline-gen huge`. To change it, change gen/plumbline_gen/huge.py.
name: huge-conv-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.8 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Conv
inputs: [[33792, 32, 32, 32], [5, 32, 3, 3], [5]]
pads: [1, 1, 1, 1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-conv-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 5.8 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Conv
inputs: [[216269, 2, 32, 32], [5, 2, 3, 3], [5]]
pads: [1, 1, 1, 1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-conv-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 9.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Conv
inputs: [[2, 32, 1081344, 32], [5, 32, 3, 3], [5]]
pads: [1, 1, 1, 1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-conv-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 11.6 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Conv
inputs: [[2, 2, 6920602, 32], [5, 2, 3, 3], [5]]
pads: [1, 1, 1, 1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-conv-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Conv
inputs: [[135168, 32, 32, 32], [5, 32, 3, 3], [5]]
pads: [1, 1, 1, 1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-conv-elements-qu8-output
about: Over 2^32 elements in the output. Needs 5.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Conv
inputs: [[865076, 2, 32, 32], [5, 2, 3, 3], [5]]
pads: [1, 1, 1, 1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-conv-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Conv
inputs: [[135168, 32, 32, 32], [5, 32, 3, 3], [5]]
pads: [1, 1, 1, 1]
strides: [2, 1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-conv-elements-f32-output
about: Over 2^32 elements in the output. Needs 23.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Conv
inputs: [[865076, 2, 32, 32], [5, 2, 3, 3], [5]]
pads: [1, 1, 1, 1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-convtranspose-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.5 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ConvTranspose
inputs: [[33792, 32, 32, 32], [32, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-convtranspose-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 5.5 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ConvTranspose
inputs: [[183085, 2, 32, 32], [2, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
strides: [1, 2]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-convtranspose-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 9.0 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ConvTranspose
inputs: [[2, 32, 1081344, 32], [32, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-convtranspose-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 13.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ConvTranspose
inputs: [[2, 2, 11534336, 32], [2, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-convtranspose-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ConvTranspose
inputs: [[135168, 32, 32, 32], [32, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-convtranspose-elements-qu8-output
about: Over 2^32 elements in the output. Needs 5.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ConvTranspose
inputs: [[732339, 2, 32, 32], [2, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
strides: [1, 2]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-convtranspose-elements-f32-input
about: Over 2^32 elements in the input. Needs 18.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ConvTranspose
inputs: [[135168, 32, 32, 32], [32, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-convtranspose-elements-f32-output
about: Over 2^32 elements in the output. Needs 22.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ConvTranspose
inputs: [[732339, 2, 32, 32], [2, 3, 3, 3], [3]]
pads: [1, 1, 1, 1]
strides: [1, 2]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-gemm-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 4.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Gemm
inputs: [[34603008, 2], [2, 32], [32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-gemm-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Gemm
inputs: [[34603008, 32], [32, 32], [32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-gemm-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 8.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Gemm
inputs: [[69206016, 2], [2, 32], [32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-gemm-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Gemm
inputs: [[69206016, 32], [32, 32], [32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-gemm-elements-qu8-output
about: Over 2^32 elements in the output. Needs 4.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Gemm
inputs: [[138412032, 2], [2, 32], [32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-gemm-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Gemm
inputs: [[138412032, 32], [32, 32], [32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-gemm-elements-f32-output
about: Over 2^32 elements in the output. Needs 17.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Gemm
inputs: [[138412032, 2], [2, 32], [32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-gemm-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Gemm
inputs: [[138412032, 32], [32, 32], [32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-matmul-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 4.6 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: MatMul
inputs: [[540672, 2, 32, 2], [540672, 2, 2, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-matmul-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: MatMul
inputs: [[540672, 2, 32, 32], [540672, 2, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-matmul-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 8.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: MatMul
inputs: [[2, 2, 17301504, 2], [2, 2, 2, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-matmul-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: MatMul
inputs: [[2, 2, 17301504, 32], [2, 2, 32, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-matmul-elements-qu8-output
about: Over 2^32 elements in the output. Needs 4.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: MatMul
inputs: [[2162688, 2, 32, 2], [2162688, 2, 2, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-matmul-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: MatMul
inputs: [[2162688, 2, 32, 32], [2162688, 2, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-matmul-elements-f32-output
about: Over 2^32 elements in the output. Needs 18.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: MatMul
inputs: [[2162688, 2, 32, 2], [2162688, 2, 2, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-matmul-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: MatMul
inputs: [[2162688, 2, 32, 32], [2162688, 2, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-maxpool-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: MaxPool
inputs: [[33792, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-maxpool-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: MaxPool
inputs: [[33792, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-maxpool-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 10.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: MaxPool
inputs: [[2, 32, 1081344, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-maxpool-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: MaxPool
inputs: [[2, 32, 1081344, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-maxpool-elements-qu8-input
about: Over 2^32 elements in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: MaxPool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-maxpool-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: MaxPool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-maxpool-elements-f32-input
about: Over 2^32 elements in the input. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: MaxPool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-maxpool-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: MaxPool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-averagepool-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: AveragePool
inputs: [[33792, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
count_include_pad: 0
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-averagepool-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: AveragePool
inputs: [[33792, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
count_include_pad: 0
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-averagepool-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 10.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: AveragePool
inputs: [[2, 32, 1081344, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
count_include_pad: 0
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-averagepool-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: AveragePool
inputs: [[2, 32, 1081344, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
count_include_pad: 0
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-averagepool-elements-qu8-input
about: Over 2^32 elements in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: AveragePool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
count_include_pad: 0
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-averagepool-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: AveragePool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
count_include_pad: 0
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-averagepool-elements-f32-input
about: Over 2^32 elements in the input. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: AveragePool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
count_include_pad: 0
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-averagepool-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: AveragePool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
count_include_pad: 0
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-lppool-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: LpPool
inputs: [[33792, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
p: 1
mean: 0
count_include_pad: 0
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-lppool-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: LpPool
inputs: [[33792, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
p: 1
mean: 0
count_include_pad: 0
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-lppool-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 10.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: LpPool
inputs: [[2, 32, 1081344, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
p: 1
mean: 0
count_include_pad: 0
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-lppool-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: LpPool
inputs: [[2, 32, 1081344, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
p: 1
mean: 0
count_include_pad: 0
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-lppool-elements-qu8-input
about: Over 2^32 elements in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LpPool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
p: 1
mean: 0
count_include_pad: 0
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-lppool-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LpPool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
p: 1
mean: 0
count_include_pad: 0
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-lppool-elements-f32-input
about: Over 2^32 elements in the input. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LpPool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
strides: [2, 2]
p: 1
mean: 0
count_include_pad: 0
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-lppool-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LpPool
inputs: [[135168, 32, 32, 32]]
kernel_shape: [3, 2]
pads: [1, 1, 1, 0]
p: 1
mean: 0
count_include_pad: 0
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-globalaveragepool-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.1 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: GlobalAveragePool
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-globalaveragepool-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: GlobalAveragePool
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-globalaveragepool-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GlobalAveragePool
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-globalaveragepool-elements-f32-input
about: Over 2^32 elements in the input. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GlobalAveragePool
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-globalmaxpool-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.1 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: GlobalMaxPool
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-globalmaxpool-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: GlobalMaxPool
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-globalmaxpool-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GlobalMaxPool
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-globalmaxpool-elements-f32-input
about: Over 2^32 elements in the input. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GlobalMaxPool
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducesum-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceSum
inputs: [[33792, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducesum-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceSum
inputs: [[1081344, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducesum-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceSum
inputs: [[2, 32, 1081344, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducesum-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceSum
inputs: [[2, 2, 34603008, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducesum-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceSum
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducesum-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceSum
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducesum-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceSum
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducesum-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceSum
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducemean-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceMean
inputs: [[33792, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducemean-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceMean
inputs: [[1081344, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducemean-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceMean
inputs: [[2, 32, 1081344, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducemean-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceMean
inputs: [[2, 2, 34603008, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducemean-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMean
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducemean-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMean
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducemean-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMean
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducemean-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMean
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducel2-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceL2
inputs: [[33792, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducel2-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceL2
inputs: [[1081344, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducel2-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceL2
inputs: [[2, 32, 1081344, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducel2-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceL2
inputs: [[2, 2, 34603008, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducel2-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceL2
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducel2-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceL2
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducel2-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceL2
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducel2-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceL2
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducesumsquare-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceSumSquare
inputs: [[33792, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducesumsquare-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceSumSquare
inputs: [[1081344, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducesumsquare-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceSumSquare
inputs: [[2, 32, 1081344, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducesumsquare-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceSumSquare
inputs: [[2, 2, 34603008, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducesumsquare-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceSumSquare
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducesumsquare-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceSumSquare
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducesumsquare-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceSumSquare
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducesumsquare-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceSumSquare
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducemax-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceMax
inputs: [[33792, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducemax-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceMax
inputs: [[1081344, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducemax-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceMax
inputs: [[2, 32, 1081344, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducemax-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceMax
inputs: [[2, 2, 34603008, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducemax-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMax
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducemax-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMax
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducemax-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMax
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducemax-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMax
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducemin-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceMin
inputs: [[33792, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducemin-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceMin
inputs: [[1081344, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducemin-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceMin
inputs: [[2, 32, 1081344, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducemin-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceMin
inputs: [[2, 2, 34603008, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducemin-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMin
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducemin-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMin
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reducemin-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMin
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducemin-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceMin
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reduceprod-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceProd
inputs: [[33792, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reduceprod-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceProd
inputs: [[1081344, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reduceprod-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceProd
inputs: [[2, 32, 1081344, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reduceprod-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceProd
inputs: [[2, 2, 34603008, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reduceprod-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceProd
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reduceprod-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceProd
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reduceprod-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceProd
inputs: [[135168, 32, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reduceprod-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceProd
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-argmax-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ArgMax
inputs: [[33792, 32, 32, 32]]
axis: 1
select_last_index: 0
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-argmax-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ArgMax
inputs: [[540672, 2, 32, 32]]
axis: 1
select_last_index: 0
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-argmax-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ArgMax
inputs: [[2, 32, 1081344, 32]]
axis: 1
select_last_index: 0
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-argmax-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ArgMax
inputs: [[2, 2, 17301504, 32]]
axis: 1
select_last_index: 0
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-argmax-elements-qu8-input
about: Over 2^32 elements in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ArgMax
inputs: [[135168, 32, 32, 32]]
axis: 1
select_last_index: 0
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-argmax-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ArgMax
inputs: [[135168, 32, 32, 32]]
axis: 1
select_last_index: 0
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-argmin-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ArgMin
inputs: [[33792, 32, 32, 32]]
axis: 1
select_last_index: 0
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-argmin-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ArgMin
inputs: [[540672, 2, 32, 32]]
axis: 1
select_last_index: 0
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-argmin-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ArgMin
inputs: [[2, 32, 1081344, 32]]
axis: 1
select_last_index: 0
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-argmin-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ArgMin
inputs: [[2, 2, 17301504, 32]]
axis: 1
select_last_index: 0
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-argmin-elements-qu8-input
about: Over 2^32 elements in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ArgMin
inputs: [[135168, 32, 32, 32]]
axis: 1
select_last_index: 0
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-argmin-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ArgMin
inputs: [[135168, 32, 32, 32]]
axis: 1
select_last_index: 0
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-softmax-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Softmax
inputs: [[33792, 32, 32, 32]]
axis: 1
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-softmax-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Softmax
inputs: [[2, 32, 1081344, 32]]
axis: 1
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-softmax-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Softmax
inputs: [[135168, 32, 32, 32]]
axis: 1
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-softmax-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Softmax
inputs: [[135168, 32, 32, 32]]
axis: 1
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-logsoftmax-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: LogSoftmax
inputs: [[33792, 32, 32, 32]]
axis: 1
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-logsoftmax-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: LogSoftmax
inputs: [[2, 32, 1081344, 32]]
axis: 1
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-logsoftmax-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LogSoftmax
inputs: [[135168, 32, 32, 32]]
axis: 1
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-logsoftmax-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LogSoftmax
inputs: [[135168, 32, 32, 32]]
axis: 1
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-batchnormalization-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: BatchNormalization
inputs: [[33792, 32, 32, 32], [32], [32], [32], [32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-batchnormalization-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: BatchNormalization
inputs: [[2, 32, 1081344, 32], [32], [32], [32], [32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-batchnormalization-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: BatchNormalization
inputs: [[135168, 32, 32, 32], [32], [32], [32], [32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-batchnormalization-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: BatchNormalization
inputs: [[135168, 32, 32, 32], [32], [32], [32], [32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-instancenormalization-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: InstanceNormalization
inputs: [[33792, 32, 32, 32], [32], [32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-instancenormalization-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: InstanceNormalization
inputs: [[2, 32, 1081344, 32], [32], [32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-instancenormalization-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: InstanceNormalization
inputs: [[135168, 32, 32, 32], [32], [32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-instancenormalization-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: InstanceNormalization
inputs: [[135168, 32, 32, 32], [32], [32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-layernormalization-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: LayerNormalization
inputs: [[33792, 32, 32, 32], [32], [32]]
axis: 1
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-layernormalization-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: LayerNormalization
inputs: [[2, 32, 1081344, 32], [32], [32]]
axis: 1
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-layernormalization-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LayerNormalization
inputs: [[135168, 32, 32, 32], [32], [32]]
axis: 1
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-layernormalization-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LayerNormalization
inputs: [[135168, 32, 32, 32], [32], [32]]
axis: 1
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-rmsnormalization-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: RMSNormalization
inputs: [[33792, 32, 32, 32], [32]]
axis: 1
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-rmsnormalization-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: RMSNormalization
inputs: [[2, 32, 1081344, 32], [32]]
axis: 1
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-rmsnormalization-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: RMSNormalization
inputs: [[135168, 32, 32, 32], [32]]
axis: 1
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-rmsnormalization-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: RMSNormalization
inputs: [[135168, 32, 32, 32], [32]]
axis: 1
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-lrn-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: LRN
inputs: [[33792, 32, 32, 32]]
alpha: 0.5
size: 3
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-lrn-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: LRN
inputs: [[2, 32, 1081344, 32]]
alpha: 0.5
size: 3
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-lrn-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LRN
inputs: [[135168, 32, 32, 32]]
alpha: 0.5
size: 3
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-lrn-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LRN
inputs: [[135168, 32, 32, 32]]
alpha: 0.5
size: 3
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-lpnormalization-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: LpNormalization
inputs: [[33792, 32, 32, 32]]
axis: 1
p: 1
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-lpnormalization-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: LpNormalization
inputs: [[2, 32, 1081344, 32]]
axis: 1
p: 1
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-lpnormalization-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LpNormalization
inputs: [[135168, 32, 32, 32]]
axis: 1
p: 1
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-lpnormalization-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LpNormalization
inputs: [[135168, 32, 32, 32]]
axis: 1
p: 1
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-add-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Add
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-add-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Add
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-add-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Add
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-add-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Add
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-sub-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Sub
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-sub-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Sub
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-sub-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Sub
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-sub-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Sub
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-mul-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Mul
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-mul-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Mul
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-mul-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Mul
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-mul-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Mul
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-div-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Div
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-div-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Div
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-div-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Div
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-div-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Div
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-min-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Min
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-min-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Min
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-min-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Min
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-min-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Min
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-max-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Max
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-max-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Max
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-max-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Max
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-max-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Max
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-pow-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Pow
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-pow-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Pow
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-pow-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Pow
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-pow-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Pow
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-prelu-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: PRelu
inputs: [[33792, 32, 32, 32], [32, 1, 1]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-prelu-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: PRelu
inputs: [[2, 32, 1081344, 32], [32, 1, 1]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-prelu-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: PRelu
inputs: [[135168, 32, 32, 32], [32, 1, 1]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-prelu-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: PRelu
inputs: [[135168, 32, 32, 32], [32, 1, 1]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-clip-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Clip
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-clip-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Clip
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-clip-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Clip
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-clip-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Clip
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-leakyrelu-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: LeakyRelu
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-leakyrelu-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: LeakyRelu
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-leakyrelu-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LeakyRelu
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-leakyrelu-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LeakyRelu
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-elu-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Elu
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-elu-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Elu
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-elu-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Elu
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-elu-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Elu
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-gelu-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Gelu
inputs: [[33792, 32, 32, 32]]
approximate: none
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-gelu-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Gelu
inputs: [[2, 32, 1081344, 32]]
approximate: none
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-gelu-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Gelu
inputs: [[135168, 32, 32, 32]]
approximate: none
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-gelu-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Gelu
inputs: [[135168, 32, 32, 32]]
approximate: none
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-relu-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Relu
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-relu-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Relu
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-relu-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Relu
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-relu-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Relu
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-sigmoid-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Sigmoid
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-sigmoid-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Sigmoid
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-sigmoid-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Sigmoid
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-sigmoid-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Sigmoid
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-tanh-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Tanh
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-tanh-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Tanh
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-tanh-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Tanh
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-tanh-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Tanh
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-hardswish-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: HardSwish
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-hardswish-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: HardSwish
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-hardswish-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: HardSwish
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-hardswish-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: HardSwish
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-exp-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Exp
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-exp-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Exp
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-exp-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Exp
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-exp-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Exp
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-log-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Log
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-log-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Log
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-log-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Log
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-log-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Log
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-sqrt-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Sqrt
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-sqrt-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Sqrt
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-sqrt-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Sqrt
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-sqrt-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Sqrt
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-abs-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Abs
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-abs-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Abs
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-abs-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Abs
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-abs-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Abs
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-neg-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Neg
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-neg-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Neg
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-neg-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Neg
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-neg-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Neg
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-floor-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Floor
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-floor-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Floor
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-floor-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Floor
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-floor-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Floor
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-quantizelinear-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: QuantizeLinear
inputs: [[33792, 32, 32, 32]]
output: {dtype: qu8}
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-quantizelinear-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 10.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: QuantizeLinear
inputs: [[2, 32, 1081344, 32]]
output: {dtype: qu8}
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-quantizelinear-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: QuantizeLinear
inputs: [[135168, 32, 32, 32]]
output: {dtype: qu8}
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-quantizelinear-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: QuantizeLinear
inputs: [[135168, 32, 32, 32]]
output: {dtype: qu8}
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-dequantizelinear-bytes-qu8-output
about: Over 2^32 bytes in the output. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: DequantizeLinear
inputs: [[33792, 32, 32, 32]]
dtype: qu8
layout: nhwc
threads: 64
fill: random
---
name: huge-dequantizelinear-images-qu8-output
about: Two images of over 2^32 bytes each in the output. Needs 10.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: DequantizeLinear
inputs: [[2, 32, 1081344, 32]]
dtype: qu8
layout: nhwc
threads: 2
fill: random
---
name: huge-dequantizelinear-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: DequantizeLinear
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-cast-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 6.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Cast
inputs: [[33792, 32, 32, 32]]
output: {dtype: f16}
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-cast-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Cast
inputs: [[67584, 32, 32, 32]]
output: {dtype: f16}
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-cast-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Cast
inputs: [[2, 32, 1081344, 32]]
output: {dtype: f16}
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-cast-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Cast
inputs: [[2, 32, 2162688, 32]]
output: {dtype: f16}
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-cast-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Cast
inputs: [[135168, 32, 32, 32]]
output: {dtype: f16}
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-cast-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Cast
inputs: [[135168, 32, 32, 32]]
output: {dtype: f16}
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-resize-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 5.5 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Resize
inputs: [[11264, 32, 32, 32]]
scales: [1, 1, 2, 1.5]
mode: nearest
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-resize-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Resize
inputs: [[33792, 32, 32, 32]]
scales: [1, 1, 2, 1.5]
mode: nearest
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-resize-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 11.0 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Resize
inputs: [[2, 32, 360448, 32]]
scales: [1, 1, 2, 1.5]
mode: nearest
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-resize-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Resize
inputs: [[2, 32, 1081344, 32]]
scales: [1, 1, 2, 1.5]
mode: nearest
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-resize-elements-qu8-output
about: Over 2^32 elements in the output. Needs 5.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Resize
inputs: [[45056, 32, 32, 32]]
scales: [1, 1, 2, 1.5]
mode: nearest
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-resize-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Resize
inputs: [[135168, 32, 32, 32]]
scales: [1, 1, 2, 1.5]
mode: nearest
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-resize-elements-f32-output
about: Over 2^32 elements in the output. Needs 22.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Resize
inputs: [[45056, 32, 32, 32]]
scales: [1, 1, 2, 1.5]
mode: nearest
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-resize-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 66.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Resize
inputs: [[135168, 32, 32, 32]]
scales: [1, 1, 2, 1.5]
mode: nearest
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-pad-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 7.7 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Pad
inputs: [[29052, 32, 32, 32]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
mode: constant
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-pad-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.9 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Pad
inputs: [[33792, 32, 32, 32]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
mode: constant
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-pad-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 13.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Pad
inputs: [[2, 2, 10545679, 32]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
mode: constant
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-pad-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 17.6 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Pad
inputs: [[2, 32, 1081344, 32]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
mode: constant
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-pad-elements-qu8-output
about: Over 2^32 elements in the output. Needs 7.7 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Pad
inputs: [[116206, 32, 32, 32]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
mode: constant
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-pad-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.9 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Pad
inputs: [[135168, 32, 32, 32]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
mode: constant
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-pad-elements-f32-output
about: Over 2^32 elements in the output. Needs 26.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Pad
inputs: [[1278265, 2, 32, 32]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
mode: constant
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-pad-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 35.7 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Pad
inputs: [[135168, 32, 32, 32]]
pads: [0, 1, 0, 2, 0, 0, 1, 1]
mode: constant
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-transpose-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Transpose
inputs: [[33792, 32, 32, 32]]
perm: [0, 2, 3, 1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-transpose-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Transpose
inputs: [[2, 32, 1081344, 32]]
perm: [0, 2, 3, 1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-transpose-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Transpose
inputs: [[135168, 32, 32, 32]]
perm: [0, 2, 3, 1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-transpose-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Transpose
inputs: [[135168, 32, 32, 32]]
perm: [0, 2, 3, 1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-concat-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Concat
inputs: [[16896, 32, 32, 32], [16896, 32, 32, 32]]
axis: 1
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-concat-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Concat
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
axis: 1
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-concat-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Concat
inputs: [[2, 32, 540672, 32], [2, 32, 540672, 32]]
axis: 1
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-concat-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Concat
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
axis: 1
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-concat-elements-qu8-output
about: Over 2^32 elements in the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Concat
inputs: [[67584, 32, 32, 32], [67584, 32, 32, 32]]
axis: 1
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-concat-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Concat
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
axis: 1
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-concat-elements-f32-output
about: Over 2^32 elements in the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Concat
inputs: [[67584, 32, 32, 32], [67584, 32, 32, 32]]
axis: 1
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-concat-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 66.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Concat
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
axis: 1
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-slice-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Slice
inputs: [[33792, 32, 32, 32]]
starts: [0, -99]
ends: [999, 9999]
axes: [1, 3]
steps: [1, 1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-slice-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Slice
inputs: [[2, 32, 1081344, 32]]
starts: [0, -99]
ends: [999, 9999]
axes: [1, 3]
steps: [2, 1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-slice-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Slice
inputs: [[2, 32, 1081344, 32]]
starts: [0, -99]
ends: [999, 9999]
axes: [1, 3]
steps: [1, 1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-slice-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Slice
inputs: [[135168, 32, 32, 32]]
starts: [0, -99]
ends: [999, 9999]
axes: [1, 3]
steps: [1, 1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-slice-elements-f32-input
about: Over 2^32 elements in the input. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Slice
inputs: [[135168, 32, 32, 32]]
starts: [0, -99]
ends: [999, 9999]
axes: [1, 3]
steps: [2, 1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-slice-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Slice
inputs: [[135168, 32, 32, 32]]
starts: [0, -99]
ends: [999, 9999]
axes: [1, 3]
steps: [1, 1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reshape-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Reshape
inputs: [[33792, 32, 32, 32]]
shape: [33792, 32, 32, 32]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reshape-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Reshape
inputs: [[2, 32, 1081344, 32]]
shape: [2, 32, 1081344, 32]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reshape-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Reshape
inputs: [[135168, 32, 32, 32]]
shape: [135168, 32, 32, 32]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-reshape-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Reshape
inputs: [[135168, 32, 32, 32]]
shape: [135168, 32, 32, 32]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-gather-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.8 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Gather
inputs: [[33792, 32, 32, 32], [5]]
axis: 1
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-gather-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 5.8 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Gather
inputs: [[216269, 2, 32, 32], [5]]
axis: 1
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-gather-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 9.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Gather
inputs: [[2, 32, 1081344, 32], [5]]
axis: 1
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-gather-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 11.6 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Gather
inputs: [[2, 32, 432538, 32], [5]]
axis: 0
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-gather-elements-qu8-input
about: Over 2^32 elements in the input. Needs 4.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Gather
inputs: [[135168, 32, 32, 32], [5]]
axis: 1
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-gather-elements-qu8-output
about: Over 2^32 elements in the output. Needs 5.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Gather
inputs: [[865076, 2, 32, 32], [5]]
axis: 1
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-gather-elements-f32-input
about: Over 2^32 elements in the input. Needs 19.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Gather
inputs: [[135168, 32, 32, 32], [5]]
axis: 1
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-gather-elements-f32-output
about: Over 2^32 elements in the output. Needs 23.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Gather
inputs: [[865076, 2, 32, 32], [5]]
axis: 1
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-depthtospace-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: DepthToSpace
inputs: [[8448, 128, 32, 32]]
blocksize: 2
mode: DCR
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-depthtospace-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: DepthToSpace
inputs: [[2, 128, 270336, 32]]
blocksize: 2
mode: DCR
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-depthtospace-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: DepthToSpace
inputs: [[33792, 128, 32, 32]]
blocksize: 2
mode: DCR
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-depthtospace-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: DepthToSpace
inputs: [[33792, 128, 32, 32]]
blocksize: 2
mode: DCR
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-spacetodepth-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: SpaceToDepth
inputs: [[8448, 32, 64, 64]]
blocksize: 2
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-spacetodepth-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: SpaceToDepth
inputs: [[2, 32, 540672, 64]]
blocksize: 2
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-spacetodepth-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: SpaceToDepth
inputs: [[33792, 32, 64, 64]]
blocksize: 2
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-spacetodepth-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: SpaceToDepth
inputs: [[33792, 32, 64, 64]]
blocksize: 2
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-attention-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 9.7 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Attention
inputs: [[16896, 64, 32, 32], [16896, 32, 11, 32], [16896, 32, 11, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-attention-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Attention
inputs: [[2, 64, 540672, 32], [2, 32, 11, 32], [2, 32, 11, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-attention-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 19.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Attention
inputs: [[67584, 64, 32, 32], [67584, 32, 11, 32], [67584, 32, 11, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-attention-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 38.7 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Attention
inputs: [[67584, 64, 32, 32], [67584, 32, 11, 32], [67584, 32, 11, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-rotaryembedding-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: RotaryEmbedding
inputs: [[16896, 32, 32, 64], [16896, 32, 32], [16896, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-rotaryembedding-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: RotaryEmbedding
inputs: [[2, 32, 540672, 64], [2, 540672, 32], [2, 540672, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-rotaryembedding-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: RotaryEmbedding
inputs: [[67584, 32, 32, 64], [67584, 32, 32], [67584, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-rotaryembedding-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: RotaryEmbedding
inputs: [[67584, 32, 32, 64], [67584, 32, 32], [67584, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-tensorscatter-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.0 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: TensorScatter
inputs: [[30896, 32, 35, 32], [30896, 32, 32, 32], [30896]]
mode: linear
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-tensorscatter-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: TensorScatter
inputs: [[2, 32, 1081347, 32], [2, 32, 1081344, 32], [2]]
mode: linear
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-tensorscatter-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 24.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: TensorScatter
inputs: [[123583, 32, 35, 32], [123583, 32, 32, 32], [123583]]
mode: linear
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-tensorscatter-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 48.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: TensorScatter
inputs: [[123583, 32, 35, 32], [123583, 32, 32, 32], [123583]]
mode: linear
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducel1-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceL1
inputs: [[33792, 32, 32, 32]]
axes: [3]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducel1-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceL1
inputs: [[1081344, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducel1-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceL1
inputs: [[2, 32, 1081344, 32]]
axes: [3]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducel1-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceL1
inputs: [[2, 2, 34603008, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducel1-elements-f16-input
about: Over 2^32 elements in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceL1
inputs: [[135168, 32, 32, 32]]
axes: [3]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-reducel1-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceL1
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-reducel1-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceL1
inputs: [[135168, 32, 32, 32]]
axes: [3]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducel1-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceL1
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducelogsum-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceLogSum
inputs: [[33792, 32, 32, 32]]
axes: [3]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducelogsum-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceLogSum
inputs: [[1081344, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducelogsum-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceLogSum
inputs: [[2, 32, 1081344, 32]]
axes: [3]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducelogsum-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceLogSum
inputs: [[2, 2, 34603008, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducelogsum-elements-f16-input
about: Over 2^32 elements in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceLogSum
inputs: [[135168, 32, 32, 32]]
axes: [3]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-reducelogsum-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceLogSum
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-reducelogsum-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceLogSum
inputs: [[135168, 32, 32, 32]]
axes: [3]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducelogsum-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceLogSum
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducelogsumexp-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceLogSumExp
inputs: [[33792, 32, 32, 32]]
axes: [3]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducelogsumexp-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ReduceLogSumExp
inputs: [[1081344, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reducelogsumexp-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceLogSumExp
inputs: [[2, 32, 1081344, 32]]
axes: [3]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducelogsumexp-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ReduceLogSumExp
inputs: [[2, 2, 34603008, 32]]
axes: [1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reducelogsumexp-elements-f16-input
about: Over 2^32 elements in the input. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceLogSumExp
inputs: [[135168, 32, 32, 32]]
axes: [3]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-reducelogsumexp-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceLogSumExp
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-reducelogsumexp-elements-f32-input
about: Over 2^32 elements in the input. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceLogSumExp
inputs: [[135168, 32, 32, 32]]
axes: [3]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reducelogsumexp-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ReduceLogSumExp
inputs: [[4325376, 2, 32, 32]]
axes: [1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-cumsum-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: CumSum
inputs: [[33792, 32, 32, 32]]
axis: 3
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-cumsum-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: CumSum
inputs: [[2, 32, 1081344, 32]]
axis: 3
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-cumsum-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: CumSum
inputs: [[135168, 32, 32, 32]]
axis: 3
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-cumsum-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: CumSum
inputs: [[135168, 32, 32, 32]]
axis: 3
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-topk-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.9 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: TopK
inputs: [[31776, 33, 32, 33]]
k: 2
outputs:
  - {}
  - {}
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-topk-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 9.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: TopK
inputs: [[2, 33, 1016801, 33]]
k: 2
outputs:
  - {}
  - {}
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-topk-elements-f16-input
about: Over 2^32 elements in the input. Needs 10.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: TopK
inputs: [[127101, 33, 32, 33]]
k: 2
outputs:
  - {}
  - {}
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-topk-elements-f32-input
about: Over 2^32 elements in the input. Needs 19.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: TopK
inputs: [[127101, 33, 32, 33]]
k: 2
outputs:
  - {}
  - {}
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-groupnormalization-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: GroupNormalization
inputs: [[16896, 64, 32, 32], [64], [64]]
num_groups: 2
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-groupnormalization-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: GroupNormalization
inputs: [[2, 64, 540672, 32], [64], [64]]
num_groups: 2
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-groupnormalization-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GroupNormalization
inputs: [[67584, 64, 32, 32], [64], [64]]
num_groups: 2
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-groupnormalization-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GroupNormalization
inputs: [[67584, 64, 32, 32], [64], [64]]
num_groups: 2
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-dynamicquantizelinear-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: DynamicQuantizeLinear
inputs: [[33792, 32, 32, 32]]
outputs:
  - {}
  - {}
  - {}
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-dynamicquantizelinear-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 10.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: DynamicQuantizeLinear
inputs: [[2, 32, 1081344, 32]]
outputs:
  - {}
  - {}
  - {}
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-dynamicquantizelinear-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: DynamicQuantizeLinear
inputs: [[135168, 32, 32, 32]]
outputs:
  - {}
  - {}
  - {}
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-swish-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Swish
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-swish-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Swish
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-swish-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Swish
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-swish-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Swish
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-hardsigmoid-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: HardSigmoid
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-hardsigmoid-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: HardSigmoid
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-hardsigmoid-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: HardSigmoid
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-hardsigmoid-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: HardSigmoid
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-selu-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Selu
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-selu-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Selu
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-selu-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Selu
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-selu-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Selu
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-celu-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Celu
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-celu-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Celu
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-celu-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Celu
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-celu-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Celu
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-erf-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Erf
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-erf-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Erf
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-erf-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Erf
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-erf-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Erf
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-sin-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Sin
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-sin-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Sin
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-sin-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Sin
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-sin-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Sin
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-cos-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Cos
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-cos-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Cos
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-cos-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Cos
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-cos-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Cos
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-reciprocal-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Reciprocal
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-reciprocal-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Reciprocal
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-reciprocal-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Reciprocal
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-reciprocal-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Reciprocal
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-ceil-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Ceil
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-ceil-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Ceil
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-ceil-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Ceil
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-ceil-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Ceil
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-round-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Round
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-round-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Round
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-round-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Round
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-round-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Round
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-sign-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Sign
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-sign-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Sign
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-sign-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Sign
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-sign-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Sign
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-softplus-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Softplus
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-softplus-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Softplus
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-softplus-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Softplus
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-softplus-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Softplus
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-softsign-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Softsign
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-softsign-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Softsign
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-softsign-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Softsign
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-softsign-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Softsign
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-mish-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Mish
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-mish-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Mish
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-mish-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Mish
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-mish-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Mish
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-mod-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Mod
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
fmod: 1
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-mod-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Mod
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
fmod: 1
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-mod-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Mod
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
fmod: 1
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-mod-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Mod
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
fmod: 1
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-equal-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 9.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Equal
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-equal-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 18.6 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Equal
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-equal-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Equal
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-equal-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 37.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Equal
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-less-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 9.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Less
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-less-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 18.6 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Less
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-less-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Less
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-less-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 37.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Less
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-lessorequal-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 9.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: LessOrEqual
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-lessorequal-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 18.6 GiB.
tags: [huge, slow, native, giant, giant-images]
op: LessOrEqual
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-lessorequal-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LessOrEqual
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-lessorequal-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 37.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LessOrEqual
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-greater-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 9.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Greater
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-greater-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 18.6 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Greater
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-greater-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Greater
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-greater-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 37.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Greater
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-greaterorequal-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 9.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: GreaterOrEqual
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-greaterorequal-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 18.6 GiB.
tags: [huge, slow, native, giant, giant-images]
op: GreaterOrEqual
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-greaterorequal-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GreaterOrEqual
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-greaterorequal-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 37.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GreaterOrEqual
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-and-bytes-bool-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: And
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: bool
layout: nhwc
threads: 64
fill: random
---
name: huge-and-images-bool-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: And
inputs: [[2, 32, 4325376, 32], [2, 32, 4325376, 32]]
dtype: bool
layout: nhwc
threads: 2
fill: random
---
name: huge-and-elements-bool-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: And
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: bool
layout: nchw
threads: 1
fill: random
---
name: huge-or-bytes-bool-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Or
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: bool
layout: nhwc
threads: 64
fill: random
---
name: huge-or-images-bool-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Or
inputs: [[2, 32, 4325376, 32], [2, 32, 4325376, 32]]
dtype: bool
layout: nhwc
threads: 2
fill: random
---
name: huge-or-elements-bool-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Or
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: bool
layout: nchw
threads: 1
fill: random
---
name: huge-xor-bytes-bool-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Xor
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: bool
layout: nhwc
threads: 64
fill: random
---
name: huge-xor-images-bool-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Xor
inputs: [[2, 32, 4325376, 32], [2, 32, 4325376, 32]]
dtype: bool
layout: nhwc
threads: 2
fill: random
---
name: huge-xor-elements-bool-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Xor
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: bool
layout: nchw
threads: 1
fill: random
---
name: huge-not-bytes-bool-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Not
inputs: [[135168, 32, 32, 32]]
dtype: bool
layout: nhwc
threads: 64
fill: random
---
name: huge-not-images-bool-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Not
inputs: [[2, 32, 4325376, 32]]
dtype: bool
layout: nhwc
threads: 2
fill: random
---
name: huge-not-elements-bool-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Not
inputs: [[135168, 32, 32, 32]]
dtype: bool
layout: nchw
threads: 1
fill: random
---
name: huge-isnan-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: IsNaN
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-isnan-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 10.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: IsNaN
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-isnan-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: IsNaN
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-isnan-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: IsNaN
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-isinf-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 5.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: IsInf
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-isinf-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 10.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: IsInf
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-isinf-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: IsInf
inputs: [[135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-isinf-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 20.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: IsInf
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-where-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 13.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Where
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32], [33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-where-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 26.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Where
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32], [2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-where-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 28.9 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Where
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-where-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 53.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Where
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32], [135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-split-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Split
inputs: [[8448, 64, 32, 64]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-split-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Split
inputs: [[16896, 64, 32, 64]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-split-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Split
inputs: [[2, 64, 270336, 64]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-split-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Split
inputs: [[2, 64, 540672, 64]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-split-elements-qu8-input
about: Over 2^32 elements in the input. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Split
inputs: [[33792, 64, 32, 64]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-split-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Split
inputs: [[67584, 64, 32, 64]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-split-elements-f32-input
about: Over 2^32 elements in the input. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Split
inputs: [[33792, 64, 32, 64]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-split-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 66.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Split
inputs: [[67584, 64, 32, 64]]
num_outputs: 2
outputs:
  - {}
  - {}
axis: 3
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-expand-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Expand
inputs: [[33792, 1, 32, 32]]
shape: [1, 32, 1, 1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-expand-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Expand
inputs: [[1081344, 1, 32, 32]]
shape: [1, 2, 1, 1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-expand-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Expand
inputs: [[2, 1, 1081344, 32]]
shape: [1, 32, 1, 1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-expand-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Expand
inputs: [[2, 1, 34603008, 32]]
shape: [1, 2, 1, 1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-expand-elements-qu8-output
about: Over 2^32 elements in the output. Needs 4.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Expand
inputs: [[135168, 1, 32, 32]]
shape: [1, 32, 1, 1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-expand-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Expand
inputs: [[4325376, 1, 32, 32]]
shape: [1, 2, 1, 1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-expand-elements-f32-output
about: Over 2^32 elements in the output. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Expand
inputs: [[135168, 1, 32, 32]]
shape: [1, 32, 1, 1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-expand-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Expand
inputs: [[4325376, 1, 32, 32]]
shape: [1, 2, 1, 1]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-tile-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 4.8 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Tile
inputs: [[5632, 32, 32, 32]]
repeats: [2, 3, 1, 1]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-tile-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Tile
inputs: [[33792, 32, 32, 32]]
repeats: [1, 1, 1, 2]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-tile-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 9.6 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Tile
inputs: [[2, 32, 180224, 32]]
repeats: [2, 3, 1, 1]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-tile-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 24.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Tile
inputs: [[2, 32, 1081344, 32]]
repeats: [1, 1, 1, 2]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-tile-elements-qu8-output
about: Over 2^32 elements in the output. Needs 4.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Tile
inputs: [[22528, 32, 32, 32]]
repeats: [2, 3, 1, 1]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-tile-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 12.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Tile
inputs: [[135168, 32, 32, 32]]
repeats: [1, 1, 1, 2]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-tile-elements-f32-output
about: Over 2^32 elements in the output. Needs 17.9 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Tile
inputs: [[11264, 32, 32, 32]]
repeats: [1, 2, 2, 3]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-tile-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 49.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Tile
inputs: [[135168, 32, 32, 32]]
repeats: [1, 1, 1, 2]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-trilu-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Trilu
inputs: [[33792, 32, 32, 32]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-trilu-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Trilu
inputs: [[2, 32, 1081344, 32]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-trilu-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Trilu
inputs: [[135168, 32, 32, 32]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-trilu-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Trilu
inputs: [[135168, 32, 32, 32]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-col2im-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.9 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: Col2Im
inputs: [[5632, 192, 1024]]
image_shape: [33, 34]
block_shape: [2, 3]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-col2im-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 9.7 GiB.
tags: [huge, slow, native, giant, giant-images]
op: Col2Im
inputs: [[2, 192, 5767168]]
image_shape: [180225, 34]
block_shape: [2, 3]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-col2im-elements-f16-input
about: Over 2^32 elements in the input. Needs 9.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Col2Im
inputs: [[22528, 192, 1024]]
image_shape: [33, 34]
block_shape: [2, 3]
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-col2im-elements-f32-input
about: Over 2^32 elements in the input. Needs 19.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: Col2Im
inputs: [[22528, 192, 1024]]
image_shape: [33, 34]
block_shape: [2, 3]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-gatherelements-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: GatherElements
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 32]]
axis: 3
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-gatherelements-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-images]
op: GatherElements
inputs: [[2, 32, 1081344, 32], [2, 32, 1081344, 32]]
axis: 3
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-gatherelements-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 41.2 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GatherElements
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
axis: 3
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-gatherelements-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 66.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GatherElements
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 32]]
axis: 3
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-gathernd-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: GatherND
inputs: [[33792, 32, 32, 32], [33792, 1]]
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-gathernd-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: GatherND
inputs: [[2, 32, 1081344, 32], [2, 1]]
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-gathernd-elements-qu8-both
about: Over 2^32 elements in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GatherND
inputs: [[135168, 32, 32, 32], [135168, 1]]
dtype: qu8
layout: nchw
threads: 1
fill: random
---
name: huge-gathernd-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GatherND
inputs: [[135168, 32, 32, 32], [135168, 1]]
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-scatterelements-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 16.0 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ScatterElements
inputs: [[339246, 3, 32, 34], [339246, 2, 32, 32], [339246, 2, 32, 32]]
axis: 3
reduction: none
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-scatterelements-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 32.0 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ScatterElements
inputs: [[2, 3, 10855846, 34], [2, 2, 10855846, 32], [2, 2, 10855846, 32]]
axis: 3
reduction: none
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-scatterelements-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 42.4 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ScatterElements
inputs: [[1356981, 3, 32, 34], [1356981, 2, 32, 32], [1356981, 2, 32, 32]]
axis: 3
reduction: none
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-scatterelements-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 64.1 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ScatterElements
inputs: [[1356981, 3, 32, 34], [1356981, 2, 32, 32], [1356981, 2, 32, 32]]
axis: 3
reduction: none
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-scatternd-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 12.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: ScatterND
inputs: [[32768, 33, 32, 32], [32768, 32, 2], [32768, 32, 32, 32]]
reduction: none
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-scatternd-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 22.0 GiB.
tags: [huge, slow, native, giant, giant-images]
op: ScatterND
inputs: [[2, 3, 11534336, 32], [2, 2, 2], [2, 2, 11534336, 32]]
reduction: none
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-scatternd-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 22.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ScatterND
inputs: [[1441792, 3, 32, 32], [1441792, 2, 2], [1441792, 2, 32, 32]]
reduction: none
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-scatternd-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 44.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: ScatterND
inputs: [[1441792, 3, 32, 32], [1441792, 2, 2], [1441792, 2, 32, 32]]
reduction: none
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-gridsample-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.5 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: GridSample
inputs: [[33792, 32, 32, 32], [33792, 32, 32, 2]]
mode: linear
padding_mode: zeros
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-gridsample-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-images]
op: GridSample
inputs: [[2, 32, 1081344, 32], [2, 1081344, 32, 2]]
mode: linear
padding_mode: zeros
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-gridsample-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 17.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GridSample
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 2]]
mode: linear
padding_mode: zeros
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-gridsample-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 34.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GridSample
inputs: [[135168, 32, 32, 32], [135168, 32, 32, 2]]
mode: linear
padding_mode: zeros
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-roialign-bytes-f32-input
about: Over 2^32 bytes in the input. Needs 4.1 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: RoiAlign
inputs: [[33792, 32, 32, 32], [33793, 4], [33793]]
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-roialign-images-f32-input
about: Two images of over 2^32 bytes each in the input. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-images]
op: RoiAlign
inputs: [[2, 32, 1081344, 32], [3, 4], [3]]
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-roialign-elements-f16-input
about: Over 2^32 elements in the input. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: RoiAlign
inputs: [[135168, 32, 32, 32], [135169, 4], [135169]]
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-roialign-elements-f32-input
about: Over 2^32 elements in the input. Needs 16.6 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: RoiAlign
inputs: [[135168, 32, 32, 32], [135169, 4], [135169]]
output_height: 2
output_width: 3
mode: avg
sampling_ratio: 2
coordinate_transformation_mode: half_pixel
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-lstm-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 4.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: LSTM
inputs: [[32, 1081344, 2], [1, 128, 2], [1, 128, 32], [1, 256]]
hidden_size: 32
direction: forward
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-lstm-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: LSTM
inputs: [[32, 1081344, 32], [1, 128, 32], [1, 128, 32], [1, 256]]
hidden_size: 32
direction: forward
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-lstm-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 8.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: LSTM
inputs: [[34603008, 2, 2], [1, 128, 2], [1, 128, 32], [1, 256]]
hidden_size: 32
direction: forward
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-lstm-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: LSTM
inputs: [[34603008, 2, 32], [1, 128, 32], [1, 128, 32], [1, 256]]
hidden_size: 32
direction: forward
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-lstm-elements-f16-output
about: Over 2^32 elements in the output. Needs 8.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LSTM
inputs: [[32, 4325376, 2], [1, 128, 2], [1, 128, 32], [1, 256]]
hidden_size: 32
direction: forward
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-lstm-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LSTM
inputs: [[32, 4325376, 32], [1, 128, 32], [1, 128, 32], [1, 256]]
hidden_size: 32
direction: forward
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-lstm-elements-f32-output
about: Over 2^32 elements in the output. Needs 17.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LSTM
inputs: [[32, 4325376, 2], [1, 128, 2], [1, 128, 32], [1, 256]]
hidden_size: 32
direction: forward
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-lstm-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: LSTM
inputs: [[32, 4325376, 32], [1, 128, 32], [1, 128, 32], [1, 256]]
hidden_size: 32
direction: forward
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-gru-bytes-f32-output
about: Over 2^32 bytes in the output. Needs 4.4 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: GRU
inputs: [[32, 1081344, 2], [1, 96, 2], [1, 96, 32], [1, 192]]
hidden_size: 32
direction: forward
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-gru-bytes-f32-both
about: Over 2^32 bytes in the input and the output. Needs 8.3 GiB.
tags: [huge, slow, native, giant, giant-bytes]
op: GRU
inputs: [[32, 1081344, 32], [1, 96, 32], [1, 96, 32], [1, 192]]
hidden_size: 32
direction: forward
dtype: f32
layout: nhwc
threads: 64
fill: random
---
name: huge-gru-images-f32-output
about: Two images of over 2^32 bytes each in the output. Needs 8.8 GiB.
tags: [huge, slow, native, giant, giant-images]
op: GRU
inputs: [[34603008, 2, 2], [1, 96, 2], [1, 96, 32], [1, 192]]
hidden_size: 32
direction: forward
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-gru-images-f32-both
about: Two images of over 2^32 bytes each in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-images]
op: GRU
inputs: [[34603008, 2, 32], [1, 96, 32], [1, 96, 32], [1, 192]]
hidden_size: 32
direction: forward
dtype: f32
layout: nhwc
threads: 2
fill: random
---
name: huge-gru-elements-f16-output
about: Over 2^32 elements in the output. Needs 8.8 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GRU
inputs: [[32, 4325376, 2], [1, 96, 2], [1, 96, 32], [1, 192]]
hidden_size: 32
direction: forward
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-gru-elements-f16-both
about: Over 2^32 elements in the input and the output. Needs 16.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GRU
inputs: [[32, 4325376, 32], [1, 96, 32], [1, 96, 32], [1, 192]]
hidden_size: 32
direction: forward
dtype: f16
layout: nchw
threads: 1
fill: random
---
name: huge-gru-elements-f32-output
about: Over 2^32 elements in the output. Needs 17.5 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GRU
inputs: [[32, 4325376, 2], [1, 96, 2], [1, 96, 32], [1, 192]]
hidden_size: 32
direction: forward
dtype: f32
layout: nchw
threads: 1
fill: random
---
name: huge-gru-elements-f32-both
about: Over 2^32 elements in the input and the output. Needs 33.0 GiB.
tags: [huge, slow, native, giant, giant-elements]
op: GRU
inputs: [[32, 4325376, 32], [1, 96, 32], [1, 96, 32], [1, 192]]
hidden_size: 32
direction: forward
dtype: f32
layout: nchw
threads: 1
fill: random
