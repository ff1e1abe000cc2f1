"""The type and shape of a node's outputs, one node at a time.

onnx's inference gives them. But given a model of a later opset than it knows, onnx silently applies
the last rule that it has. So where a rule has changed since opset 17, Plumbline gives the shape, or
the node is first restated in terms that every onnx knows.
"""
import dataclasses
import math
from typing import Any, Callable, Optional

import numpy as np
import onnx
from onnx import helper, numpy_helper

from .. import operators
from .attributes import attributes_of
from .elements import ELEMENTS, NUMPY_TYPES, PLAIN_DTYPES, element_named
from .quantized import NBITS
from .values import LeftOut, Node, Shape, Value

# The element type and the shape of each.
Outputs = list[tuple[str, Optional[Shape]]]

# Inference reads the values of shapes, axes and scales, which are never longer.
MOST_PARAMETER_ELEMENTS = 1024
_TAKE_REAL_PARAMETERS = ("Resize", "Upsample", "Range", "OneHot")
_KEEP_SHAPE = ("Mish", "Swish", "GroupNormalization", "BatchNormalization", "Cast", "CastLike",
               "QuantizeLinear", "DequantizeLinear", "com.microsoft.RotaryEmbedding")
# Beside these, Plumbline is asked about each of its operators that the installed onnx lacks.
_CHANGED = ("MaxPool", "AveragePool", "LpPool", "Pad", "Resize", "Gelu", "HardSwish",
            "LayerNormalization", "RMSNormalization", "GridSample")
_FOLLOWED_INPUT = {"like-first": 0, "like-third": 2}
_SHAPING_KINDS = ("int", "ints", "flag", "word")
# onnx divides by these unchecked.
_POSITIVE = ("strides", "dilations", "kernel_shape", "blocksize", "group")


def _constant(numbers: list[Any], element: str = "int64") -> Value:
    array = np.array(numbers, NUMPY_TYPES[element])
    return Value("", element, array.shape, read=lambda: array)


def _restate_scales(node: Node) -> Node:
    """Runtimes apply a Resize's scales as onnx does, which need not be as its text says."""
    if node.opset < 18:
        return node
    rank, scales = len(node.input(0).shape), node.parameter("scales", 2) or []
    axes = node.attributes.get("axes")
    if axes is not None:
        if len(axes) != len(scales) or not all(-rank <= axis < rank for axis in axes):
            raise LeftOut("the node is malformed", "its axes do not fit")
        by_axis = {axis % rank: scale for axis, scale in zip(axes, scales)}
        scales = [by_axis.get(axis, 1) for axis in range(rank)]
    return dataclasses.replace(node, opset=13, attributes={},
                               inputs=[node.input(0), None, _constant(scales, "float")])


def _restate_split(node: Node) -> Node:
    if "num_outputs" not in node.attributes:
        return node
    axis, parts = node.attributes.get("axis", 0), len(node.outputs)
    extent = node.input(0).shape[axis]
    share = -(-extent // parts)
    split = _constant([share] * (parts - 1) + [extent - share * (parts - 1)])
    return dataclasses.replace(node, opset=13, attributes={"axis": axis},
                               inputs=[node.input(0), split])


def _restate_reshape(node: Node) -> Node:
    if node.opset >= 5:
        return node
    return dataclasses.replace(node, opset=5, attributes={},
                               inputs=[node.input(0), _constant(node.attributes.get("shape", []))])


_RESTATE: dict[str, Callable[[Node], Node]] = {
    "Resize": _restate_scales, "Split": _restate_split, "Reshape": _restate_reshape}


def _one_node_model(node: Node) -> Any:
    graph = helper.make_graph([], "node", [], [])
    for position, value in enumerate(node.inputs):
        if value is None:
            continue
        if value.element not in ELEMENTS[1:]:
            raise LeftOut("Plumbline has no such type", value.element)
        name = f"input{position}"
        graph.input.append(
            helper.make_tensor_value_info(name, ELEMENTS.index(value.element), value.shape))
        wanted = value.element in ("int32", "int64") or node.op in _TAKE_REAL_PARAMETERS
        if (wanted and value.read and value.element in NUMPY_TYPES and len(value.shape) <= 1
                and math.prod(value.shape) <= MOST_PARAMETER_ELEMENTS):
            graph.initializer.append(numpy_helper.from_array(value.array(), name))
    attributes = {key: numpy_helper.from_array(value.array()) if isinstance(value, Value) else value
                  for key, value in node.attributes.items() if value != []}
    graph.node.append(helper.make_node(
        node.op, [f"input{i}" if value else "" for i, value in enumerate(node.inputs)],
        [str(i) for i in range(len(node.outputs))], **attributes))
    # Few operators have a rule before opset 6, and none of their shapes changed there.
    opset = min(max(node.opset, 6), onnx.defs.onnx_opset_version())
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)])


