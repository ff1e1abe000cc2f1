"""One ONNX node, of any opset, as one of Plumbline's operators."""
import math
from typing import Any, Callable, Optional

import numpy as np

from . import operators
from .layer import Layer, Operand, Scales, operand_of
from .operators import CODES, OPERATORS, PRODUCTS, REAL
from .values import LeftOut, Node, Value

# Other names for what one of Plumbline's operators does.
ALIASES = {"Sum": "Add", "Upsample": "Resize", "Flatten": "Reshape", "Squeeze": "Reshape",
           "Unsqueeze": "Reshape", "QLinearConv": "Conv", "QLinearMatMul": "MatMul"}

# The inputs after the first that are attributes in Plumbline.
_PARAMETERS: dict[str, tuple[Optional[str], ...]] = {
    **{op: ("axes",) for op in OPERATORS if op.startswith("Reduce")},
    "Clip": ("min", "max"),
    "Pad": ("pads", "constant_value", "axes"),
    "Slice": ("starts", "ends", "axes", "steps"),
    "Reshape": ("shape",),
    "Resize": (None, "scales", "sizes"),
}
_SCALARS = ("min", "max", "constant_value")
# These bear only on later outputs, on training, or on types that Plumbline lacks.
_WITHOUT_EFFECT = ("consumed_inputs", "storage_order", "is_test", "momentum", "saturate",
                   "round_mode", "to", "output_dtype")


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
    rank = len(layer.inputs[1].shape)
    return {"Conv": 0, "ConvTranspose": 1, "Gemm": 0 if layer.attributes.get("transB") else 1,
            "MatMul": rank - 1 if rank > 1 else None}[layer.op]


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


def _pad(node: Node, layer: Layer) -> None:
    for old, new in (("paddings", "pads"), ("value", "constant_value")):
        if old in layer.attributes:
            layer.attributes[new] = layer.attributes.pop(old)


def _resize(node: Node, layer: Layer) -> None:
    attributes = layer.attributes
    if node.opset < 11:
        attributes.update(scales=node.parameter("scales", 1), nearest_mode="floor",
                          coordinate_transformation_mode="asymmetric")
        if attributes.get("mode") == "bilinear":
            attributes["mode"] = "linear"
    if attributes.get("mode") == "linear" and layer.output.dtype not in REAL:
        raise LeftOut("not implemented", "linear Resize of integers")
    shape = layer.inputs[0].shape
    for axis, scale in zip(attributes.get("axes", range(len(shape))), attributes.get("scales", ())):
        if math.floor(shape[axis] * scale) != layer.output.shape[axis]:
            raise LeftOut("an output extent depends on whether its scale is applied in f32")


def _conv_transpose(node: Node, layer: Layer) -> None:
    attributes, space = layer.attributes, layer.inputs[0].shape[2:]
    if attributes.get("auto_pad", "").startswith("SAME") and "output_shape" not in attributes:
        strides = attributes.get("strides", [1] * len(space))
        if layer.output.shape[2:] != tuple(n * stride for n, stride in zip(space, strides)):
            raise LeftOut("ONNX's text and its shape inference disagree on the output's extents")


def _as_reshape(node: Node, layer: Layer) -> None:
    layer.attributes = {"shape": list(layer.output.shape)}
    if 0 in layer.output.shape:
        layer.attributes["allowzero"] = 1


def _sum(node: Node, layer: Layer) -> None:
    if len(layer.inputs) != 2:
        raise LeftOut("Plumbline has no such operator", "a Sum of other than two inputs")


def _pow(node: Node, layer: Layer) -> None:
    _old_broadcast(node, layer)
    if layer.inputs[0].dtype == "s32" and layer.inputs[1].dtype in REAL:
        raise LeftOut("not implemented", "an integer to a real power")


def _concat(node: Node, layer: Layer) -> None:
    layer.attributes.setdefault("axis", 1)


_ADJUST: dict[str, Callable[[Node, Layer], None]] = {
    **dict.fromkeys(("Add", "Sub", "Mul", "Div", "Gemm"), _old_broadcast),
    **dict.fromkeys(("Softmax", "LogSoftmax"), _softmax),
    **dict.fromkeys(("Resize", "Upsample"), _resize),
    **dict.fromkeys(("Flatten", "Squeeze", "Unsqueeze"), _as_reshape),
    **dict.fromkeys(("QuantizeLinear", "DequantizeLinear"), _conversion),
    **dict.fromkeys(("QLinearConv", "QLinearMatMul"), _qlinear),
    "BatchNormalization": _batch_normalization, "Concat": _concat, "Pad": _pad, "Pow": _pow,
    "ConvTranspose": _conv_transpose, "PRelu": _prelu, "Sum": _sum,
}


