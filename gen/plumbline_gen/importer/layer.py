"""One operator on typed tensors, as a case states it."""
import math
from dataclasses import dataclass
from typing import Any, Optional

import numpy as np

from ..emit import Case
from ..operators import OPERATORS, PRODUCTS
from .values import Array, LeftOut, Shape, Value

_DTYPES = {"float": "f32", "float16": "f16", "int32": "s32", "int64": "s64",
           "uint8": "qu8", "int8": "qs8"}


@dataclass(frozen=True)
class Scales:
    scale: Array
    zero_point: Array
    axis: Optional[int] = None  # If there is a scale for each channel.


@dataclass
class Operand:
    value: Value
    shape: Shape
    dtype: str
    scales: Optional[Scales] = None


@dataclass
class Layer:
    op: str
    inputs: list[Operand]
    attributes: dict[str, Any]
    output: Operand


def operand_of(value: Value) -> Operand:
    shape = value.shape
    if value.element not in _DTYPES:
        raise LeftOut("Plumbline has no such type", value.element)
    return Operand(value, shape, _DTYPES[value.element])


def plain(numbers: Any) -> Any:
    """Python's own numbers and lists, with no more digits than an f32 needs."""
    if isinstance(numbers, (np.ndarray, np.generic)):
        numbers = numbers.tolist()
    if isinstance(numbers, (list, tuple)):
        return [plain(number) for number in numbers]
    return float(str(np.float32(numbers))) if isinstance(numbers, float) else numbers


def _one_or_all(numbers: Array) -> Any:
    return plain(numbers.flat[0] if np.all(numbers == numbers.flat[0]) else numbers.ravel())


def _tensor(operand: Operand, dtype: Optional[str]) -> dict[str, Any]:
    tensor: dict[str, Any] = {"shape": list(operand.shape)}
    if operand.dtype != dtype:
        tensor["dtype"] = operand.dtype
    if operand.scales:
        if operand.scales.axis is not None:
            tensor["axis"] = operand.scales.axis
        tensor["zero_point"] = _one_or_all(operand.scales.zero_point)
        tensor["scale"] = _one_or_all(operand.scales.scale)
    return tensor


def case_of(layer: Layer) -> Case:
    """Every tensor is a mapping. The output's shape is a known answer."""
    dtype = layer.inputs[0].dtype
    # Indices do not follow the case's type.
    inputs = [_tensor(operand, None if OPERATORS[layer.op].takes_indices(position) else dtype)
              for position, operand in enumerate(layer.inputs)]
    attributes = {key: plain(value) for key, value in sorted(layer.attributes.items())}
    return {"op": layer.op, "dtype": dtype, "inputs": inputs, **attributes,
            "output": _tensor(layer.output, dtype)}


def multiply_adds(layer: Layer) -> int:
    """Of a product. For another operator, the elements that it reads or writes."""
    first, outputs = layer.inputs[0].shape, math.prod(layer.output.shape)
    if layer.op not in PRODUCTS:
        window: int = math.prod(layer.attributes.get("kernel_shape", ()))
        return max(outputs * window, math.prod(first))
    if layer.op in ("Gemm", "MatMul"):
        return outputs * first[0 if layer.attributes.get("transA") else -1]
    filter_size = math.prod(layer.inputs[1].shape[1:])
    return filter_size * (outputs if layer.op == "Conv" else math.prod(first))
