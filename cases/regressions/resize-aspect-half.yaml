about: 27 times 13/6 is exactly 58.5, which rounds up. In floating point it falls just short.
op: Resize
inputs: [[6, 27]]
output: [13, 59]
sizes: [13, 1000]
keep_aspect_ratio_policy: not_larger
matrix:
  mode: [nearest, linear]
