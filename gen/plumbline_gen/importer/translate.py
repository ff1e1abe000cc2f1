"""One ONNX node, of any opset, as one of Plumbline's operators."""
import math
from typing import Callable, Optional

import numpy as np

from ..operators import CODES, FLOATS, OPERATORS, infer
from . import validity
from .attributes import attributes_of
from .layer import Layer, Scales, operand_of
from .values import LeftOut, Node, Value

# Other names for what one of Plumbline's operators does.
ALIASES = {"Sum": "Add", "Upsample": "Resize", "Flatten": "Reshape", "Squeeze": "Reshape",
           "Unsqueeze": "Reshape", "QLinearConv": "Conv", "QLinearMatMul": "MatMul"}


def scales_of(scale: Value, zero_point: Optional[Value], axis: int, rank: int) -> Scales:
    scales = scale.array().astype(np.float32)
    zero_points = zero_point.array() if zero_point else np.zeros(1, np.int32)
    if not np.all(np.isfinite(scales) & (scales >= np.finfo(np.float32).tiny)):
        raise LeftOut("a scale is not a positive, normal f32")
    if scales.ndim > 1 and scales.size > 1:
        raise LeftOut("not implemented", "a scale for each block")
    per_channel = max(scales.size, zero_points.size) > 1
    return Scales(scales, zero_points, axis % rank if per_channel else None)


def channel_axis(layer: Layer) -> Optional[int]:
    """The axis of a product's weights that may have a scale for each channel."""
    x, weights = ({"shape": operand.shape} for operand in layer.inputs[:2])
    return next((axis for axis in range(len(weights["shape"])) if not infer(
        layer.op, [x, {**weights, "axis": axis}], layer.attributes).refusal), None)


def _conversion(node: Node, layer: Layer) -> None:
    codes = layer.output if node.op == "QuantizeLinear" else layer.inputs[0]
    if codes.dtype not in CODES:
        raise LeftOut("Plumbline has no such type", f"{codes.value.element} codes")
    if layer.attributes.pop("block_size", 0):
        raise LeftOut("not implemented", "a scale for each block")
    codes.scales = scales_of(node.input(1), node.optional(2), layer.attributes.pop("axis", 1),
                             len(codes.shape))


def _qlinear(node: Node, layer: Layer) -> None:
    x, weights = layer.inputs[:2]
    for operand, position, axis in ((x, 1, None), (weights, 4, channel_axis(layer)),
                                    (layer.output, 6, None)):
        operand.scales = scales_of(node.input(position), node.input(position + 1), axis or 0,
                                   len(operand.shape))
        if operand.scales.axis not in (None, axis):
            raise LeftOut("not implemented", "a scale for each row")


def _old_broadcast(node: Node, layer: Layer) -> None:
    """Before opset 7, `axis` says where the second input's axes lie among the first's."""
    layer.attributes.pop("broadcast", None)
    if "axis" in layer.attributes:
        a, b = layer.inputs
        first = layer.attributes.pop("axis") % len(a.shape)
        b.shape += (1,) * (len(a.shape) - first - len(b.shape))


def _prelu(node: Node, layer: Layer) -> None:
    x, slope = layer.inputs
    if node.opset < 7 and len(slope.shape) == 1:
        slope.shape += (1,) * (len(x.shape) - 2)


def _softmax(node: Node, layer: Layer) -> None:
    """Before opset 13 it covers all the axes from `axis` on."""
    shape = layer.inputs[0].shape
    if node.opset < 13:
        axis = layer.attributes["axis"] = layer.attributes.get("axis", 1) % len(shape)
        if math.prod(shape[axis + 1:]) != 1:
            layer.inputs[0].shape = layer.output.shape = shape[:axis] + (math.prod(shape[axis:]),)


def _batch_normalization(node: Node, layer: Layer) -> None:
    if len(node.outputs) > 1:
        layer.attributes["training_mode"] = 1
    if not layer.attributes.pop("spatial", 1) and len(layer.inputs[1].shape) > 1:
        raise LeftOut("not implemented", "spatial 0")


def _resize(node: Node, layer: Layer) -> None:
    attributes = layer.attributes
    if node.opset < 11:
        attributes.update(scales=node.parameter("scales", 1), nearest_mode="floor",
                          coordinate_transformation_mode="asymmetric")
        if attributes.get("mode") == "bilinear":
            attributes["mode"] = "linear"
    if attributes.get("mode") == "linear" and layer.output.dtype not in FLOATS:
        raise LeftOut("not implemented", "linear Resize of integers")


def _as_reshape(node: Node, layer: Layer) -> None:
    layer.attributes = {"shape": list(layer.output.shape)}
    if 0 in layer.output.shape:
        layer.attributes["allowzero"] = 1


def _sum(node: Node, layer: Layer) -> None:
    if len(node.inputs) != 2:
        raise LeftOut("Plumbline has no such operator", "a Sum of other than two inputs")


def _concat(node: Node, layer: Layer) -> None:
    layer.attributes.setdefault("axis", 1)


_ADJUST: dict[str, Callable[[Node, Layer], None]] = {
    **dict.fromkeys(("Add", "Sub", "Mul", "Div", "Pow", "Gemm"), _old_broadcast),
    **dict.fromkeys(("Softmax", "LogSoftmax"), _softmax),
    **dict.fromkeys(("Resize", "Upsample"), _resize),
    **dict.fromkeys(("Flatten", "Squeeze", "Unsqueeze"), _as_reshape),
    **dict.fromkeys(("QuantizeLinear", "DequantizeLinear"), _conversion),
    **dict.fromkeys(("QLinearConv", "QLinearMatMul"), _qlinear),
    "BatchNormalization": _batch_normalization, "Concat": _concat, "PRelu": _prelu, "Sum": _sum,
}


def _tensor_inputs(node: Node, op: str) -> list[Value]:
    if node.op.startswith("QLinear"):
        return [node.input(0), node.input(3), *filter(None, [node.optional(8)])]
    inputs = OPERATORS[op].inputs
    return [node.input(0),
            *filter(None, node.inputs[1:None if inputs[-1].variadic else len(inputs)])]


def translate(node: Node) -> Layer:
    """The layer that computes the node's first output."""
    op = ALIASES.get(node.op, node.op)
    if op not in OPERATORS:
        raise LeftOut("Plumbline has no such operator")
    inputs = [operand_of(value) for value in _tensor_inputs(node, op)]
    attributes = attributes_of(node)
    if node.fault:
        raise node.fault
    layer = Layer(op, inputs, attributes, operand_of(node.outputs[0]))
    if node.op in _ADJUST:
        _ADJUST[node.op](node, layer)
    validity.check(layer)
    return layer
