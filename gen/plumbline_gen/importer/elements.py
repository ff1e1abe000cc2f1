"""ONNX's element types, and how their stored bytes become numbers. An older onnx knows only some of
them, so none is left to it."""
from dataclasses import dataclass
from typing import Any, Callable, Optional

import numpy as np
import numpy.typing

Array = numpy.typing.NDArray[Any]

# By their numbers in ONNX.
ELEMENTS = ("undefined float uint8 int8 uint16 int16 int32 int64 string bool float16 double uint32 "
            "uint64 complex64 complex128 bfloat16 float8e4m3fn float8e4m3fnuz float8e5m2 "
            "float8e5m2fnuz uint4 int4 float4e2m1 float8e8m0 uint2 int2").split()
# The ones that NumPy holds as they are.
NUMPY_TYPES = {name: {"float": "float32"}.get(name, name) for name in ELEMENTS[1:14]
               if name != "string"}
# Plumbline's names for them as plain values, and as codes with a scale.
PLAIN_DTYPES = {"float": "f32", "float16": "f16", "bfloat16": "bf16", "float8e4m3fn": "f8e4m3",
                "float8e5m2": "f8e5m2", "float4e2m1": "f4e2m1", "bool": "bool", "int8": "s8",
                "uint8": "u8", "int16": "s16", "int32": "s32", "int64": "s64"}
CODE_DTYPES = {"int8": "qs8", "uint8": "qu8", "int16": "qs16", "int4": "qs4", "uint4": "qu4",
               "int2": "qs2", "uint2": "qu2"}
SCALE_DTYPES = {"float": "f32", "float16": "f16", "bfloat16": "bf16", "float8e8m0": "e8m0"}


def element_named(number: int) -> str:
    return ELEMENTS[number] if 0 <= number < len(ELEMENTS) else f"type {number}"


def _small_float(codes: Array, exponent_bits: int, fraction_bits: int) -> Array:
    """As if no pattern were kept for infinity or NaN."""
    exponent = (codes.astype(np.int32) >> fraction_bits) % 2**exponent_bits
    significand = codes % 2**fraction_bits / 2**fraction_bits + (exponent > 0)
    magnitude = np.ldexp(significand, np.maximum(exponent, 1) + 1 - 2**(exponent_bits - 1))
    return np.where(codes >> (exponent_bits + fraction_bits), -magnitude, magnitude).astype("f4")


def _signed(bits: int) -> Callable[[Array], Array]:
    return lambda codes: (codes << (8 - bits)).view(np.int8) >> (8 - bits)


@dataclass(frozen=True)
class Encoding:
    bits: int
    values: Callable[[Array], Array]  # Of unsigned bit patterns.


_ENCODINGS = {
    "bfloat16": Encoding(16, lambda codes: (codes.astype(np.uint32) << 16).view(np.float32)),
    "float8e5m2": Encoding(8, lambda codes: (codes.astype(np.uint16) << 8).view(np.float16)),
    "float8e4m3fn": Encoding(
        8, lambda codes: np.where(codes % 128 == 127, np.nan, _small_float(codes, 4, 3))),
    "float4e2m1": Encoding(4, lambda codes: _small_float(codes, 2, 1)),
    "float8e8m0": Encoding(8, lambda codes: np.where(codes == 255, np.nan, 2.0**(codes - 127.0))),
    "int4": Encoding(4, _signed(4)), "uint4": Encoding(4, lambda codes: codes),
    "int2": Encoding(2, _signed(2)), "uint2": Encoding(2, lambda codes: codes),
}


def bits_of(element: str) -> Optional[int]:
    """None for a type that is not read."""
    if element in _ENCODINGS:
        return _ENCODINGS[element].bits
    return 8 * np.dtype(NUMPY_TYPES[element]).itemsize if element in NUMPY_TYPES else None


def _unpacked(packed: Array, bits: int) -> Array:
    """The lowest bits of a byte come first."""
    fields = packed[..., None] >> np.arange(0, 8, bits, dtype=np.uint8)
    return np.array(fields & (2**bits - 1), np.uint8).ravel()


def decoded(element: str, content: bytes, count: int) -> Array:
    if element in NUMPY_TYPES:
        return np.frombuffer(content, NUMPY_TYPES[element], count)
    encoding = _ENCODINGS[element]
    codes = np.frombuffer(content, np.uint16 if encoding.bits > 8 else np.uint8)
    return encoding.values(_unpacked(codes, encoding.bits)[:count] if encoding.bits < 8 else codes)
