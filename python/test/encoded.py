"""A backend that reads and writes every type, from what docs/python.md says of each."""
import numpy as np

dtypes = "f32 f16 bf16 f8e4m3 f8e5m2 f4e2m1 qs16 qs8 qu8 qs4 qu4 qs2 qu2 s32 s8 u8 s16"
features = "mixed_types block_scales"

FLOATS = {"bf16": (8, 7), "f8e5m2": (5, 2), "f8e4m3": (4, 3), "f4e2m1": (2, 1)}


def decoded(bits, dtype):
    exponent_bits, fraction_bits = FLOATS[dtype]
    bits = bits.astype(np.int64)
    exponent, fraction = bits >> fraction_bits & 2**exponent_bits - 1, bits % 2**fraction_bits
    size = np.ldexp(fraction / 2**fraction_bits + (exponent > 0),
                    np.maximum(exponent, 1) - 2**(exponent_bits - 1) + 1)
    if dtype == "f8e4m3":
        size = np.where(size > 448, np.nan, size)
    elif dtype != "f4e2m1":
        size = np.where(exponent == 2**exponent_bits - 1, np.where(fraction, np.nan, np.inf), size)
    return np.where(bits >> exponent_bits + fraction_bits, -size, size)


def spread(x, table):
    if not x.block_size:
        return table
    return table.take(np.arange(x.shape[x.axis]) // x.block_size, x.axis)


def values(x):
    if isinstance(x, np.ndarray):
        return x.astype(np.float64)
    codes = decoded(x.codes(), x.dtype) if x.dtype in FLOATS else x.codes().astype(np.float64)
    if x.scale is None:
        return codes
    scaled = (codes - spread(x, x.zero_point)) * spread(x, x.scale)
    return scaled if x.offset is None else scaled + spread(x, x.offset)


def write(result, out):
    if isinstance(out, np.ndarray):
        out[...] = result
    elif out.dtype in FLOATS:
        raise NotImplementedError("no rounding to small floats")
    else:
        bits = int(out.dtype[2:])
        lowest = -2**(bits - 1) if out.dtype[1] == "s" else 0
        result = result - (0 if out.offset is None else spread(out, out.offset))
        codes = np.rint(result / spread(out, out.scale)) + spread(out, out.zero_point)
        out.store(np.clip(np.nan_to_num(codes), lowest, lowest + 2**bits - 1).astype(np.int64))


def DequantizeLinear(x, *, out):
    write(values(x), out)


def QuantizeLinear(x, *, out, saturate=1):
    write(values(x), out)


def Gemm(a, b, c=None, *, out, alpha, beta, transA, transB):
    if out.dtype == np.int32:
        raise NotImplementedError("no sums that wrap")
    a, b = values(a), values(b)
    product = alpha * ((a.T if transA else a) @ (b.T if transB else b))
    write(product if c is None or not beta else product + beta * values(c), out)


def Transpose(x, *, perm):
    return (x if isinstance(x, np.ndarray) else x.codes()).transpose(perm)


Transpose.dtypes = "bf16 s64 bool"
