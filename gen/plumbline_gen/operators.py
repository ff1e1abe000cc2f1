"""What the program knows of operators and number formats. Importing this module asks it."""
import json
import math
from dataclasses import dataclass, fields
from typing import Any, Mapping, Optional, Sequence, TypeVar

from . import program

Row = TypeVar("Row")
# Its `shape`, and perhaps its `dtype` and the `axis` of its scales.
Tensor = Mapping[str, Any]


@dataclass(frozen=True)
class Input:
    typing: str
    dtypes: list[str]
    variadic: bool


@dataclass(frozen=True)
class Attribute:
    name: str
    kind: str
    default: Any = None  # Of each element, for a list. None if it is not a constant.
    onnx_input: Optional[int] = None
    words: Sequence[str] = ()
    least: Optional[int] = None
    most: Optional[int] = None

    def implements(self, value: Any) -> bool:
        """False for a word that it lacks, or where it takes one number and this is another."""
        if self.words:
            return all(word in self.words for word in (value if self.kind == "words" else [value]))
        return self.least is None or self.least != self.most or value == self.least


@dataclass(frozen=True)
class Operator:
    dtypes: list[str]  # Of the first input.
    inputs: list[Input]
    later_outputs: list[Input]
    attributes: dict[str, Attribute]
    # It computes nothing new, so on plain integers it does what it does on codes.
    selects: bool
    product: bool  # Its second input holds weights.
    step: bool  # It may be a fused step.

    def takes_indices(self, position: int) -> bool:
        return position < len(self.inputs) and self.inputs[position].typing == "index"


def _row(kind: type[Row], stated: Mapping[str, Any]) -> Row:
    return kind(**{field.name: stated[field.name] for field in fields(kind)
                   if field.name in stated})


_DESCRIPTION = program.description()

OPERATORS = {
    op["name"]: Operator(op["dtypes"], [_row(Input, each) for each in op["inputs"]],
                         [_row(Input, each) for each in op["later_outputs"]],
                         {each["name"]: _row(Attribute, each) for each in op["attributes"]},
                         op["selects"], op["product"], op["step"])
    for op in _DESCRIPTION["operators"]}
PRODUCTS = [name for name, op in OPERATORS.items() if op.product]
REALS: list[str] = [each["name"] for each in _DESCRIPTION["dtypes"]
                    if each["floating"] and each["bits"] > 8]
CODES: list[str] = [each["name"] for each in _DESCRIPTION["dtypes"] if each["quantized"]]
MOST_INPUTS: int = _DESCRIPTION["limits"]["inputs"]
MOST_OUTPUTS: int = _DESCRIPTION["limits"]["outputs"]
MOST_STEPS = 8  # PLUMB_MAX_STEPS.
MOST_RANK: int = _DESCRIPTION["limits"]["rank"]


def words_of(op: str, attribute: str) -> list[str]:
    """The default comes first."""
    return list(OPERATORS[op].attributes[attribute].words)


def _spelt(value: Any) -> Any:
    """JSON has no infinity or NaN."""
    if isinstance(value, list):
        return [_spelt(each) for each in value]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


@dataclass(frozen=True)
class Inferred:
    shape: Optional[tuple[int, ...]]  # None if the problem is refused.
    refusal: str
    outputs: Sequence[Tensor] = ()


def infer(op: str, inputs: Sequence[Optional[Tensor]], attributes: Mapping[str, Any],
          output: Optional[Tensor] = None, output_count: int = 1) -> Inferred:
    answer = program.infer(json.dumps({
        "op": op, "inputs": inputs, "output": output or {}, "output_count": output_count,
        "attributes": {name: _spelt(value) for name, value in attributes.items()}}))
    if "shape" in answer:
        return Inferred(tuple(answer["shape"]), "", [answer, *answer.get("later_outputs", ())])
    return Inferred(None, answer.get("invalid") or answer["error"])
