"""A backend for Relu. python.md, in the manual, says what a function gets."""
import numpy as np

dtypes = "f32"


def Relu(x, *, out):
    # The kernel under test. Put yours here.
    np.maximum(x, 0, out=out)
