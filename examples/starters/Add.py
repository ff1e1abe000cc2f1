"""A backend for Add. python.md, in the manual, says what a function gets."""
import numpy as np

dtypes = "f32"


def Add(a, b, *, out):
    # The kernel under test. Put yours here.
    np.add(a, b, out=out)
