"""A whole network as cases, one for each distinct layer."""
import math
import re
import textwrap
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Mapping, Optional, Sequence

import numpy as np

from ..emit import WIDTH, Case, to_yaml
from ..errors import BadInput
from ..operators import OPERATORS, PRODUCTS
from . import qdq
from .extents import combinations
from .graph import MALFORMED, nodes_of
from .layer import Layer, case_of, multiply_adds, plain
from .reader import load_model
from .translate import translate
from .values import LeftOut, Node

# Above 18, and a prime, so that it divides few extents.
MANY_THREADS = 19
# A layer with more multiply-adds is tagged `slow`. Making and judging an element of a tensor takes
# about as long as ELEMENT_COST of them under emulation.
SLOW_ABOVE = 30_000_000
ELEMENT_COST = 30
# The most indices of a Gather that a case spells out.
MOST_INDICES = 64


@dataclass(frozen=True)
class Imported:
    text: str
    notes: list[str]  # What was left out and why. The text starts with them, as comments.


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def _layers(nodes: list[Node]) -> tuple[dict[Node, Layer], dict[Node, LeftOut]]:
    layers: dict[Node, Layer] = {}
    left_out: dict[Node, LeftOut] = {}
    absorbed: set[Node] = set()
    for node in nodes:
        if node in absorbed or node.outputs[0].constant:
            continue
        try:
            layers[node] = translate(node)
            fused = qdq.fuse(node, layers[node])
        except (LeftOut, *MALFORMED) as error:
            layers.pop(node, None)
            left_out[node] = (error if isinstance(error, LeftOut)
                              else LeftOut("the node is malformed", str(error)))
            continue
        if fused:
            layers[node] = fused[0]
            absorbed.update(fused[1])
    return {n: layer for n, layer in layers.items() if not qdq.is_absorbed(n, layers)}, left_out


def _state_constants(layer: Layer, case: Case) -> None:
    """An exponent, a divisor or an index is part of what the layer does. Weights are not."""
    for position, (operand, tensor) in enumerate(zip(layer.placed_inputs(), case["inputs"])):
        most = MOST_INDICES if OPERATORS[layer.op].takes_indices(position) else 1
        if (layer.op not in PRODUCTS and operand and operand.value.read
                and 0 < math.prod(operand.shape) <= most):
            tensor["data"] = plain(operand.value.array().ravel())


def _identity(case: Case) -> str:
    """Layers that differ only in their calibration are one."""
    def uncalibrated(part: Any) -> Any:
        if isinstance(part, dict):
            calibration = ("scale", "zero_point") if "op" not in part else ()
            return {key: uncalibrated(each) for key, each in part.items() if key not in calibration}
        return list(map(uncalibrated, part)) if isinstance(part, list) else part
    return repr(uncalibrated(case))


def _drop_defaults(layer: Layer) -> None:
    """Exporters differ in which of these they write, and that makes no layer distinct."""
    for key in ("strides", "dilations", "output_padding", "pads", "group"):
        if key in layer.attributes:
            default = OPERATORS[layer.op].attributes[key].default
            if default is not None and np.all(np.equal(layer.attributes[key], default)):
                del layer.attributes[key]
    if layer.op in PRODUCTS:
        layer.attributes.pop("kernel_shape", None)


def _variants(has_layouts: bool, slow: bool) -> Case:
    """A slow layer keeps the exact check in each layout, and the check of precision in one."""
    layouts = {"layout": ["nchw", "nhwc"]} if has_layouts else {}
    if not slow:
        return {"matrix": {**layouts, "threads": [1, MANY_THREADS]}}
    fewer = {"exclude": [{"layout": "nchw", "fill": "random"}]} if has_layouts else {}
    return {"threads": MANY_THREADS, "matrix": {**layouts, "fill": ["exact", "random"]}, **fewer}


def _briefly(tensor: Optional[dict[str, Any]]) -> Any:
    return tensor["shape"] if tensor and len(tensor) == 1 else tensor


def _finish(name: str, layer: Layer, case: Case, nodes: list[Node]) -> Case:
    operands = layer.operands()
    cost = multiply_adds(layer) + ELEMENT_COST * sum(math.prod(o.shape) for o in operands)
    count = len({node.name for node in nodes})
    others = f", and {count - 1} more like it" if count > 1 else ""
    slow = cost > SLOW_ABOVE
    return {"name": name, "about": _printable(f"Node {nodes[0].name}{others}."),
            "tags": ["model", "slow"] if slow else ["model"], **case,
            "inputs": list(map(_briefly, case["inputs"])),
            **_variants(any(len(operand.shape) > 2 for operand in operands), slow)}


def _cases(prefix: str, layers: dict[Node, Layer]) -> list[Case]:
    distinct: dict[str, tuple[Layer, Case, list[Node]]] = {}
    for node, layer in layers.items():
        _drop_defaults(layer)
        case = case_of(layer)
        _state_constants(layer, case)
        distinct.setdefault(_identity(case), (layer, case, []))[2].append(node)
    counts: Counter[str] = Counter()
    cases = []
    for layer, case, nodes in distinct.values():
        counts[layer.op] += 1
        cases.append(_finish(f"{prefix}-{layer.op.lower()}-{counts[layer.op]}", layer, case, nodes))
    return cases


def _notes(nodes: list[Node], left_out: dict[Node, LeftOut]) -> list[str]:
    names: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for node, why in left_out.items():
        names[node.op, str(why)][node.name] = None
    notes = [f"Left out {len(group)} {op} ({why}): {', '.join(group)}"
             for (op, why), group in names.items()]
    constants = Counter(node.op for node in nodes if node.outputs[0].constant)
    if constants:
        notes.append("Left out what only computes weights, constants or shapes: "
                     + ", ".join(f"{count} {op}" for op, count in constants.items()))
    return [_printable(note) for note in notes]


def import_model(path: Path, dims: Mapping[str, Sequence[int]],
                 name: Optional[str] = None) -> Imported:
    """The model is walked once for each combination of `dims`."""
    model = load_model(path)
    layers: dict[Node, Layer] = {}
    left_out: dict[Node, LeftOut] = {}
    for extents in combinations(dims):
        nodes = nodes_of(model, path, extents)
        found, lost = _layers(nodes)
        layers.update(found)
        left_out.update(lost)
    notes = _notes(nodes, left_out)
    prefix = re.sub(r"[^A-Za-z0-9_.]+", "-", name or path.stem).strip("-.")[:64] or "model"
    cases = _cases(prefix, layers)
    if not cases:
        raise BadInput("\n".join([f"no node of {path} can become a case", *notes]))
    settings = "".join(f", {symbol}={','.join(map(str, each))}" for symbol, each in dims.items())
    title = _printable(f"Imported by plumbline-gen from {path.name}{settings}: "
                       f"{len(layers)} layers, {len(cases)} of them distinct.")
    comments = [textwrap.fill(line, WIDTH - 2, subsequent_indent="  ", break_long_words=False,
                              break_on_hyphens=False) for line in (title, *notes)]
    return Imported(to_yaml(cases, comments), notes)
