"""The harness's tensors as a function sees them, and how its results are stored in them."""
from __future__ import annotations

from types import SimpleNamespace
from typing import Any, NoReturn, Tuple

import numpy as np

from plumbline import interface

Array = Any  # numpy.typing is newer than the oldest NumPy that works here.

PLAIN = {"f32": "f4", "f16": "f2", "s64": "i8", "s32": "i4", "s16": "i2", "s8": "i1", "u8": "u1",
         "bool": "?"}
# What holds one code or bit pattern, and how many bits that has in memory.
ENCODED = {"bf16": ("u2", 16), "f8e4m3": ("u1", 8), "f8e5m2": ("u1", 8), "f4e2m1": ("u1", 4),
           "qs16": ("i2", 16), "qs8": ("i1", 8), "qu8": ("u1", 8), "qs4": ("i1", 4),
           "qu4": ("u1", 4), "qs2": ("i1", 2), "qu2": ("u1", 2), "s32": ("i4", 32),
           "s64": ("i8", 64)}
ML_DTYPES = {"bf16": "bfloat16", "f8e4m3": "float8_e4m3fn", "f8e5m2": "float8_e5m2",
             "f4e2m1": "float4_e2m1fn", "qs4": "int4", "qu4": "uint4", "qs2": "int2",
             "qu2": "uint2"}


class Description:
    """A copy of a plumb_tensor, which is gone once configure returns."""

    def __init__(self, tensor: interface.Tensor):
        self.dtype = interface.DTYPES[tensor.dtype]
        self.shape = tuple(tensor.shape[:tensor.rank])
        self.strides = tuple(tensor.strides[:tensor.rank])
        self.row_axis = 1 if tensor.layout == interface.NHWC else tensor.rank - 1
        self.axis = tensor.quantized_axis if tensor.quantized_axis >= 0 else None
        self.block_size = tensor.block_size
        self.scale_dtype = interface.SCALE_DTYPES[tensor.scale_dtype]
        has_scales = tensor.scale_count > 0 or self.axis is not None
        count = tensor.scale_count
        self.scale = self.table(tensor.scales[:count], "f4") if has_scales else None
        self.zero_point = self.table(tensor.zero_points[:count], "i4") if has_scales else None
        self.offset = self.table(tensor.offsets[:count], "f4") if tensor.offsets else None

    def table(self, values: list[float], dtype: str) -> Array:
        # Even one value has the tensor's rank: NumPy 1 would narrow a scalar to the codes' type.
        shape = [-(-extent // (self.block_size or 1)) if axis == self.axis
                 else extent if self.block_size else 1
                 for axis, extent in enumerate(self.shape)]
        return np.array(values, dtype).reshape(shape)

    def at(self, address: int) -> Array | Encoded:
        if self.dtype in PLAIN and self.scale is None:
            return view(address, PLAIN[self.dtype], self.shape, self.strides)
        return Encoded(self, address)


def view(address: int, dtype: str, shape: tuple[int, ...], strides: tuple[int, ...]) -> Array:
    if 0 in shape:
        return np.empty(shape, dtype)
    return np.asarray(SimpleNamespace(__array_interface__={
        "version": 3, "data": (address, False), "typestr": np.dtype(dtype).str, "shape": shape,
        "strides": strides}))


class Encoded:
    """A tensor with scales, or of a type that NumPy lacks. `data` is the view of its memory."""

    def __init__(self, tensor: Description, address: int):
        self.dtype, self.shape = tensor.dtype, tensor.shape
        self.scale, self.zero_point, self.offset = tensor.scale, tensor.zero_point, tensor.offset
        self.axis, self.block_size = tensor.axis, tensor.block_size
        self.scale_dtype = tensor.scale_dtype
        self._holder, self._bits = ENCODED[self.dtype]
        self.packed_axis = max(tensor.row_axis, 0) if self._bits < 8 else None
        if self.packed_axis is None:
            self.data = view(address, self._holder, tensor.shape, tensor.strides)
            return
        shape, strides = list(tensor.shape or [1]), list(tensor.strides or [1])
        self._row_length = shape[self.packed_axis]
        shape[self.packed_axis] = -(-self._row_length * self._bits // 8)
        strides[self.packed_axis] = 1
        self.data = view(address, "u1", tuple(shape), tuple(strides))

    def codes(self) -> Array:
        """One code or bit pattern for each element. That is `data`, unless they are packed."""
        if self.packed_axis is None:
            return self.data
        rows = np.moveaxis(self.data, self.packed_axis, -1)
        place = np.arange(self._row_length) * self._bits
        at_top = rows[..., place // 8] << (8 - self._bits - place % 8).astype("u1")
        codes = at_top.astype(self._holder) >> (8 - self._bits)
        return np.moveaxis(codes, -1, self.packed_axis).reshape(self.shape)

    def store(self, codes: Any) -> None:
        """The reverse of codes(). It also takes this type as ml_dtypes has it."""
        codes = np.asarray(codes)
        if codes.dtype.name == ML_DTYPES.get(self.dtype):
            is_code = self.dtype.startswith("q")
            codes = codes.astype(self._holder) if is_code else codes.view(self._holder)
        if codes.dtype.kind not in "iu":
            raise TypeError(f"an output of {self.dtype} takes codes or bit patterns, "
                            f"and not {codes.dtype}")
        check_shape(codes, self.shape)
        if self.packed_axis is None:
            np.copyto(self.data, codes, casting="unsafe")
            return
        rows = np.moveaxis(np.atleast_1d(codes), self.packed_axis, -1).astype("u1")
        packed = np.moveaxis(self.data, self.packed_axis, -1)
        packed[...] = 0
        for shift in range(0, 8, self._bits):
            part = rows[..., shift // self._bits::8 // self._bits]
            packed[..., :part.shape[-1]] |= (part & (1 << self._bits) - 1) << shift


class Outputs(Tuple[Any, ...]):
    """Several outputs. A function that treats them as one array thereby refuses the problem."""

    def refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise NotImplementedError("the function writes one output, and this problem has more")

    __setitem__ = __array_ufunc__ = __array_function__ = refuse

    def __getattr__(self, name: str) -> NoReturn:
        if hasattr(np.ndarray, name) and not name.startswith("_"):
            self.refuse()
        raise AttributeError(name)


def check_shape(result: Array, shape: tuple[int, ...]) -> None:
    if result.shape != shape:
        raise ValueError(f"the result has the shape {result.shape}, and the output {shape}")


def store(result: Any, output: Array | Encoded) -> None:
    if isinstance(output, Encoded):
        output.store(result.codes() if isinstance(result, Encoded) else result)
        return
    result = np.asarray(result)
    check_shape(result, output.shape)
    both_whole = result.dtype.kind in "iu" and output.dtype.kind in "iu"
    with np.errstate(all="ignore"):
        np.copyto(output, result, casting="unsafe" if both_whole else "same_kind")
