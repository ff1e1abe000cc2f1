name: dense-4-gib
about: An input and an output of 4 GiB each.
op: Relu
inputs: [[1024, 1024, 1024]]
fill: random