def _ask_onnx(node: Node) -> Outputs:
    if not onnx.defs.has(node.op):
        raise LeftOut(f"onnx {onnx.__version__} does not know the operator")
    node = dataclasses.replace(node, attributes={
        key: value for key, value in node.attributes.items() if key != "consumed_inputs"})
    try:
        model = _one_node_model(node)
        context = onnx.checker.C.CheckerContext()
        context.ir_version = model.ir_version
        context.opset_imports = {"": model.opset_import[0].version}
        # Upsample is in every opset that has it, but the checker refuses it as deprecated.
        if node.op != "Upsample":
            onnx.checker.check_node(model.graph.node[0], context)
        inferred = onnx.shape_inference.infer_shapes(model, strict_mode=True).graph.value_info
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError,
            RuntimeError) as error:
        reason = str(error).strip().splitlines()[0].rpartition("Error] ")[2]
        raise LeftOut(f"onnx {onnx.__version__} refuses the node", reason) from error
    results: Outputs = [("undefined", None)] * len(node.outputs)
    for info in inferred:
        tensor = info.type.tensor_type
        known = tensor.HasField("shape") and all(
            dim.HasField("dim_value") and dim.dim_value >= 0 for dim in tensor.shape.dim)
        extents = tuple(dim.dim_value for dim in tensor.shape.dim) if known else None
        results[int(info.name)] = element_named(tensor.elem_type), extents
    return results


def _element_of(node: Node) -> str:
    """The type of the first output of an operator that keeps its input's shape."""
    stated = node.attributes.get("to") or node.attributes.get("output_dtype")
    if stated:
        return stated.lower() if isinstance(stated, str) else element_named(stated)
    if node.op == "QuantizeLinear":
        return node.input(2).element if node.optional(2) else "uint8"
    return node.input(1 if node.op in ("CastLike", "DequantizeLinear") else 0).element


def _ask_plumbline(node: Node) -> Outputs:
    """Whatever the types, and whatever Plumbline cannot compute. Empty if it has no answer."""
    if node.op.startswith("Reduce"):
        node = dataclasses.replace(node, op="ReduceSum")
    elif node.op not in operators.OPERATORS or (node.op not in _CHANGED and onnx.defs.has(node.op)):
        return []
    op = operators.OPERATORS[node.op]
    attributes = {key: value for key, value in attributes_of(node, _SHAPING_KINDS).items()
                  if key in op.attributes and op.attributes[key].kind in _SHAPING_KINDS
                  and op.attributes[key].implements(value) and value != "tf_crop_and_resize"}
    inputs = [{"shape": value.shape} if value else None for value in node.inputs[:len(op.inputs)]]
    answers = operators.infer(node.op, inputs, attributes, output_count=len(node.outputs)).outputs
    elements = {dtype: element for element, dtype in PLAIN_DTYPES.items()}
    models = [0, *(_FOLLOWED_INPUT.get(output.typing) for output in op.later_outputs)]
    return [(elements[answer["dtype"]] if model is None else node.input(model).element,
             tuple(answer["shape"])) for answer, model in zip(answers, models)]


def infer(node: Node) -> None:
    """Sets the type and shape of the node's outputs, or says why not."""
    for key in _POSITIVE:
        if np.any(np.asarray(node.attributes.get(key, 1)) < 1):
            raise LeftOut("the node is malformed", f"{key} must be positive")
    first = node.outputs[0]
    keys_apart = node.op == "com.microsoft.GroupQueryAttention" and node.optional(1)
    if node.op in _KEEP_SHAPE or keys_apart:
        first.element, first.extents = _element_of(node), node.input(0).shape
        return
    if node.op == NBITS:
        first.element = node.input(0).element
        first.extents = (*node.input(0).shape[:-1], node.attributes["N"])
        return
    answers = _ask_plumbline(node) or _ask_onnx(
        _RESTATE[node.op](node) if node.op in _RESTATE else node)
    for output, (element, extents) in zip(node.outputs, answers):
        output.element, output.extents = element, extents
    if first.extents is None:
        raise LeftOut("the shape of its output is unknown")
