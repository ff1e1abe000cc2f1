"""Dense tensors past 32 bits for every operator. A backend that refuses `far` memory meets such
offsets nowhere else. Each case is an operator's `Form`, grown along one extent."""
import itertools
import json
from dataclasses import dataclass, replace
from math import prod
from typing import Any, Iterator, NamedTuple, Optional

from . import program
from .emit import Case, to_yaml
from .operators import OPERATORS
from .sweeps import SWEEPS
from .sweeps.form import Form, Keys

LIMIT = 2 ** 32
# Enough lies past the limit for the shares of some threads to start there.
TARGET = LIMIT + LIMIT // 32
BITS: dict[str, int] = {each["name"]: each["bits"] for each in program.description()["dtypes"]}
# Whole tiles, which a narrow kernel takes too. Few channels let an output keep up with its input.
STARTS = [{"N": 2, "C": channels, "H": 32, "W": 32} for channels in (32, 2)]
SIDES = {"input": 0, "output": -1}
# A second problem that needs more times the memory of the first is left out: a global pool with so
# large an output has terabytes of input.
MOST_RATIO = 3.5
# Inputs that do not follow the case's type, by their typing.
OWN_TYPES = {"bool": "bool", "index": "s64"}


class Tensor(NamedTuple):
    shape: list[int]
    dtype: str


@dataclass(frozen=True)
class Theme:
    name: str
    about: str
    growing: str
    settings: Keys
    counts_elements: bool = False
    of_one_image: bool = False

    def measure(self, tensor: Tensor) -> int:
        elements = prod(tensor.shape) // (STARTS[0]["N"] if self.of_one_image else 1)
        return elements if self.counts_elements else elements * BITS[tensor.dtype] // 8


BYTES = Theme("bytes", "Over 2^32 bytes", "N", {"layout": "nhwc", "threads": 64})
IMAGES = Theme("images", "Two images of over 2^32 bytes each", "H",
               {"layout": "nhwc", "threads": 2}, of_one_image=True)
# On one thread, so that no share of the work is smaller than the whole.
ELEMENTS = Theme("elements", "Over 2^32 elements", "N", {"layout": "nchw", "threads": 1},
                 counts_elements=True)


def _resolved(value: Any, extents: dict[str, int]) -> Any:
    """With numbers for the sums and products of extents."""
    if isinstance(value, list):
        return [_resolved(each, extents) for each in value]
    if not isinstance(value, str):
        return value
    return sum(prod(extents[factor] if factor in extents else int(factor)
                    for factor in term.split("*")) for term in value.split("+"))


@dataclass(frozen=True)
class Problem:
    form: Form
    dtype: str
    keys: Keys  # Extents, attributes and perhaps the output.

    def grown(self, extent: str, value: int) -> "Problem":
        return replace(self, keys={**self.keys, extent: value})

    def stated(self) -> Keys:
        extents = {key: value for key, value in self.keys.items() if key[0].isupper()}
        attributes = OPERATORS[self.form.op].attributes
        inputs = [each if isinstance(each, dict) else {"shape": each} for each in self.form.inputs]
        inputs = [{**each, "shape": _resolved(each["shape"], extents)} for each in inputs]
        return {"inputs": inputs, **{
            key: _resolved(value, extents) if key in attributes and not attributes[key].words
            else value for key, value in self.keys.items()
            if key not in extents and value is not None}}

    def tensors(self) -> list[Tensor]:
        """The main input comes first, and the first output last. Empty for an invalid problem."""
        stated = self.stated()
        inputs = stated.pop("inputs")
        own = {slot: OWN_TYPES[spec.typing] for slot, spec
               in enumerate(OPERATORS[self.form.op].inputs) if spec.typing in OWN_TYPES}
        main = next((slot for slot in range(len(inputs)) if slot not in own), 0)
        types = {**own, main: self.dtype}
        inputs = [{"dtype": types[slot], **each} if slot in types else each
                  for slot, each in enumerate(inputs)]
        output = stated.pop("output", {})
        output_count = len(stated.pop("outputs", [output]))
        answer = program.infer(json.dumps({"op": self.form.op, "inputs": inputs, "output": output,
                                           "attributes": stated, "output_count": output_count}))
        if "shape" not in answer:
            return []
        return [Tensor(each["shape"], each.get("dtype", self.dtype))
                for each in [inputs.pop(main), *inputs, *answer.get("later_outputs", []), answer]]

    def bytes(self) -> int:
        return sum(map(BYTES.measure, self.tensors()))


