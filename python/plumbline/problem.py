"""A copy of a valid plumb_problem, in Python's own values."""
from __future__ import annotations

from typing import Any, NamedTuple

from plumbline import interface
from plumbline.tensors import Description


class Step(NamedTuple):
    """An operator of a fused kernel. A step's inputs leave out the running value."""
    op: str
    inputs: list[Any]
    attributes: dict[str, Any]
    resolved: dict[str, Any]


def value_of(attribute: interface.Attribute) -> Any:
    if attribute.kind == interface.TEXT:
        values = attribute.text.decode().split(",")
    else:
        numbers = attribute.ints if attribute.kind == interface.INTS else attribute.floats
        values = numbers[:attribute.count]
    return values if attribute.flags & interface.ATTRIBUTE_LIST else values[0]


def attributes_of(owner: Any) -> dict[str, Any]:
    return {one[0].name.decode(): value_of(one[0])
            for one in owner.attributes[:owner.attribute_count]}


def described(tensors: list[Any]) -> list[Description | None]:
    return [Description(tensor[0]) if tensor else None for tensor in tensors]


class Problem:
    def __init__(self, problem: interface.Problem):
        self.inputs = described(problem.inputs[:problem.input_count])
        self.outputs = described(problem.outputs[:problem.output_count])
        self.threads: int = problem.threads
        steps = [step[0] for step in problem.steps[:problem.step_count]]
        own_inputs = steps[0].first_input if steps else problem.input_count
        # The inputs of these are places among the problem's.
        self.head = Step(problem.op.decode().partition("+")[0], list(range(own_inputs)),
                         attributes_of(problem), attributes_of(problem.resolved[0]))
        self.steps = [Step(step.op.decode(),
                           list(range(step.first_input, step.first_input + step.input_count)),
                           attributes_of(step), attributes_of(step.resolved[0])) for step in steps]
        self.region: tuple[slice, ...] | None = None
        if problem.region:
            box, first = problem.region[0], problem.outputs[0][0]
            self.region = tuple(
                slice(*(min(max(edge, 0), extent) for edge in (start, start + length)))
                for start, length, extent in zip(box.start, box.shape, first.shape[:first.rank]))
