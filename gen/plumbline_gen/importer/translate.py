"""One ONNX node, of any opset, as one of Plumbline's operators."""
import math
from typing import Callable, Optional

from ..operators import OPERATORS, REALS
from . import quantized, validity
from .attributes import attributes_of
from .layer import Layer, operand_of
from .values import LeftOut, Node, Value

# Other names for what one of Plumbline's operators does.
ALIASES = {"Sum": "Add", "Upsample": "Resize", "Flatten": "Reshape", "Squeeze": "Reshape",
           "Unsqueeze": "Reshape", "CastLike": "Cast", "Scatter": "ScatterElements",
           "QLinearConv": "Conv", "QLinearMatMul": "MatMul", "ConvInteger": "Conv",
           "MatMulInteger": "MatMul", quantized.NBITS: "MatMul"}
# Where a node's tensors are not its first inputs.
_TENSOR_PLACES = {"QLinearConv": (0, 3, 8), "QLinearMatMul": (0, 3), "ConvInteger": (0, 1),
                  "MatMulInteger": (0, 1)}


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
    if attributes.get("mode", "nearest") != "nearest" and layer.output.dtype not in REALS:
        raise LeftOut("not implemented", f"{attributes['mode']} Resize of integers")
    if attributes.get("coordinate_transformation_mode") != "tf_crop_and_resize":
        attributes.pop("roi", None)


def _grid_sample(node: Node, layer: Layer) -> None:
    if "mode" in layer.attributes:
        layer.attributes["mode"] = layer.attributes["mode"].removeprefix("bi")


def _roi_align(node: Node, layer: Layer) -> None:
    if node.opset < 16:
        layer.attributes["coordinate_transformation_mode"] = "output_half_pixel"


def _group_normalization(node: Node, layer: Layer) -> None:
    if node.opset < 21 and layer.inputs[1].shape != layer.inputs[0].shape[1:2]:
        raise LeftOut("not implemented", "a scale for each group, as before opset 21")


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
    **dict.fromkeys(("Add", "Sub", "Mul", "Div", "Pow", "Gemm", "And", "Or", "Xor", "Equal", "Less",
                     "Greater"), _old_broadcast),
    **dict.fromkeys(("Softmax", "LogSoftmax"), _softmax),
    **dict.fromkeys(("Resize", "Upsample"), _resize),
    **dict.fromkeys(("Flatten", "Squeeze", "Unsqueeze"), _as_reshape),
    **dict.fromkeys(("QuantizeLinear", "DequantizeLinear"), quantized.conversion),
    **dict.fromkeys(("QLinearConv", "QLinearMatMul"), quantized.qlinear),
    **dict.fromkeys(("ConvInteger", "MatMulInteger"), quantized.integer_product),
    quantized.NBITS: quantized.nbits_product,
    "BatchNormalization": _batch_normalization, "Concat": _concat, "PRelu": _prelu, "Sum": _sum,
    "GridSample": _grid_sample, "RoiAlign": _roi_align, "GroupNormalization": _group_normalization,
}


def _tensor_inputs(node: Node, op: str) -> list[Optional[Value]]:
    known = OPERATORS[op].inputs
    count = len(node.inputs) if known[-1].variadic else len(known)
    places = _TENSOR_PLACES.get(node.op) or range(count)
    values = [node.input(0), *map(node.optional, places[1:])]
    while not values[-1]:
        values.pop()
    return values


def _drop_idle_attributes(layer: Layer) -> None:
    if not layer.output.dtype.startswith("f8"):
        layer.attributes.pop("saturate", None)
    if not layer.later_outputs:
        layer.attributes.pop("storage_order", None)


def translate(node: Node) -> Layer:
    op = ALIASES.get(node.op, node.op)
    if op not in OPERATORS:
        raise LeftOut("Plumbline has no such operator")
    values = _tensor_inputs(node, op)
    inputs = [operand_of(value) for value in values if value]
    attributes = attributes_of(node)
    if node.fault:
        raise node.fault
    later = node.outputs[1:] if OPERATORS[op].later_outputs else []
    layer = Layer(op, inputs, attributes, operand_of(node.outputs[0]),
                  [operand_of(value) if value.name else None for value in later],
                  [position for position, value in enumerate(values) if not value])
    if node.op in _ADJUST:
        _ADJUST[node.op](node, layer)
    _drop_idle_attributes(layer)
    quantized.as_codes_where_needed(layer)
    validity.check(layer)
    return layer
