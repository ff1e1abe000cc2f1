"""Whether the program takes a layer, and if not, why in terms of the model."""
import re

import numpy as np

from ..operators import CODES, FLOATS, MOST_INPUTS, MOST_RANK, OPERATORS, Tensor, infer
from .layer import Layer, Operand, Scales
from .values import LeftOut

# The notes group nodes by cause, so these refusals lose their numbers.
_CAUSES = {
    "over 2\\^48 elements": ("a tensor has over 2^48 elements", ""),
    "1 to 3 spatial axes": ("it has too many axes", ""),
    "the window spans|pads leave nothing": ("the node is malformed",
                                            "no window fits its input and pads"),
    "an s32 base": ("not implemented", "an integer to a real power"),
}
_SCALE_IN_F32 = "an output extent depends on whether its scale is applied in f32"
_TWO_SHAPES = "ONNX's text and its shape inference disagree on the output's extents"


def _check_integers(layer: Layer, operand: Operand, is_index: bool) -> None:
    if operand.dtype == "s64" and not is_index:
        raise LeftOut("Plumbline has no such type", "int64, except for indices")
    if operand.dtype in CODES and not operand.scales:
        widens = layer.op == "Cast" and layer.output.dtype in FLOATS
        if not (OPERATORS[layer.op].selects or widens):
            raise LeftOut("8-bit arithmetic wraps and truncates, where codes saturate and round")
        operand.scales = Scales(np.ones(1, np.float32), np.zeros(1, np.int32))


def _check_implemented(layer: Layer) -> None:
    op, first = OPERATORS[layer.op], layer.inputs[0]
    for position, operand in enumerate(layer.inputs):
        _check_integers(layer, operand, op.takes_indices(position))
    _check_integers(layer, layer.output, op.output_typing == "index")
    if first.dtype not in op.dtypes:
        raise LeftOut("Plumbline has no such type", f"{first.value.element} for {layer.op}")
    for key, value in layer.attributes.items():
        if key not in op.attributes:
            raise LeftOut("not implemented", f"the attribute {key}")
        if not op.attributes[key].implements(value):
            raise LeftOut("not implemented", f"{key} {value}")
    if len(layer.inputs) > MOST_INPUTS:
        raise LeftOut(f"it has over {MOST_INPUTS} inputs")
    if max(len(operand.shape) for operand in (*layer.inputs, layer.output)) > MOST_RANK:
        raise LeftOut("it has too many axes")


def _tensor(operand: Operand) -> Tensor:
    return {"shape": operand.shape, "dtype": operand.dtype,
            "axis": operand.scales.axis if operand.scales else None}


def check(layer: Layer) -> None:
    """Raises LeftOut, or gives plain 8-bit integers a scale of 1."""
    _check_implemented(layer)
    inferred = infer(layer.op, [_tensor(operand) for operand in layer.inputs], layer.attributes,
                     {"dtype": layer.output.dtype})
    if inferred.shape is None:
        raise LeftOut(*next((cause for pattern, cause in _CAUSES.items()
                             if re.search(pattern, inferred.refusal)),
                            ("Plumbline refuses the node", inferred.refusal)))
    if inferred.shape != layer.output.shape:
        raise LeftOut(_SCALE_IN_F32 if "scales" in layer.attributes else _TWO_SHAPES)
