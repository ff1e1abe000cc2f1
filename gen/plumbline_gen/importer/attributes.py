"""A node's attributes as Plumbline takes them. ONNX passes some of those as inputs."""
from typing import Any, Collection, Optional

from ..operators import OPERATORS
from .values import Node

# These bear only on training or on types that Plumbline lacks, or a tensor's type says them.
_WITHOUT_EFFECT = ("consumed_inputs", "is_test", "momentum", "round_mode", "to", "output_dtype")
_RENAMED = {("Pad", "paddings"): "pads", ("Pad", "value"): "constant_value",
            ("LSTM", "layout"): "batch_first", ("GRU", "layout"): "batch_first"}
_LIST_KINDS = ("ints", "floats")


def attributes_of(node: Node, kinds: Optional[Collection[str]] = None) -> dict[str, Any]:
    """With `kinds`, it reads only the inputs that stand for attributes of those kinds."""
    attributes = {_RENAMED.get((node.op, key), key): value
                  for key, value in node.attributes.items() if key not in _WITHOUT_EFFECT}
    known = OPERATORS[node.op].attributes.values() if node.op in OPERATORS else ()
    for spec in known:
        wanted = kinds is None or spec.kind in kinds
        if wanted and spec.onnx_input and node.optional(spec.onnx_input):
            numbers = node.parameter(spec.name, spec.onnx_input)
            if numbers and spec.kind not in _LIST_KINDS:
                attributes[spec.name] = numbers[0] + 0  # A bool becomes a number.
            # An empty list stands for an omitted one, but a scalar's shape is empty.
            elif numbers or spec.name in ("shape", "repeats"):
                attributes[spec.name] = numbers
    return attributes
