"""A backend for Softmax. python.md, in the manual, says what a function gets."""
import numpy as np

dtypes = "f32"


def Softmax(x, *, out, axis=-1):
    # The kernel under test. Put yours here.
    powers = np.exp(x - x.max(axis, keepdims=True, initial=-np.inf))
    out[...] = powers / powers.sum(axis, keepdims=True, dtype=np.float64)
