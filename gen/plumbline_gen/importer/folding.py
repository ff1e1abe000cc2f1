"""The arithmetic on shapes and small constants that exporters leave in a graph."""
import functools
import math
from typing import Any, Callable, Optional

import numpy as np

from .elements import NUMPY_TYPES, Array
from .values import LeftOut, Node

# Enough for a scale on each word of a vocabulary.
MOST_ELEMENTS = 2**18
_HELD_AS = {**NUMPY_TYPES, "bfloat16": "float32"}


def _slice(node: Node, data: Array) -> Any:
    starts, ends = node.parameter("starts", 1) or [], node.parameter("ends", 2) or []
    index = [slice(None)] * data.ndim
    for axis, start, end, step in zip(node.parameter("axes", 3) or range(len(starts)), starts, ends,
                                      node.parameter("steps", 4) or [1] * len(starts)):
        index[axis] = slice(start, end, step)
    return data[tuple(index)]


def _divide(a: Array, b: Array) -> Any:
    return a / b if a.dtype.kind == "f" else np.sign(a) * np.sign(b) * (abs(a) // abs(b))


def _remainder(node: Node, a: Array) -> Any:
    b = node.input(1).array()
    return np.fmod(a, b) if node.attributes.get("fmod") else np.mod(a, b)


def _dequantize(codes: Array, scale: Array, zero_point: Optional[Array] = None) -> Any:
    if scale.size != 1:
        raise LeftOut("only scalars, such as the limits of a Clip, are needed as real values")
    return (codes.astype(np.int64) - (0 if zero_point is None else zero_point)) * scale


_ELEMENTWISE: dict[str, Callable[..., Any]] = {
    "Add": np.add, "Sub": np.subtract, "Mul": np.multiply, "Div": _divide, "Pow": np.power,
    "Neg": np.negative, "Sqrt": np.sqrt, "Reciprocal": np.reciprocal, "Floor": np.floor,
    "Ceil": np.ceil, "Min": lambda *arrays: functools.reduce(np.minimum, arrays),
    "Max": lambda *arrays: functools.reduce(np.maximum, arrays),
    "Equal": np.equal, "Less": np.less, "Greater": np.greater, "Not": np.logical_not,
    "Where": np.where, "Range": np.arange, "DequantizeLinear": _dequantize,
}
# Each takes the node and its first input.
_STRUCTURAL: dict[str, Callable[[Node, Array], Any]] = {
    "Slice": _slice,
    "Mod": _remainder,
    "Gather": lambda node, a: np.take(a, node.input(1).array(), node.attributes.get("axis", 0)),
    "Concat": lambda node, _: np.concatenate([value.array() for value in node.inputs if value],
                                             node.attributes.get("axis", 1)),
    "Transpose": lambda node, a: np.transpose(a, node.attributes.get("perm")),
    "Expand": lambda node, a: np.broadcast_to(a, node.outputs[0].shape),
    "ReduceProd": lambda node, a: np.prod(a, tuple(node.parameter("axes", 1) or range(a.ndim))),
    "ConstantOfShape": lambda node, _: np.full(
        node.outputs[0].shape,
        node.attributes["value"].array().item() if "value" in node.attributes else 0),
    # The inferred shape and type say all that these do.
    **dict.fromkeys(("Identity", "Cast", "CastLike", "Reshape", "Squeeze", "Unsqueeze", "Flatten"),
                    lambda _, a: a),
}


def _compute(node: Node) -> Any:
    if node.op == "Shape":
        return node.input(0).shape[node.attributes.get("start"):node.attributes.get("end")]
    if node.op == "Size":
        return math.prod(node.input(0).shape)
    if any(math.prod(value.shape) > MOST_ELEMENTS for value in node.inputs if value):
        return None
    if node.op in _ELEMENTWISE:
        return _ELEMENTWISE[node.op](*(value.array() for value in node.inputs if value))
    return _STRUCTURAL[node.op](node, node.input(0).array()) if node.op in _STRUCTURAL else None


def fold(node: Node) -> None:
    """Marks the outputs of a node that does not depend on data, and computes a small one."""
    inputs = [value for value in node.inputs if value]
    measures = node.op in ("Shape", "Size") and node.fault is None
    # A node with a subgraph, or with no inputs, may draw on anything.
    if not measures and (node.fault or not inputs or not all(v.constant for v in inputs)
                         or node.op in ("If", "Loop", "Scan")):
        return
    for output in node.outputs:
        output.constant = True
    output = node.outputs[0]
    try:
        # Real weights pass through a DequantizeLinear, and must stay unread.
        most = 1 if node.op == "DequantizeLinear" else MOST_ELEMENTS
        with np.errstate(all="ignore"):
            result = _compute(node) if math.prod(output.shape) <= most else None
            if result is not None:
                array = np.asarray(result).astype(_HELD_AS[output.element]).reshape(output.shape)
                output.read = lambda: array
    except (LeftOut, LookupError, TypeError, ValueError, ZeroDivisionError):
        pass  # Whoever needs the value is left out, and says so.
