"""ONNX's shape inference, one node at a time.

Given a model of a later opset than it knows, onnx silently applies the last rule that it has. So
a node whose rule has changed since opset 17 is first restated in terms that every onnx knows.
"""
import dataclasses
import math
from fractions import Fraction
from typing import Any, Callable, Optional

import numpy as np
import onnx
from onnx import helper, numpy_helper

from .values import ELEMENTS, NUMPY_TYPES, LeftOut, Node, Shape, Value, element_named

# Inference reads the values of shapes, axes and scales, which are never longer.
MOST_PARAMETER_ELEMENTS = 1024
_TAKE_REAL_PARAMETERS = ("Resize", "Upsample", "Range", "OneHot")
_KEEP_SHAPE = ("Gelu", "Mish", "Swish", "HardSwish", "GroupNormalization", "RMSNormalization",
               "LayerNormalization", "BatchNormalization", "Cast", "CastLike", "QuantizeLinear",
               "DequantizeLinear")
_POOLS = ("MaxPool", "AveragePool", "LpPool")
_WINDOW = ("auto_pad", "ceil_mode", "dilations", "kernel_shape", "pads", "strides")
# onnx divides by these unchecked.
_POSITIVE = ("strides", "dilations", "kernel_shape", "blocksize", "group")


def _constant(numbers: list[Any], element: str = "int64") -> Value:
    array = np.array(numbers, NUMPY_TYPES[element])
    return Value("", element, array.shape, read=lambda: array)


def _on_all_axes(node: Node, axes: Optional[list[int]], numbers: list[Any], rest: list[Any]) -> Any:
    if axes is None:
        return numbers
    rank = len(node.input(0).shape)
    if len(axes) != len(numbers) or not all(-rank <= axis < rank for axis in axes):
        raise LeftOut("the node is malformed", "its axes do not fit")
    by_axis = {axis % rank: number for axis, number in zip(axes, numbers)}
    return [by_axis.get(axis, other) for axis, other in enumerate(rest)]


def _restate_pool(node: Node) -> Node:
    window = {key: value for key, value in node.attributes.items() if key in _WINDOW}
    # ceil_mode counts only beside explicit pads. _drop_windows_in_padding() completes it.
    if "auto_pad" in window:
        window.pop("ceil_mode", None)
    return dataclasses.replace(node, op="MaxPool", opset=12, attributes=window)


def _restate_pad(node: Node) -> Node:
    pads = node.parameter("pads", 1) or node.attributes.get("paddings") or []
    axes, zeros = node.parameter("axes", 3), [0] * len(node.input(0).shape)
    before, after = (_on_all_axes(node, axes, half, zeros)
                     for half in (pads[:len(pads) // 2], pads[len(pads) // 2:]))
    return dataclasses.replace(node, opset=13, attributes={},
                               inputs=[node.input(0), _constant(before + after)])


def _restate_resize(node: Node) -> Node:
    if node.opset < 18:
        return node
    shape, axes = node.input(0).shape, node.attributes.get("axes")
    sizes = node.parameter("sizes", 3)
    policy = node.attributes.get("keep_aspect_ratio_policy", "stretch")
    if sizes and policy != "stretch":
        extents = [shape[axis] for axis in axes or range(len(shape))]
        ratios = [Fraction(size, extent) for size, extent in zip(sizes, extents)]
        scale = min(ratios) if policy == "not_larger" else max(ratios)
        sizes = [math.floor(scale * extent + Fraction(1, 2)) for extent in extents]
    if sizes:
        target = [None, _constant(_on_all_axes(node, axes, sizes, list(shape)))]
    else:
        scales = _on_all_axes(node, axes, node.parameter("scales", 2) or [], [1] * len(shape))
        target = [_constant(scales, "float")]
    return dataclasses.replace(node, opset=13, attributes={}, inputs=[node.input(0), None, *target])


def _restate_split(node: Node) -> Node:
    if "num_outputs" not in node.attributes:
        return node
    axis, parts = node.attributes.get("axis", 0), len(node.outputs)
    extent = node.input(0).shape[axis]
    share = -(-extent // parts)
    split = _constant([share] * (parts - 1) + [extent - share * (parts - 1)])
    return dataclasses.replace(node, opset=13, attributes={"axis": axis},
                               inputs=[node.input(0), split])


def _restate_reduction(node: Node) -> Node:
    axes = node.parameter("axes", 1)
    if not axes and node.attributes.get("noop_with_empty_axes"):
        return dataclasses.replace(node, op="Identity", attributes={}, inputs=[node.input(0)])
    attributes = {"keepdims": node.attributes.get("keepdims", 1), "axes": axes or None}
    return dataclasses.replace(node, op="ReduceSum", opset=11, attributes=attributes,
                               inputs=[node.input(0)])


def _restate_reshape(node: Node) -> Node:
    if node.opset >= 5:
        return node
    return dataclasses.replace(node, opset=5, attributes={},
                               inputs=[node.input(0), _constant(node.attributes.get("shape", []))])


_RESTATE: dict[str, Callable[[Node], Node]] = {
    **dict.fromkeys(_POOLS, _restate_pool), "Pad": _restate_pad, "Resize": _restate_resize,
    "Split": _restate_split, "Reshape": _restate_reshape,
    **{"Reduce" + kind: _restate_reduction
       for kind in "L1 L2 LogSum LogSumExp Max Mean Min Prod Sum SumSquare".split()},
}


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


def _ask_onnx(node: Node) -> list[tuple[str, Optional[Shape]]]:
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
    results: list[tuple[str, Optional[Shape]]] = [("undefined", None)] * len(node.outputs)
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


def _drop_windows_in_padding(node: Node, extents: Shape) -> Shape:
    """Runtimes never kept a window that starts after the input. ONNX says so from opset 22."""
    rank = len(extents) - 2
    strides = node.attributes.get("strides") or [1] * rank
    pads = node.attributes.get("pads") or [0] * rank
    return extents[:2] + tuple(
        count - ((count - 1) * strides[axis] >= pads[axis] + node.input(0).shape[2 + axis])
        for axis, count in enumerate(extents[2:]))


def infer(node: Node) -> None:
    """Sets the type and shape of the node's outputs, or says why not."""
    for key in _POSITIVE:
        if np.any(np.asarray(node.attributes.get(key, 1)) < 1):
            raise LeftOut("the node is malformed", f"{key} must be positive")
    first = node.outputs[0]
    if node.op in _KEEP_SHAPE:
        first.element, first.extents = _element_of(node), node.input(0).shape
        return
    restated = _RESTATE[node.op](node) if node.op in _RESTATE else node
    for output, (element, extents) in zip(node.outputs, _ask_onnx(restated)):
        output.element, output.extents = element, extents
    if first.extents is None:
        raise LeftOut("the shape of its output is unknown")
    if node.op in _POOLS and restated.attributes.get("ceil_mode"):
        extents = _drop_windows_in_padding(node, first.extents)
        for output in node.outputs:
            output.extents = extents
