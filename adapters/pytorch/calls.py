"""Hands PyTorch the harness's memory as tensors, and sorts its errors."""
import warnings
from typing import Any, Callable

import numpy as np
import torch

Tensor = Any
Attributes = dict[str, Any]
# Gets the inputs, `out` and the resolved attributes `a`. It returns `out`, or a result to copy.
Translation = Callable[..., Tensor]

# Its threads wait for each other, which takes minutes when they far outnumber the cores.
MOST_THREADS = 32


def require(condition: Any, what: str) -> None:
    if not condition:
        raise NotImplementedError(f"PyTorch takes {what}")


def as_tensor(array: Any) -> Tensor:
    if array is None or isinstance(array, np.ndarray):
        return None if array is None else torch.from_numpy(array)
    return torch.from_numpy(array.data.view(np.int16)).view(torch.bfloat16)


def translated(translation: Translation, inputs: list[Tensor], out: Tensor,
               a: Attributes) -> Tensor:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return translation(*inputs, out=out, a=a)
    except (RuntimeError, IndexError, ValueError, AssertionError) as error:
        if "INTERNAL ASSERT" in str(error):
            raise
        # It also calls invalid much that ONNX allows, such as a pad of over half a pool's window.
        raise NotImplementedError(str(error).splitlines()[0]) from None


def as_function(translation: Translation, in_place: bool) -> Callable[..., None]:
    def function(*inputs: Any, out: Any, resolved: Attributes, threads: int) -> None:
        require(not isinstance(out, tuple), "one output here")
        require("clamp" not in resolved, "no fused clamp")
        require(threads <= MOST_THREADS, f"up to {MOST_THREADS} threads here")
        if torch.get_num_threads() != threads:
            torch.set_num_threads(threads)
        target = as_tensor(out)
        result = translated(translation, [as_tensor(one) for one in inputs], target, resolved)
        if tuple(result.shape) != out.shape:
            raise ValueError(f"the result has the shape {tuple(result.shape)}, not {out.shape}")
        if result is not target:
            require(result.dtype == target.dtype, f"no {target.dtype} result here")
            target.copy_(result)

    setattr(function, "in_place", in_place)
    return function
