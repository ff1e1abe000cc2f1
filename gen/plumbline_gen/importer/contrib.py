"""Operators that ONNX Runtime's optimisers leave in a model, as nodes of ONNX's own."""
from typing import Any, Callable, Iterator

from onnx import helper

_SAME = {"SimplifiedLayerNormalization": "RMSNormalization",
         **{f"com.microsoft.{op}": op for op in ("QuantizeLinear", "DequantizeLinear", "Gelu")}}
OWN_DOMAIN = ("", "ai.onnx")


def op_of(proto: Any) -> str:
    """With its domain in front, unless that is ONNX's own."""
    op = ("" if proto.domain in OWN_DOMAIN else f"{proto.domain}.") + str(proto.op_type)
    return _SAME.get(op, op)


def _last(proto: Any, op: str, inputs: list[str], **defaults: Any) -> Any:
    stated = {each.name: helper.get_attribute_value(each) for each in proto.attribute}
    return helper.make_node(op, inputs, proto.output[:1], proto.name, **{**defaults, **stated})


def _summed(proto: Any, terms: list[str], name: str = "") -> tuple[list[Any], str]:
    """The nodes that add the terms which are not omitted, and the name of their result."""
    total, *others = [terms[0], *filter(None, terms[1:])]
    nodes: list[Any] = []
    for left, term in zip(range(len(others), 0, -1), others):
        result = name if name and left == 1 else f"{proto.output[0]} (sum {len(nodes) + 1})"
        nodes.append(helper.make_node("Add", [total, term], [result], result))
        total = result
    return nodes, total


def _biased_gelu(proto: Any) -> list[Any]:
    nodes, total = _summed(proto, list(proto.input))
    approximate = "tanh" if proto.op_type == "FastGelu" else "none"
    return [*nodes, _last(proto, "Gelu", [total], approximate=approximate)]


def _skip_normalization(proto: Any) -> list[Any]:
    """Its inputs are X, a residual, the parameters and a bias. Its fourth output is their sum."""
    simplified = "Simplified" in proto.op_type
    op, end = ("RMSNormalization", 3) if simplified else ("LayerNormalization", 4)
    nodes, total = _summed(proto, [proto.input[0], *proto.input[end:], proto.input[1]],
                           "".join(proto.output[3:4]))
    return [*nodes, _last(proto, op, [total, *proto.input[2:end]], epsilon=1e-12)]


_EXPAND: dict[str, Callable[[Any], list[Any]]] = {
    "BiasGelu": _biased_gelu, "FastGelu": _biased_gelu,
    "QuickGelu": lambda proto: [_last(proto, "Swish", list(proto.input), alpha=1.702)],
    "SkipLayerNormalization": _skip_normalization,
    "SkipSimplifiedLayerNormalization": _skip_normalization}


def expanded(protos: Any) -> Iterator[Any]:
    """A node stays as it is if it is malformed, or if it gives statistics too."""
    for proto in protos:
        known = proto.domain == "com.microsoft" and proto.op_type in _EXPAND
        try:
            yield from (_EXPAND[proto.op_type](proto) if known and not any(proto.output[1:3])
                        else [proto])
        except (LookupError, TypeError, ValueError):
            yield proto
