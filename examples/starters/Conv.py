"""A backend for Conv. python.md, in the manual, says what a function gets."""
import numpy as np

dtypes = "f32"


def Conv(x, w, b=None, *, out, resolved):
    if x.ndim != 4 or resolved["group"] != 1 or "clamp" in resolved:
        raise NotImplementedError("only images, in one group, without a clamp")
    # The kernel under test. Put yours here.
    top, left, bottom, right = resolved["pads"]
    padded = np.pad(x, [(0, 0), (0, 0), (top, bottom), (left, right)])
    out[...] = 0 if b is None else b[:, None, None]
    for tap in np.ndindex(w.shape[2:]):
        rows, columns = (np.arange(extent) * stride + at * dilation for extent, stride, at, dilation
                         in zip(out.shape[2:], resolved["strides"], tap, resolved["dilations"]))
        out += np.einsum("nchw,mc->nmhw", padded[:, :, rows[:, None], columns], w[(..., *tap)])
