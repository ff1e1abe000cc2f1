"""Whether the program takes a layer, and if not, why in terms of the model."""
import re
from typing import Optional

from ..operators import MOST_INPUTS, MOST_OUTPUTS, MOST_RANK, OPERATORS, Tensor, infer
from .layer import Layer, Operand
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


def _check_implemented(layer: Layer) -> None:
    op = OPERATORS[layer.op]
    for operand, known in zip(layer.placed_inputs(), op.inputs):
        if operand and operand.dtype not in known.dtypes:
            raise LeftOut("not implemented", f"{layer.op} of {operand.value.element}")
    for key, value in layer.attributes.items():
        if key not in op.attributes:
            raise LeftOut("not implemented", f"the attribute {key}")
        if not op.attributes[key].implements(value):
            raise LeftOut("not implemented", f"{key} {value}")
    if len(layer.inputs) > MOST_INPUTS:
        raise LeftOut(f"it has over {MOST_INPUTS} inputs")
    if len(layer.later_outputs) >= MOST_OUTPUTS:
        raise LeftOut(f"it has over {MOST_OUTPUTS} outputs")
    if max(len(operand.shape) for operand in layer.operands()) > MOST_RANK:
        raise LeftOut("it has too many axes")


def _tensor(operand: Optional[Operand]) -> Optional[Tensor]:
    if not operand:
        return None
    scales = operand.scales
    return {"shape": operand.shape, "dtype": operand.dtype,
            **({"axis": scales.axis, "block_size": scales.block_size} if scales else {})}


def check(layer: Layer) -> None:
    """Raises LeftOut if it is not taken."""
    _check_implemented(layer)
    inferred = infer(layer.op, [_tensor(operand) for operand in layer.placed_inputs()],
                     layer.attributes, {"dtype": layer.output.dtype}, 1 + len(layer.later_outputs))
    if inferred.shape is None:
        raise LeftOut(*next((cause for pattern, cause in _CAUSES.items()
                             if re.search(pattern, inferred.refusal)),
                            ("Plumbline refuses the node", inferred.refusal)))
    if any(operand and operand.shape != tuple(tensor["shape"]) for operand, tensor
           in zip([layer.output, *layer.later_outputs], inferred.outputs)):
        raise LeftOut(_SCALE_IN_F32 if "scales" in layer.attributes else _TWO_SHAPES)
