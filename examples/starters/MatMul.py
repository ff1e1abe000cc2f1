"""A backend for MatMul. python.md, in the manual, says what a function gets."""
import numpy as np

dtypes = "f32"


def MatMul(a, b, *, out):
    # The kernel under test. Put yours here.
    out[...] = np.ascontiguousarray(a) @ np.ascontiguousarray(b)
