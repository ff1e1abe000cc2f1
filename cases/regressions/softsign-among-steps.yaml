about: Softsign was wrong as the middle or the last of several fused steps.
link: https://github.com/openvinotoolkit/openvino/issues/31252
op: Mul
inputs: [[3, W], [3, W]]
matrix:
  then:
    - [{op: Softsign}, {op: Add, inputs: [[3, W]]}]
    - [{op: Add, inputs: [[W]]}, {op: Softsign}]
    - [{op: Neg}, {op: Softsign}, {op: Sub, inputs: [[3, W]]}, {op: Softsign}]
  W: [3, 16, 35]
