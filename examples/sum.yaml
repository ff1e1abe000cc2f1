op: ReduceSum
dtype: f16
inputs:
  - {data: [100.5, 0.0301, -99.9, 0.0007]}
axes: [0]