def _starts(form: Form, dtype: str) -> Iterator[Problem]:
    """The plainest comes first."""
    for extents, values in itertools.product(STARTS, itertools.product(*form.varied.values())):
        problem = Problem(form, dtype, {**extents, **form.fixed, **dict(zip(form.varied, values))})
        if problem.tensors():
            yield problem


def _past_the_limit(start: Problem, theme: Theme, side: int) -> Optional[Problem]:
    """None if that side does not grow."""
    def size(extent: int) -> int:
        tensors = start.grown(theme.growing, extent).tensors()
        return theme.measure(tensors[side]) if tensors else 0

    extent = start.keys[theme.growing]
    step = size(2 * extent) - size(extent)
    if step <= 0:
        return None
    problem = start.grown(theme.growing, -(-TARGET * extent // step))
    return problem if size(problem.keys[theme.growing]) > LIMIT else None


def _output_grows(start: Problem, theme: Theme) -> bool:
    return _past_the_limit(start, theme, SIDES["output"]) is not None


def _cheapest(form: Form, dtype: str, theme: Theme, side: int) -> Optional[Problem]:
    """If the output stays small, most of the input may go unread, so that is the last resort."""
    found = [((not _output_grows(start, theme), round(problem.bytes() / TARGET)), problem)
             for start in _starts(form, dtype) if (problem := _past_the_limit(start, theme, side))]
    return min(found, key=lambda each: each[0])[1] if found else None


def _sides_past(problem: Problem, theme: Theme) -> list[str]:
    tensors = problem.tensors()
    return [name for name, side in SIDES.items() if theme.measure(tensors[side]) > LIMIT]


def _problems(form: Form, dtype: str, theme: Theme) -> list[Problem]:
    """One for the first input and one for the output, unless the smaller serves for both."""
    found = sorted(filter(None, (_cheapest(form, dtype, theme, side) for side in SIDES.values())),
                   key=Problem.bytes)
    if len(_sides_past(found[0], theme)) == len(SIDES):
        return found[:1]
    return [problem for problem in found if problem.bytes() <= MOST_RATIO * found[0].bytes()]


def _case(problem: Problem, theme: Theme) -> Case:
    stated = problem.stated()
    sides = _sides_past(problem, theme)
    side = "both" if len(sides) > 1 else sides[0]
    where = " and ".join(f"the {name}" for name in sides)
    return {"name": f"huge-{problem.form.op.lower()}-{theme.name}-{problem.dtype}-{side}",
            "about": f"{theme.about} in {where}. Needs {problem.bytes() / 2 ** 30:.1f} GiB.",
            "tags": ["huge", "slow", "native", "giant", f"giant-{theme.name}"],
            "op": problem.form.op, **stated,
            "inputs": [each if len(each) > 1 else each["shape"] for each in stated["inputs"]],
            "dtype": problem.dtype, **theme.settings, "fill": "random"}


def cases_for(form: Form) -> list[Case]:
    """In the operator's first type, and in the one that passes 2^32 elements in least memory."""
    first = form.dtypes[0]
    narrowest = min(form.dtypes, key=lambda name: max(BITS[name], 8))
    wanted = [(BYTES, first), (IMAGES, first),
              *((ELEMENTS, dtype) for dtype in dict.fromkeys([narrowest, first]))]
    return [_case(problem, theme) for theme, dtype in wanted
            for problem in _problems(form, dtype, theme)]


def text() -> str:
    return to_yaml((case for form, _ in SWEEPS.values() for case in cases_for(form)),
                   ["Written by `gen/plumbline-gen huge`. To change it, change "
                    "gen/plumbline_gen/huge.py."])
