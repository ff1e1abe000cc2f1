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
    variadic: bool
    per_channel: bool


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
            return value in self.words
        return self.least is None or self.least != self.most or value == self.least


@dataclass(frozen=True)
class Operator:
    dtypes: list[str]  # Of the first input.
    inputs: list[Input]
    output_typing: str
    attributes: dict[str, Attribute]
    # It computes nothing new, so on plain 8-bit integers it does what it does on codes.
    selects: bool

    def takes_indices(self, position: int) -> bool:
        return position < len(self.inputs) and self.inputs[position].typing == "index"


def _row(kind: type[Row], stated: Mapping[str, Any]) -> Row:
    return kind(**{field.name: stated[field.name] for field in fields(kind)
                   if field.name in stated})


_DESCRIPTION = program.description()

OPERATORS = {
    op["name"]: Operator(op["dtypes"], [_row(Input, each) for each in op["inputs"]],
                         op["output"]["typing"],
                         {each["name"]: _row(Attribute, each) for each in op["attributes"]},
                         op["selects"])
    for op in _DESCRIPTION["operators"]}
# The operators whose second input holds weights.
PRODUCTS = [name for name, op in OPERATORS.items() if any(w.per_channel for w in op.inputs[1:2])]
FLOATS: list[str] = [each["name"] for each in _DESCRIPTION["dtypes"] if each["floating"]]
CODES: list[str] = [each["name"] for each in _DESCRIPTION["dtypes"] if each["quantized"]]
MOST_INPUTS: int = _DESCRIPTION["limits"]["inputs"]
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


def infer(op: str, inputs: Sequence[Tensor], attributes: Mapping[str, Any],
          output: Optional[Tensor] = None) -> Inferred:
    answer = program.infer(json.dumps({
        "op": op, "inputs": inputs, "output": output or {},
        "attributes": {name: _spelt(value) for name, value in attributes.items()}}))
    if "shape" in answer:
        return Inferred(tuple(answer["shape"]), "")
    return Inferred(None, answer.get("invalid") or answer["error"])