def _tensor_inputs(node: Node, op: str) -> list[Value]:
    if node.op.startswith("QLinear"):
        return [node.input(0), node.input(3), *filter(None, [node.optional(8)])]
    if op in _PARAMETERS or op in ("QuantizeLinear", "DequantizeLinear"):
        return [node.input(0)]
    return [node.input(0), *filter(None, node.inputs[1:])]


def _attributes(node: Node) -> dict[str, Any]:
    attributes = {key: value for key, value in node.attributes.items()
                  if key not in _WITHOUT_EFFECT}
    for position, name in enumerate(_PARAMETERS.get(node.op, ()), 1):
        if name and node.optional(position):
            numbers = node.parameter(name, position)
            # An empty list stands for an omitted one, but a scalar's shape is empty.
            if numbers or name == "shape":
                attributes[name] = numbers[0] if numbers and name in _SCALARS else numbers
    return attributes


def _check_integers(layer: Layer, operand: Operand, is_index: bool) -> None:
    if operand.dtype == "s64" and not is_index:
        raise LeftOut("Plumbline has no such type", "int64, except for indices")
    if operand.dtype in CODES and not operand.scales:
        widens = layer.op == "Cast" and layer.output.dtype in REAL
        if not (OPERATORS[layer.op].selects or widens):
            raise LeftOut("8-bit arithmetic wraps and truncates, where codes saturate and round")
        operand.scales = Scales(np.ones(1, np.float32), np.zeros(1, np.int32))


def _check_window(layer: Layer) -> None:
    """Inference gives an extent of 0, or even 1, to an axis that no window fits."""
    attributes, space = layer.attributes, layer.inputs[0].shape[2:]
    rule, rank = attributes.get("auto_pad", "NOTSET"), len(space)
    if layer.op == "ConvTranspose":
        fits = 0 not in layer.output.shape[2:]
    else:
        pads = attributes.get("pads", [0] * 2 * rank)
        kernels = attributes.get("kernel_shape") or layer.inputs[1].shape[2:]
        overhangs = attributes.get("ceil_mode") and rule == "NOTSET"
        fits = rule.startswith("SAME") or all(
            (kernel - 1) * dilation < before + extent + after + (stride - 1 if overhangs else 0)
            for extent, before, after, kernel, stride, dilation in zip(
                space, pads, pads[rank:], kernels, attributes.get("strides", [1] * rank),
                attributes.get("dilations", [1] * rank)))
    if not fits:
        raise LeftOut("the node is malformed", "no window fits its input and pads")


def _check(layer: Layer) -> None:
    """Whatever passes here, the driver must accept."""
    for position, operand in enumerate(layer.inputs):
        _check_integers(layer, operand, layer.op == "Gather" and position == 1)
    _check_integers(layer, layer.output, layer.op.startswith("Arg"))
    first = layer.inputs[0]
    if first.dtype not in OPERATORS[layer.op].dtypes:
        raise LeftOut("Plumbline has no such type", f"{first.value.element} for {layer.op}")
    for key, value in layer.attributes.items():
        if key not in OPERATORS[layer.op].attributes:
            raise LeftOut("not implemented", f"the attribute {key}")
        if value in operators.REFUSED.get(key, ()):
            raise LeftOut("not implemented", f"{key} {value}")
    shapes = [operand.shape for operand in (*layer.inputs, layer.output)]
    slides = layer.op in PRODUCTS[:2] or "kernel_shape" in layer.attributes
    if len(layer.inputs) > operators.MOST_INPUTS:
        raise LeftOut(f"it has over {operators.MOST_INPUTS} inputs")
    if max(map(len, shapes)) > (2 + operators.MOST_SPATIAL_AXES if slides else operators.MOST_RANK):
        raise LeftOut("it has too many axes")
    if max(map(math.prod, shapes)) > operators.MOST_ELEMENTS:
        raise LeftOut("a tensor has over 2^48 elements")
    if slides:
        _check_window(layer)


def translate(node: Node) -> Layer:
    """The layer that computes the node's first output."""
    op = ALIASES.get(node.op, node.op)
    if op not in OPERATORS:
        raise LeftOut("Plumbline has no such operator")
    inputs = [operand_of(value) for value in _tensor_inputs(node, op)]
    attributes = _attributes(node)
    if node.fault:
        raise node.fault
    layer = Layer(op, inputs, attributes, operand_of(node.outputs[0]))
    if node.op in _ADJUST:
        _ADJUST[node.op](node, layer)
    _check(layer)
    return layer
