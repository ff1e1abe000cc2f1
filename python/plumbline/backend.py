"""A module of functions as a plumb_backend."""
from __future__ import annotations

import ctypes
import platform
from types import ModuleType
from typing import Any, Callable

from plumbline import interface, report_exception
from plumbline.function import Call, Function, checked_names
from plumbline.problem import Problem

# The others would hand a function what it may misread with no sign in its parameters.
OPTIONAL_FEATURES = ("mixed_types", "block_scales")


def answering(action: Callable[..., None]) -> Callable[..., int]:
    """Turns exceptions into a status and a message. None may pass into C."""
    def answer(state: int, *arguments: Any) -> int:
        try:
            action(*[argument[0] for argument in arguments[:-1]])
            return interface.OK
        except NotImplementedError as error:
            status, text = interface.UNSUPPORTED, str(error) or "NotImplementedError"
        except BaseException as error:
            status, text = interface.FAILED, report_exception(error)
        arguments[-1][0].text = text.encode(errors="replace")[:interface.Message.text.size - 1]
        return status
    return answer


def declarations_of(module: ModuleType) -> ctypes.Array[interface.Declaration]:
    declared = getattr(module, "declarations", {})
    if not isinstance(declared, dict):
        raise TypeError('declarations must be a dict, as in {"exp_ulps": 16}')
    return (interface.Declaration * (len(declared) + 1))(
        *[interface.Declaration(str(name).encode(), str(value).encode())
          for name, value in declared.items()])


class Backend:
    """A worker holds one operator at a time, so its state is `call`."""

    def __init__(self, module: ModuleType, name: str):
        self.module = module
        self.functions: dict[str, Function] = {}
        self.call: Call | None = None
        checked_names("dtypes", getattr(module, "dtypes", ()), interface.DTYPES)
        chosen = checked_names("features", getattr(module, "features", ()), OPTIONAL_FEATURES)
        description = getattr(module, "description", f"Python {platform.python_version()}")
        self.table = interface.Table(
            size=ctypes.sizeof(interface.Table), interface_version=interface.VERSION,
            name=name.encode(), description=str(description).encode(),
            declarations=declarations_of(module), create=interface.Create(lambda: id(self)),
            configure=interface.Configure(answering(self.configure)),
            run=interface.Run(answering(self.run)), destroy=interface.Destroy(self.destroy),
            features=sum(flag for feature, flag in interface.FEATURES.items()
                         if feature in chosen or feature not in OPTIONAL_FEATURES))

    def function_for(self, op: str) -> Function:
        names = op.replace("+", "_"), op.partition("+")[0]
        for name in names:
            if name not in self.functions and hasattr(self.module, name):
                self.functions[name] = Function(self.module, name)
            if name in self.functions:
                return self.functions[name]
        raise NotImplementedError(f"there is no function {names[0]}")

    def configure(self, problem: interface.Problem, plan: interface.Plan) -> None:
        function = self.function_for(problem.op.decode())
        if not problem.resolved:
            # To call it invalid would earn a pass for a check that the function did not make.
            raise NotImplementedError("a function is never given an invalid problem")
        self.call = Call(function, Problem(problem))
        plan.allows_in_place = bool(function.in_place)

    def run(self, arguments: interface.Arguments) -> None:
        assert self.call
        self.call.run(arguments)

    def destroy(self, state: int) -> None:
        self.call = None
