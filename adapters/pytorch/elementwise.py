"""The element-wise operators. Most write through `out=`, so they meet the output's strides too."""
from typing import Any

import torch
import torch.nn.functional as F

from calls import Attributes, Tensor, Translation, require

aten = torch.ops.aten


def direct(kernel: Any, inputs: int = 1) -> Translation:
    def translation(*tensors: Tensor, out: Tensor, a: Attributes) -> Tensor:
        require(len(tensors) == inputs, f"{inputs} inputs")
        return kernel(*tensors, out=out)
    return translation


def clip(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    low, high = a["min"], a["max"]
    if not x.is_floating_point():
        limits = torch.iinfo(x.dtype)
        low, high = (int(min(max(one, limits.min), limits.max)) for one in (low, high))
    return torch.clamp(x, low, high, out=out)


def power(x: Tensor, y: Tensor, out: Tensor, a: Attributes) -> Tensor:
    require(x.dtype == y.dtype, "a power of the base's type, or it promotes both")
    return torch.pow(x, y, out=out)


def prelu(x: Tensor, slope: Tensor, out: Tensor, a: Attributes) -> Tensor:
    along_channels = x.dim() > 1 and [*slope.shape][1 - x.dim():] == [
        x.shape[1], *[1] * (x.dim() - 2)] and slope.numel() == x.shape[1]
    require(slope.numel() == 1 or along_channels, "one slope, or one for each channel")
    return F.prelu(x, slope.reshape(-1))


def swish(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    require(a["alpha"] == 1, "an alpha of 1")
    return aten.silu.out(x, out=out)


def is_infinite(x: Tensor, out: Tensor, a: Attributes) -> Tensor:
    require(a["detect_positive"] or a["detect_negative"], "a sign to detect")
    if a["detect_positive"] and a["detect_negative"]:
        return torch.isinf(x)
    return (torch.isposinf if a["detect_positive"] else torch.isneginf)(x, out=out)


IN_PLACE: dict[str, Translation] = {
    **{op: direct(kernel) for op, kernel in {
        "Abs": torch.abs, "Neg": torch.neg, "Floor": torch.floor, "Ceil": torch.ceil,
        "Round": torch.round, "Sign": torch.sign, "Reciprocal": torch.reciprocal, "Erf": torch.erf,
        "Sin": torch.sin, "Cos": torch.cos, "Exp": torch.exp, "Log": torch.log, "Sqrt": torch.sqrt,
        "Tanh": torch.tanh, "Sigmoid": torch.sigmoid, "HardSwish": aten.hardswish.out,
        "Mish": aten.mish.out, "Softplus": aten.softplus.out, "Not": torch.logical_not}.items()},
    **{op: direct(kernel, 2) for op, kernel in {
        "Add": torch.add, "Sub": torch.sub, "Mul": torch.mul, "Min": torch.minimum,
        "Max": torch.maximum, "And": torch.logical_and, "Or": torch.logical_or,
        "Xor": torch.logical_xor}.items()},
    "Div": lambda x, y, out, a: torch.div(
        x, y, rounding_mode=None if x.is_floating_point() else "trunc", out=out),
    "Mod": lambda x, y, out, a: (torch.fmod if a["fmod"] else torch.remainder)(x, y, out=out),
    "Pow": power,
    "Clip": clip,
    "LeakyRelu": lambda x, out, a: aten.leaky_relu.out(x, a["alpha"], out=out),
    "Elu": lambda x, out, a: aten.elu.out(x, a["alpha"], out=out),
    "Selu": lambda x, out, a: aten.elu.out(x, a["alpha"], a["gamma"], out=out),
    "Gelu": lambda x, out, a: aten.gelu.out(x, approximate=a["approximate"], out=out),
    "Swish": swish,
    "Relu": lambda x, out, a: torch.relu(x),
    "Celu": lambda x, out, a: F.celu(x, a["alpha"]),
    "PRelu": prelu,
    "Softsign": lambda x, out, a: F.softsign(x),
}

OTHERS: dict[str, Translation] = {
    **{op: direct(kernel, 2) for op, kernel in {
        "Equal": torch.eq, "Less": torch.lt, "LessOrEqual": torch.le, "Greater": torch.gt,
        "GreaterOrEqual": torch.ge}.items()},
    "IsNaN": lambda x, out, a: torch.isnan(x),
    "IsInf": is_infinite,
    "Where": direct(torch.where, 3),
    "Cast": lambda x, out, a: out.copy_(x),
}
