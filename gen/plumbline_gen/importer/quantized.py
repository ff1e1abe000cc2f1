"""Nodes that carry scales as inputs: the conversions, and the quantized products."""
import dataclasses
import math
from typing import Optional

import numpy as np

from ..operators import CODES, OPERATORS, infer
from .elements import CODE_DTYPES, SCALE_DTYPES, Array
from .layer import UNIT_SCALES, Layer, Operand, Scales, make_codes, operand_of
from .values import LeftOut, Node, Value

# A longer table of blocks is as good as weights, and stays unread.
MOST_BLOCKS = 1024

NBITS = "com.microsoft.MatMulNBits"
_NBITS_DTYPES = {2: "qu2", 4: "qu4", 8: "qu8"}


def _numbers(value: Value, most: float) -> Optional[Array]:
    """None for what is long, or computed at run time."""
    return value.array() if value.read and 0 < math.prod(value.shape) <= most else None


def scales_of(scale: Value, zero_point: Optional[Value], axis: Optional[int],
              block_size: int = 0) -> Scales:
    """`axis` counts only if there are several."""
    most = MOST_BLOCKS if block_size else math.inf
    scales = _numbers(scale, most)
    zero_points = _numbers(zero_point, most) if zero_point else np.zeros(1, np.int32)
    if scales is not None:
        scales = scales.astype(np.float32)
        if not np.all(np.isfinite(scales) & (block_size > 0 or scales >= np.finfo("f4").tiny)):
            raise LeftOut("a scale is not a positive, normal f32")
    if zero_points is None:
        scales = None  # Beside a stated scale, the harness would choose 0.
    else:
        zero_points = zero_points.astype(np.int32)
    if block_size:
        return Scales(scales, zero_points, axis, block_size, SCALE_DTYPES.get(scale.element))
    several = any(value and math.prod(value.shape) > 1 for value in (scale, zero_point))
    if several and axis is None:
        raise LeftOut("not implemented", "several scales on that tensor")
    return Scales(scales, zero_points, axis if several else None)


def channel_axis(layer: Layer, position: int = 1) -> Optional[int]:
    """The axis of a product's operand that may have a scale for each row or channel."""
    def fits(axis: int) -> bool:
        inputs = [{"shape": operand.shape, "dtype": "qs8", "axis": axis if i == position else None}
                  for i, operand in enumerate(layer.inputs[:2])]
        return not infer(layer.op, inputs, layer.attributes, {"dtype": "f32"}).refusal
    return next((axis for axis in range(len(layer.inputs[position].shape)) if fits(axis)), None)


def conversion(node: Node, layer: Layer) -> None:
    codes = layer.output if layer.op == "QuantizeLinear" else layer.inputs[0]
    axis, block_size = layer.attributes.pop("axis", 1), layer.attributes.pop("block_size", 0)
    layer.attributes.pop("precision", None)
    make_codes(codes, scales_of(node.input(1), node.optional(2), axis % max(len(codes.shape), 1),
                                block_size))
    if codes.dtype not in OPERATORS["DequantizeLinear"].dtypes:
        raise LeftOut("Plumbline has no such type", f"{codes.value.element} codes")


def qlinear(node: Node, layer: Layer) -> None:
    for operand, position, axis in ((layer.inputs[0], 1, channel_axis(layer, 0)),
                                    (layer.inputs[1], 4, channel_axis(layer)),
                                    (layer.output, 6, None)):
        make_codes(operand, scales_of(node.input(position), node.input(position + 1), axis))


def integer_product(node: Node, layer: Layer) -> None:
    """MatMulInteger and ConvInteger. With zero points, their operands are codes of scale 1."""
    if not (node.optional(2) or node.optional(3)):
        return
    one = Value("", "float", (), read=lambda: np.ones((), np.float32))
    for position, operand in enumerate(layer.inputs):
        make_codes(operand, scales_of(one, node.optional(2 + position),
                                      channel_axis(layer, position)))


def nbits_product(node: Node, layer: Layer) -> None:
    """ONNX Runtime's product with unsigned codes in blocks, which it stores as bytes."""
    stated, layer.attributes = layer.attributes, {}
    bits, zero_points = stated.get("bits", 4), node.optional(3)
    if bits not in _NBITS_DTYPES:
        raise LeftOut("Plumbline has no such type", f"codes of {bits} bits")
    if node.optional(4):
        raise LeftOut("not implemented", "blocks that g_idx reorders")
    if zero_points and zero_points.element not in CODE_DTYPES:
        raise LeftOut("not implemented", "real zero points")
    scales = Scales(None, None if zero_points else np.array([2**(bits - 1)]), 0,
                    stated["block_size"], SCALE_DTYPES.get(node.input(2).element))
    layer.inputs[1] = Operand(node.input(1), (stated["K"], stated["N"]), _NBITS_DTYPES[bits],
                              scales)
    if bias := node.optional(5):
        layer.op = "Gemm"
        layer.inputs.append(operand_of(bias))
        for operand in layer.inputs[0], layer.output:
            operand.shape = (math.prod(operand.shape[:-1]), operand.shape[-1])


def as_codes_where_needed(layer: Layer) -> None:
    """Integers that an operator only moves, or widens from narrow ones, may as well be codes."""
    first, op = layer.inputs[0], OPERATORS[layer.op]
    if op.selects and first.dtype not in op.dtypes or (layer.op == "Cast" and first.dtype in CODES):
        for operand in (first, layer.output):
            if operand.value.element in CODE_DTYPES:
                make_codes(operand, UNIT_SCALES)
    # The scale that a model calibrated would not fit data under scales that the harness chooses.
    if layer.output.scales and any(each.scales and each.scales.scale is None
                                   for each in layer.inputs):
        layer.output.scales = dataclasses.replace(layer.output.scales, scale=None, zero_point=None)
