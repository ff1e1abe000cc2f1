"""Layers as cases: one for each distinct layer, with as many variants as its cost allows."""
import math
from collections import Counter
from typing import Any, Iterable, Optional

import numpy as np

from ..emit import Case
from ..operators import OPERATORS, PRODUCTS
from .layer import Layer, Operand, case_of, multiply_adds, plain
from .values import Node, Value

# Above 18, and a prime, so that it divides few extents.
MANY_THREADS = 19
# A layer with more multiply-adds gets the tag. Making and judging an element of a tensor takes
# about as long as ELEMENT_COST of them under emulation.
TAGS_ABOVE = {"slow": 30_000_000, "native": 1_000_000_000}
ELEMENT_COST = 30
# The most indices that a case spells out.
MOST_INDICES = 64


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def _state(operand: Optional[Operand], tensor: dict[str, Any], most: int) -> None:
    if operand and operand.value.read and 0 < math.prod(operand.shape) <= most:
        tensor["data"] = plain(operand.value.array().ravel())


def _state_constants(layer: Layer, case: Case) -> None:
    """An exponent, a divisor or an index is part of what the layer does. Weights are not."""
    for position, (operand, tensor) in enumerate(zip(layer.placed_inputs(), case["inputs"])):
        if layer.op not in PRODUCTS:
            indices = OPERATORS[layer.op].takes_indices(position)
            _state(operand, tensor, MOST_INDICES if indices else 1)
    for step, stated in zip(layer.steps, case.get("then", ())):
        for operand, tensor in zip(step.inputs[1:], stated.get("inputs", ())):
            _state(operand, tensor, 1)


def _uncalibrated(part: Any) -> Any:
    """Without the scales of its tensors. An operator's attribute of that name stays."""
    if isinstance(part, dict):
        calibration = () if "op" in part else ("scale", "zero_point")
        return {key: _uncalibrated(each) for key, each in part.items() if key not in calibration}
    return list(map(_uncalibrated, part)) if isinstance(part, list) else part


def _drop_defaults(layer: Layer) -> None:
    """Exporters differ in which of these they write, and that makes no layer distinct."""
    for key in ("strides", "dilations", "output_padding", "pads", "group"):
        if key in layer.attributes:
            default = OPERATORS[layer.op].attributes[key].default
            if default is not None and np.all(np.equal(layer.attributes[key], default)):
                del layer.attributes[key]
    if layer.op in PRODUCTS:
        layer.attributes.pop("kernel_shape", None)


def _images(layers: Iterable[Layer]) -> set[Value]:
    """The results that have channels: those of windows, and what is made of them in that shape."""
    images = set()
    for layer in layers:
        inherits = layer.op not in ("Reshape", "Transpose", "MatMul") and any(
            operand.value in images for operand in layer.operands())
        if inherits or "strides" in OPERATORS[layer.op].attributes:
            images.add(layer.output.value)
    return images


def _with_layouts(layers: dict[Node, Layer]) -> set[Node]:
    """In a transformer most tensors of three axes or more have no channels to store last."""
    high = {node for node, layer in layers.items()
            if any(len(operand.shape) > 2 for operand in layer.operands())}
    if not any(layers[node].op in ("MatMul", "Attention") for node in high):
        return high
    images = _images(layers.values())
    return {node for node in high if layers[node].output.value in images}


def _variants(has_layouts: bool, slow: bool) -> Case:
    """A slow layer keeps the exact check in each layout, and the check of precision in one."""
    layouts = {"layout": ["nchw", "nhwc"]} if has_layouts else {}
    if not slow:
        return {"matrix": {**layouts, "threads": [1, MANY_THREADS]}}
    fewer = {"exclude": [{"layout": "nchw", "fill": "random"}]} if has_layouts else {}
    return {"threads": MANY_THREADS, "matrix": {**layouts, "fill": ["exact", "random"]}, **fewer}


def _briefly(stated: Case) -> Case:
    """An input that has only a shape is written as that."""
    brief = {"inputs": [tensor["shape"] if tensor and len(tensor) == 1 else tensor
                        for tensor in stated.get("inputs", ())],
             "then": list(map(_briefly, stated.get("then", ())))}
    return {key: brief.get(key, value) for key, value in stated.items()}


def _finish(layer: Layer, case: Case, nodes: list[Node], has_layouts: bool) -> Case:
    cost = multiply_adds(layer) + ELEMENT_COST * sum(math.prod(o.shape) for o in layer.operands())
    tags = [tag for tag, limit in TAGS_ABOVE.items() if cost > limit]
    count = len({node.name for node in nodes})
    others = f", and {count - 1} more like it" if count > 1 else ""
    return {"about": printable(f"Node {nodes[0].name}{others}."), "tags": ["model", *tags],
            **_briefly(case), **_variants(has_layouts, "slow" in tags)}


def cases_of(prefix: str, layers: dict[Node, Layer]) -> list[Case]:
    """Layers that differ only in their calibration are one."""
    distinct: dict[str, tuple[Layer, Case, list[Node]]] = {}
    for node, layer in layers.items():
        _drop_defaults(layer)
        case = case_of(layer)
        _state_constants(layer, case)
        distinct.setdefault(repr(_uncalibrated(case)), (layer, case, []))[2].append(node)
    with_layouts = _with_layouts(layers)
    counts: Counter[str] = Counter()
    cases = []
    for layer, case, nodes in distinct.values():
        ops = "-".join(each.op.lower() for each in (layer, *layer.steps))
        counts[ops] += 1
        cases.append({"name": f"{prefix}-{ops}-{counts[ops]}",
                      **_finish(layer, case, nodes, not with_layouts.isdisjoint(nodes))})
    return cases
