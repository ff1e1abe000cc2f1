"""Matches a problem to the parameters of the user's function, and calls it."""
from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any, Callable, Iterable

from plumbline import interface
from plumbline.problem import Problem
from plumbline.tensors import PLAIN, Outputs, store

# Keywords that are no attribute. A function gets each only if it names it.
EXTRAS = {"out", "then", "region", "resolved", "threads", "same_weights"}


def checked_names(what: str, names: Iterable[str], known: Iterable[str]) -> set[str]:
    chosen = set(names.split() if isinstance(names, str) else names)
    for name in chosen.difference(known):
        raise ValueError(f"{what} has {name!r}, which is none of: {' '.join(known)}")
    return chosen


class Function:
    def __init__(self, module: ModuleType, name: str):
        self.name = name
        self.call: Callable[..., Any] = getattr(module, name)
        parameters = inspect.signature(self.call).parameters.values()
        self.positional = [one.name for one in parameters
                           if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD)]
        self.keywords = {one.name for one in parameters
                         if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY)}
        self.required = [one.name for one in parameters if one.default is one.empty
                         and one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
        self.takes_any_input = any(one.kind == one.VAR_POSITIONAL for one in parameters)
        self.takes_any_attribute = any(one.kind == one.VAR_KEYWORD for one in parameters)
        self.dtypes = checked_names(
            "dtypes", getattr(self.call, "dtypes", getattr(module, "dtypes", PLAIN)),
            interface.DTYPES)
        # A result that is returned is stored only after the inputs have been read.
        self.in_place: bool = getattr(self.call, "in_place", "out" not in self.keywords)

    def refuse(self, what: str) -> NotImplementedError:
        return NotImplementedError(f"{self.name} {what}")


class Call:
    """A function with the problem that it is to run. Raises NotImplementedError if they differ."""

    def __init__(self, function: Function, problem: Problem):
        self.function, self.problem = function, problem
        self.addresses: list[int] = []
        for tensor in problem.inputs + problem.outputs:
            if tensor and tensor.dtype not in function.dtypes:
                raise function.refuse(f"does not have {tensor.dtype} among its dtypes")
        if problem.region is not None and not {"region", "out"} <= function.keywords:
            raise function.refuse("takes no region")
        stated, resolved = dict(problem.head.attributes), dict(problem.head.resolved)
        self.input_count = len(problem.inputs)
        if function.name != problem.head.op:
            for number, step in enumerate(problem.steps, 1):
                for into, values in (stated, step.attributes), (resolved, step.resolved):
                    into.update((f"then{number}_{name}", values[name]) for name in values)
        elif problem.steps and "then" not in function.keywords:
            raise function.refuse("takes no fused steps")
        else:
            self.input_count = len(problem.head.inputs)
        while not problem.inputs[self.input_count - 1]:
            self.input_count -= 1
        self.check_inputs({*stated, *resolved, *EXTRAS})
        self.keywords = self.attributes(stated, resolved)
        extras = {"region": problem.region, "resolved": resolved, "threads": problem.threads}
        self.keywords.update((name, extras[name]) for name in function.keywords & set(extras))

    def check_inputs(self, no_inputs: set[str]) -> None:
        taken = self.function.positional[:self.input_count]
        too_few = len(taken) < self.input_count and not self.function.takes_any_input
        if too_few or no_inputs.intersection(taken):
            raise self.function.refuse(f"does not take {self.input_count} inputs")

    def attributes(self, stated: dict[str, Any], resolved: dict[str, Any]) -> dict[str, Any]:
        function = self.function
        inputs = set(function.positional[:self.input_count])
        keywords = {}
        for name, value in stated.items():
            if name in function.keywords or function.takes_any_attribute:
                keywords[name] = value
            elif "resolved" not in function.keywords:
                raise function.refuse(f"does not take the attribute {name}")
        for name in function.required:
            if name not in {*keywords, *inputs, *EXTRAS}:
                if name not in resolved:
                    raise function.refuse(f"needs {name}, which this problem lacks")
                keywords[name] = resolved[name]
        return keywords

    def place(self, addresses: list[int]) -> None:
        problem = self.problem
        tensors = [tensor and tensor.at(address)
                   for tensor, address in zip(problem.inputs + problem.outputs, addresses)]
        self.addresses = addresses
        self.inputs, self.outputs = tensors[:self.input_count], tensors[len(problem.inputs):]
        if "out" in self.function.keywords:
            several = len(self.outputs) > 1
            self.keywords["out"] = Outputs(self.outputs) if several else self.outputs[0]
        if "then" in self.function.keywords:
            self.keywords["then"] = [step._replace(inputs=[tensors[i] for i in step.inputs])
                                     for step in problem.steps]

    def run(self, arguments: interface.Arguments) -> None:
        same_weights = bool(arguments.flags & interface.RUN_SAME_WEIGHTS)
        addresses = (arguments.inputs[:len(self.problem.inputs)] +
                     arguments.outputs[:len(self.problem.outputs)])
        # Making the views would take longer than a small kernel that is being timed.
        if not same_weights or addresses != self.addresses:
            self.place(addresses)
        if "same_weights" in self.function.keywords:
            self.keywords["same_weights"] = same_weights
        result = self.function.call(*self.inputs, **self.keywords)
        if "out" not in self.function.keywords:
            self.keep(result)

    def keep(self, result: Any) -> None:
        results = result if isinstance(result, tuple) else (result,)
        if not results or results[0] is None:
            raise TypeError(f"{self.function.name} returned nothing, and does not take `out`")
        for number, output in enumerate(self.outputs):
            if output is None:
                continue
            if number >= len(results) or results[number] is None:
                raise self.function.refuse(f"does not return output {number}")
            store(results[number], output)
