"""Exporters spell some operators as several nodes, and runtimes put those together again."""
import itertools
import math
from dataclasses import dataclass
from typing import Any, Callable, Iterator, Optional

from .values import LeftOut, Node, Value

# A pattern is a name, which stands for the same value wherever it comes; a number, for a constant;
# a tuple of an operator and its inputs; or a list of choices.
Pattern = Any
# The value of each name, and the nodes that were matched.
Match = tuple[dict[str, Value], list[Node]]

# A constant may have been rounded to bf16.
_CLOSE = 2**-7


def _number(value: Value) -> Optional[float]:
    try:
        return float(value.array().item()) if math.prod(value.shape) == 1 else None
    except LeftOut:
        return None


def _all_match(patterns: tuple[Pattern, ...], values: tuple[Optional[Value], ...],
               found: Match) -> Iterator[Match]:
    if not patterns:
        yield found
    elif values and values[0]:
        for further in _matches(patterns[0], values[0], found):
            yield from _all_match(patterns[1:], values[1:], further)


def _matches(pattern: Pattern, value: Value, found: Match) -> Iterator[Match]:
    names, nodes = found
    node = value.producer
    if isinstance(pattern, str):
        if names.get(pattern, value) is value:
            yield {**names, pattern: value}, nodes
    elif isinstance(pattern, list):
        for choice in pattern:
            yield from _matches(choice, value, found)
    elif not isinstance(pattern, tuple):
        if math.isclose(_number(value) or 0, pattern, rel_tol=_CLOSE):
            yield found
    elif node and node.op == pattern[0] and not node.fault and not value.constant:
        commutes = node.op in ("Add", "Mul")
        for inputs in itertools.permutations(node.inputs) if commutes else [tuple(node.inputs)]:
            yield from _all_match(pattern[1:], inputs, (names, [*nodes, node]))


def _maybe_cast(pattern: Pattern) -> Pattern:
    return [("Cast", pattern), pattern]


def _gelu(curve: Pattern) -> Pattern:
    gate = ("Add", curve, 1)
    return [("Mul", ("Mul", "x", gate), 0.5), ("Mul", ("Mul", "x", 0.5), gate),
            ("Mul", "x", ("Mul", gate, 0.5))]


def _standardised(x: Pattern) -> Pattern:
    root = ("Sqrt", ("Add", ("ReduceMean", [("Pow", x, 2), ("Mul", x, x)]), "epsilon"))
    return ("Mul", "scale", _maybe_cast(
        [("Div", x, root), ("Mul", x, [("Reciprocal", root), ("Div", 1, root)])]))


def _normalization(found: Match) -> Optional[dict[str, Any]]:
    names, nodes = found
    last = len(names["x"].shape) - 1
    epsilon = _number(names["epsilon"])
    over_rows = all(node.parameter("axes", 1) in ([-1], [last])
                    and node.attributes.get("keepdims", 1)
                    for node in nodes if node.op == "ReduceMean")
    return {"epsilon": epsilon} if over_rows and epsilon is not None else None


def _steepness(found: Match) -> Optional[dict[str, Any]]:
    alpha = _number(found[0]["alpha"])
    return None if alpha is None else {"alpha": alpha}


@dataclass(frozen=True)
class Idiom:
    op: str
    pattern: Pattern
    inputs: tuple[str, ...] = ("x",)
    # None if the match is not this operator after all.
    attributes: Callable[[Match], Optional[dict[str, Any]]] = lambda _: {}


_WIDE_X = _maybe_cast("x")
_CENTRED = _standardised(("Sub", _WIDE_X, ("ReduceMean", _WIDE_X)))
_CUBIC = ("Add", "x", ("Mul", 0.044715, [("Pow", "x", 3), ("Mul", "x", ("Mul", "x", "x"))]))
_IDIOMS = [
    Idiom("Swish", ("Mul", "x", ("Sigmoid", "x"))),
    Idiom("Swish", ("Mul", "x", ("Sigmoid", ("Mul", "x", "alpha"))), attributes=_steepness),
    Idiom("Gelu", _gelu(("Erf", [("Div", "x", 2**0.5), ("Mul", "x", 2**-0.5)]))),
    Idiom("Gelu", _gelu(("Tanh", ("Mul", (2 / math.pi)**0.5, _CUBIC))),
          attributes=lambda _: {"approximate": "tanh"}),
    Idiom("LayerNormalization", ("Add", _CENTRED, "bias"), ("x", "scale", "bias"), _normalization),
    Idiom("LayerNormalization", _CENTRED, ("x", "scale"), _normalization),
    Idiom("RMSNormalization", _standardised(_WIDE_X), ("x", "scale"), _normalization),
]


def _stands_alone(root: Node, idiom: Idiom, found: Match) -> bool:
    names, nodes = found
    x, result = names["x"], root.outputs[0]
    return ((x.element, x.extents) == (result.element, result.extents)
            and all(names[name].constant for name in idiom.inputs[1:])
            and all(node is root or (readers := node.outputs[0].readers())
                    and set(readers) <= set(nodes) for node in nodes))


def _restore(root: Node, idiom: Idiom) -> set[Node]:
    """Makes the root that operator if it can, and returns the nodes that are then not needed."""
    for found in _matches(idiom.pattern, root.outputs[0], ({}, [])):
        attributes = idiom.attributes(found) if _stands_alone(root, idiom, found) else None
        if attributes is not None:
            names, nodes = found
            root.op, root.attributes = idiom.op, attributes
            root.inputs = [names[name] for name in idiom.inputs]
            for value in filter(None, root.inputs):
                value.consumers = [*(node for node in value.consumers if node not in nodes), root]
            return set(nodes) - {root}
    return set()


def restored(nodes: list[Node]) -> list[Node]:
    gone: set[Node] = set()
    # From the end, so that an idiom wins over a shorter one that it starts with.
    for node in reversed(nodes):
        for idiom in _IDIOMS if node not in gone else ():
            try:
                gone |= _restore(node, idiom)
            except LeftOut:
                pass  # A shape or an axis is unknown, and the nodes stay apart.
    return [node for node in nodes if node not in gone]
