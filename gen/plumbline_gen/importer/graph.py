"""A model as nodes in order, with the type and shape of each tensor."""
from pathlib import Path
from typing import Any, Mapping, Optional

import numpy as np
import onnx
from onnx import helper, numpy_helper

from ..errors import BadInput
from . import contrib, folding, shapes
from .elements import element_named
from .extents import Dims, check_dims, declared_value
from .reader import stored_value
from .values import LeftOut, Node, Value

_CONSTANT_TYPES = {"value_float": np.float32, "value_floats": np.float32,
                   "value_int": np.int64, "value_ints": np.int64}
# What Python raises on an attribute of the wrong type or length.
MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


def _attributes(proto: Any, path: Path) -> dict[str, Any]:
    attributes = {}
    for attribute in proto.attribute:
        value = helper.get_attribute_value(attribute)
        if isinstance(value, bytes):
            value = value.decode(errors="replace")
        elif attribute.type == attribute.STRINGS:
            value = [word.decode(errors="replace") for word in value]
        elif isinstance(value, onnx.TensorProto):
            value = stored_value(proto.output[0], value, path)
        attributes[attribute.name] = value
    # Exporters write auto_pad and pads side by side, one of them at its default.
    if attributes.get("auto_pad") in ("", "NOTSET"):
        del attributes["auto_pad"]
    elif "auto_pad" in attributes and not any(attributes.get("pads", ())):
        attributes.pop("pads", None)
    return attributes


def _set_constant(node: Node, path: Path) -> None:
    output = node.outputs[0]
    output.constant = True
    for key, value in node.attributes.items():
        if key in _CONSTANT_TYPES:
            tensor = numpy_helper.from_array(np.array(value, _CONSTANT_TYPES[key]))
            value = stored_value(output.name, tensor, path)
        if isinstance(value, Value):
            output.element, output.extents, output.read = value.element, value.extents, value.read


def _resolve(node: Node, proto: Any, declared: Mapping[str, Value], path: Path) -> None:
    try:
        node.attributes = _attributes(proto, path)
        if node.op == "Constant":
            _set_constant(node, path)
            return
        shapes.infer(node)
    except LeftOut as fault:
        node.fault = fault
    except MALFORMED as error:
        node.fault = LeftOut("the node is malformed", str(error))
    # What the model declares carries the walk past a node that onnx cannot infer. It is the second
    # choice, as it goes stale when someone edits the inputs' shapes.
    for output in node.outputs:
        if output.extents is None and output.name in declared:
            output.element = declared[output.name].element
            output.extents = declared[output.name].extents
    folding.fold(node)


def _in_order(protos: list[Any], known: set[str]) -> list[tuple[int, Any]]:
    """ONNX asks for producers before consumers, but graph editors often leave that undone."""
    ordered = []
    waiting = list(enumerate(protos))
    while waiting:
        blocked = []
        for number, proto in waiting:
            if all(name in known for name in proto.input):
                known.update(proto.output)
                ordered.append((number, proto))
            else:
                blocked.append((number, proto))
        if len(blocked) == len(waiting):
            proto = blocked[0][1]
            missing = next(name for name in proto.input if name not in known)
            raise BadInput(f"a {proto.op_type} node reads '{missing}', which nothing makes first")
        waiting = blocked
    return ordered


def nodes_of(model: Any, path: Path, dims: Dims,
             given: Optional[Mapping[str, Value]] = None) -> list[Node]:
    """`path` is the model's file. `given` replaces inputs with tensors of data."""
    graph = model.graph
    values = {each.name: stored_value(each.name, each, path) for each in graph.initializer}
    for sparse in graph.sparse_initializer:
        name, element = sparse.values.name, element_named(sparse.values.data_type)
        values[name] = Value(name, element, tuple(sparse.dims), constant=True)
    values.update(given or {})
    inputs = [info for info in graph.input if info.name not in values]
    check_dims(inputs, dims)
    values.update((info.name, declared_value(info, dims)) for info in inputs)
    declared = {info.name: declared_value(info, dims)
                for info in (*graph.value_info, *graph.output)}
    opset = max((entry.version for entry in model.opset_import
                 if entry.domain in contrib.OWN_DOMAIN), default=1)

    nodes = []
    for number, proto in _in_order(list(contrib.expanded(graph.node)), {"", *values}):
        op = contrib.op_of(proto)
        outputs = [Value(name) for name in proto.output] or [Value("")]
        while len(outputs) > 1 and not outputs[-1].name:
            outputs.pop()
        node = Node(str(proto.name or outputs[0].name or f"node {number}"), op, opset, {},
                    [values[name] if name else None for name in proto.input], outputs)
        for value in filter(None, node.inputs):
            value.consumers.append(node)
        for value in outputs:
            value.producer = node
            values[value.name] = value
        _resolve(node, proto, declared, path)
        nodes.append(node)
    for info in graph.output:
        if info.name in values:
            values[info.name].is_result = True
    return nodes
