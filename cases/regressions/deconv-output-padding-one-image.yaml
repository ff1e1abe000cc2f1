about: The sweeps pad the output of two images, which a kernel may fail for another reason.
op: ConvTranspose
inputs: [[1, 2, 3, 4], [2, 3, 3, 3]]
strides: [2, 2]
pads: [1, 1, 1, 1]
output_padding: [1, 0]
fill: exact
