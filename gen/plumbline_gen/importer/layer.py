"""One operator on typed tensors, as a case states it."""
from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Any, Optional

import numpy as np

from ..emit import Case
from ..operators import OPERATORS, PRODUCTS
from .elements import CODE_DTYPES, PLAIN_DTYPES, Array
from .values import LeftOut, Shape, Value


@dataclass(frozen=True)
class Scales:
    """What is None is left for the harness to choose."""
    scale: Optional[Array]
    zero_point: Optional[Array]
    axis: Optional[int] = None  # If there is a scale for each channel or block.
    block_size: int = 0
    dtype: Optional[str] = None  # Of the scales of blocks.


UNIT_SCALES = Scales(np.ones(1, np.float32), np.zeros(1, np.int32))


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
    later_outputs: list[Optional[Operand]] = field(default_factory=list)
    omitted: list[int] = field(default_factory=list)  # The places of inputs that are left out.
    # The first input of each is the result so far. `output` is then that of the last.
    steps: list[Layer] = field(default_factory=list)

    def placed_inputs(self) -> list[Optional[Operand]]:
        placed: list[Optional[Operand]] = [*self.inputs]
        for position in self.omitted:
            placed.insert(position, None)
        return placed

    def operands(self) -> list[Operand]:
        return [*self.inputs, *(operand for step in self.steps for operand in step.inputs[1:]),
                self.output, *filter(None, self.later_outputs)]


def operand_of(value: Value) -> Operand:
    """Plumbline has integers of under 8 bits only as codes, so those get a scale of 1."""
    shape = value.shape
    if value.element in PLAIN_DTYPES:
        return Operand(value, shape, PLAIN_DTYPES[value.element])
    if value.element in CODE_DTYPES:
        return Operand(value, shape, CODE_DTYPES[value.element], UNIT_SCALES)
    raise LeftOut("Plumbline has no such type", value.element)


def make_codes(operand: Operand, scales: Scales) -> None:
    operand.dtype = CODE_DTYPES.get(operand.value.element, operand.dtype)
    operand.scales = scales


def plain(numbers: Any) -> Any:
    """Python's own numbers and lists, with no more digits than an f32 needs."""
    if isinstance(numbers, (np.ndarray, np.generic)):
        numbers = (numbers.astype(int) if numbers.dtype == bool else numbers).tolist()
    if isinstance(numbers, (list, tuple)):
        return [plain(number) for number in numbers]
    return float(str(np.float32(numbers))) if isinstance(numbers, float) else numbers


def _one_or_all(numbers: Optional[Array]) -> Any:
    if numbers is None:
        return None
    return plain(numbers.flat[0] if np.all(numbers == numbers.flat[0]) else numbers.ravel())


def _tensor(operand: Optional[Operand], dtype: Optional[str]) -> Optional[dict[str, Any]]:
    if not operand:
        return None
    tensor: dict[str, Any] = {"shape": list(operand.shape),
                              "dtype": None if operand.dtype == dtype else operand.dtype}
    if scales := operand.scales:
        tensor.update(axis=scales.axis, block_size=scales.block_size or None,
                      scale_dtype=scales.dtype, zero_point=_one_or_all(scales.zero_point),
                      scale=_one_or_all(scales.scale))
    return {key: value for key, value in tensor.items() if value is not None}


def _attributes(layer: Layer) -> Case:
    return {key: plain(value) for key, value in sorted(layer.attributes.items())}


def _step(step: Layer, dtype: str) -> Case:
    inputs = [_tensor(operand, dtype) for operand in step.inputs[1:]]
    return {"op": step.op, **({"inputs": inputs} if inputs else {}), **_attributes(step)}


def case_of(layer: Layer) -> Case:
    """Every tensor is a mapping. The outputs' shapes are known answers."""
    dtype = layer.inputs[1 if layer.op == "Where" else 0].dtype
    # Indices do not follow the case's type.
    inputs = [_tensor(operand, None if OPERATORS[layer.op].takes_indices(position) else dtype)
              for position, operand in enumerate(layer.placed_inputs())]
    steps = {"then": [_step(step, dtype) for step in layer.steps]} if layer.steps else {}
    first = _tensor(layer.output, dtype)
    later = [_tensor(operand, None) for operand in layer.later_outputs]
    outputs: Case = {"outputs": [first, *later]} if later else {"output": first}
    return {"op": layer.op, "dtype": dtype, "inputs": inputs, **_attributes(layer), **steps,
            **outputs}


def outputs_of(case: Case) -> list[Any]:
    return list(case.get("outputs") or [case["output"]])


def multiply_adds(layer: Layer) -> int:
    """Of a product. For another operator, the elements that it reads or writes."""
    first, outputs = layer.inputs[0].shape, math.prod(layer.output.shape)
    if layer.op == "Attention":
        keys = [each for each in layer.placed_inputs()[1:5:3] if each]  # K, and past_key.
        return 2 * outputs * sum(each.shape[-2] for each in keys)
    if layer.op in ("LSTM", "GRU"):
        return math.prod(first[:2]) * sum(math.prod(each.shape) for each in layer.inputs[1:3])
    if layer.op not in PRODUCTS:
        window: int = math.prod(layer.attributes.get("kernel_shape", ()))
        return max(outputs * window, math.prod(first))
    if layer.op in ("Gemm", "MatMul"):
        return outputs * first[0 if layer.attributes.get("transA") else -1]
    filter_size = math.prod(layer.inputs[1].shape[1:])
    return filter_size * (outputs if layer.op == "Conv" else math.prod(first))
