"""In a QDQ graph, DequantizeLinear -> operator -> QuantizeLinear is one quantized operator."""
import dataclasses
import math
from typing import Optional

import numpy as np

from ..operators import FLOATS, OPERATORS, PRODUCTS
from .layer import Layer, Operand
from .translate import channel_axis, scales_of, translate
from .values import LeftOut, Node, Value


def _dequantizer(value: Value) -> Optional[Node]:
    return value.producer if value.producer and value.producer.op == "DequantizeLinear" else None


def _readers(value: Value) -> list[Node]:
    """None for a result of the graph, which must stay real whoever else reads it."""
    return [] if value.is_result else value.consumers


def _codes(operand: Operand, channels: Optional[int]) -> Optional[Operand]:
    node = _dequantizer(operand.value)
    if not node:
        return None
    codes = translate(node).inputs[0]
    assert codes.scales
    fits = codes.scales.axis is None or (codes.scales.axis == channels)
    return dataclasses.replace(codes, shape=operand.shape) if fits else None


def _bias(operand: Operand, x: Operand, weights: Operand) -> Optional[Operand]:
    """A runtime quantizes a constant bias itself, to the product of the other two scales."""
    bias = Operand(Value(operand.value.name), operand.shape, "s32")
    node = _dequantizer(operand.value)
    if not node or node.input(0).element != "int32":
        return bias if operand.value.constant else None
    assert x.scales and weights.scales
    scales = scales_of(node.input(1), node.optional(2), node.attributes.get("axis", 1),
                       len(operand.shape))
    usual = x.scales.scale.ravel() * weights.scales.scale.ravel()
    comparable = scales.scale.size in (1, usual.size) or usual.size == 1
    if not (comparable and np.allclose(scales.scale.ravel(), usual, rtol=2**-22, atol=0)):
        bias.scales = scales
    return bias


def _inputs(layer: Layer) -> Optional[list[Operand]]:
    found: list[Operand] = []
    for position, operand in enumerate(layer.inputs):
        is_product = layer.op in PRODUCTS
        if OPERATORS[layer.op].takes_indices(position):
            codes: Optional[Operand] = operand
        elif is_product and position == 2:
            codes = _bias(operand, *found)
        else:
            codes = _codes(operand, channel_axis(layer) if is_product and position == 1 else None)
        if not codes:
            return None
        found.append(codes)
    return found


def _fused(node: Node, layer: Layer) -> Optional[tuple[Layer, list[Node]]]:
    attributes = dict(layer.attributes)
    absorbed = []
    readers = _readers(node.outputs[0])
    if ("clamp" in OPERATORS[layer.op].attributes and len(readers) == 1
            and readers[0].op in ("Relu", "Clip")):
        limits = translate(readers[0]).attributes
        low = 0.0 if readers[0].op == "Relu" else limits.get("min", -math.inf)
        high = limits.get("max", math.inf)
        attributes["clamp"] = [min(low, high), high]
        absorbed.append(readers[0])
        readers = _readers(readers[0].outputs[0])
    # Some tools give each consumer a QuantizeLinear of its own.
    if not readers or any(reader.op != "QuantizeLinear" for reader in readers):
        return None
    inputs = _inputs(layer)
    output = dataclasses.replace(translate(readers[0]).output, shape=layer.output.shape)
    assert output.scales
    if not inputs or output.scales.axis is not None:
        return None
    return Layer(layer.op, inputs, attributes, output), absorbed + readers


def fuse(node: Node, layer: Layer) -> Optional[tuple[Layer, list[Node]]]:
    """The quantized layer and the later nodes that are part of it, if the node is one."""
    if "qu8" not in OPERATORS[layer.op].dtypes or not (
            layer.inputs[0].dtype in FLOATS and layer.output.dtype == layer.inputs[0].dtype):
        return None
    try:
        return _fused(node, layer)
    except LeftOut:
        return None  # The layer stays real, and the conversion at fault is listed by itself.


def is_absorbed(node: Node, quantized: set[Node]) -> bool:
    """Whether this is a DequantizeLinear that only quantized layers read."""
    readers = [reader for reader in _readers(node.outputs[0]) if reader.op not in ("Shape", "Size")]
    return node.op == "DequantizeLinear" and bool(readers) and quantized.issuperset(readers)
