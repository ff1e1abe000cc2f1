"""In a QDQ graph, DequantizeLinear -> operator -> QuantizeLinear is one quantized operator. A
product needs only its weights to be codes."""
import dataclasses
import math
from typing import Optional

import numpy as np

from ..operators import CODES, OPERATORS, PRODUCTS, REALS
from . import validity
from .layer import Layer, Operand
from .quantized import as_codes_where_needed, scales_of
from .translate import translate
from .values import LeftOut, Node, Value

# A layer, and the later nodes that are part of it.
Fused = tuple[Layer, list[Node]]


def _made_by(value: Value, op: str) -> Optional[Node]:
    return value.producer if value.producer and value.producer.op == op else None


def _codes_of(value: Value) -> Optional[Operand]:
    """What a DequantizeLinear made the value from. Stored weights may be transposed after it."""
    if node := _made_by(value, "DequantizeLinear"):
        return translate(node).inputs[0]
    node = _made_by(value, "Transpose")
    codes = _codes_of(node.input(0)) if node and value.constant else None
    if not node or not codes or not codes.scales:
        return None
    order = node.attributes.get("perm") or list(range(len(value.shape)))[::-1]
    scales = codes.scales
    tables = [table.transpose(order) if table is not None and table.ndim == len(order) else table
              for table in (scales.scale, scales.zero_point)]
    return dataclasses.replace(codes, scales=dataclasses.replace(
        scales, scale=tables[0], zero_point=tables[1],
        axis=None if scales.axis is None else order.index(scales.axis)))


def _codes(operand: Operand) -> Optional[Operand]:
    codes = _codes_of(operand.value)
    if codes and codes.scales and codes.scales.axis is not None:
        if operand.shape != operand.value.shape:
            return None  # The axis is no longer the layer's.
    return codes and dataclasses.replace(codes, shape=operand.shape)


def _integer_bias(operand: Operand, x: Operand, weights: Operand) -> Optional[Operand]:
    """A runtime quantizes a constant bias itself, to the product of the other two scales."""
    bias = Operand(Value(operand.value.name), operand.shape, "s32")
    node = _made_by(operand.value, "DequantizeLinear")
    if not node or node.input(0).element != "int32":
        return bias if operand.value.constant else None
    assert x.scales and weights.scales
    scales = scales_of(node.input(1), node.optional(2),
                       node.attributes.get("axis", 1) % max(len(operand.shape), 1))
    if scales.scale is None or x.scales.scale is None or weights.scales.scale is None:
        return bias
    usual = x.scales.scale.ravel() * weights.scales.scale.ravel()
    comparable = scales.scale.size in (1, usual.size) or usual.size == 1
    if not (comparable and np.allclose(scales.scale.ravel(), usual, rtol=2**-22, atol=0)):
        bias.scales = scales
    return bias


def _sums_integers(x: Operand, weights: Operand) -> bool:
    return bool(x.dtype in CODES and x.scales and x.scales.axis is None
                and weights.dtype in CODES and weights.scales and not weights.scales.block_size)


def _product_inputs(layer: Layer, gives_codes: bool) -> Optional[list[Operand]]:
    x, weights = _codes(layer.inputs[0]) or layer.inputs[0], _codes(layer.inputs[1])
    if not weights or (gives_codes and not x.scales):
        return None
    whole = gives_codes and _sums_integers(x, weights)
    return [x, weights, *(whole and _integer_bias(bias, x, weights) or bias
                          for bias in layer.inputs[2:])]


def _other_inputs(layer: Layer) -> Optional[list[Operand]]:
    found = [operand if OPERATORS[layer.op].takes_indices(position) else _codes(operand)
             for position, operand in enumerate(layer.placed_inputs()) if operand]
    return list(filter(None, found)) if all(found) else None


def _with_quantized_output(node: Node, layer: Layer) -> Optional[Fused]:
    attributes = dict(layer.attributes)
    absorbed = []
    readers = node.outputs[0].readers()
    if ("clamp" in OPERATORS[layer.op].attributes and len(readers) == 1
            and readers[0].op in ("Relu", "Clip")):
        limits = translate(readers[0]).attributes
        low = 0.0 if readers[0].op == "Relu" else limits.get("min", -math.inf)
        high = limits.get("max", math.inf)
        attributes["clamp"] = [min(low, high), high]
        absorbed.append(readers[0])
        readers = readers[0].outputs[0].readers()
    # Some tools give each consumer a QuantizeLinear of its own.
    if not readers or any(reader.op != "QuantizeLinear" for reader in readers):
        return None
    output = dataclasses.replace(translate(readers[0]).output, shape=layer.output.shape)
    assert output.scales
    inputs = _product_inputs(layer, True) if layer.op in PRODUCTS else _other_inputs(layer)
    if not inputs or output.scales.axis is not None:
        return None
    return (dataclasses.replace(layer, inputs=inputs, attributes=attributes, output=output),
            absorbed + readers)


def _with_real_output(node: Node, layer: Layer) -> Optional[Fused]:
    inputs = (_product_inputs(layer, False) if layer.op in PRODUCTS
              else _other_inputs(layer) if layer.op == "Gather" else None)
    return (dataclasses.replace(layer, inputs=inputs), []) if inputs else None


def fuse(node: Node, layer: Layer) -> Optional[Fused]:
    """None if the node has no quantized form."""
    if not (layer.inputs[0].dtype in REALS and layer.output.dtype == layer.inputs[0].dtype):
        return None
    for form in _with_quantized_output, _with_real_output:
        try:
            if fused := form(node, layer):
                as_codes_where_needed(fused[0])
                validity.check(fused[0])
                return fused
        except LeftOut:
            pass  # The layer stays real, and a conversion at fault is listed by itself.
    return None


def is_absorbed(node: Node, layers: dict[Node, Layer]) -> bool:
    """Whether this is a DequantizeLinear whose readers all take its codes instead."""
    real = node.outputs[0]
    return node.op == "DequantizeLinear" and bool(real.readers()) and all(
        reader in layers and all(operand.value is not real for operand in layers[reader].inputs)
        for reader in real.readers())
