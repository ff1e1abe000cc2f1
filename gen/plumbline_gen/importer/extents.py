"""The symbolic extents of a model, and the values that the user gives them."""
import itertools
import math
import re
import shlex
from typing import Any, Iterator, Mapping, Optional, Sequence

from ..errors import BadInput
from .elements import element_named
from .values import Value

Dims = Mapping[str, int]

MOST_COMBINATIONS = 256


def _symbols(info: Any) -> list[Optional[str]]:
    """For each axis, the name by which --dim sets it, or None if it is fixed."""
    return [None if dim.HasField("dim_value") and dim.dim_value >= 0
            else str(dim.dim_param) if dim.dim_param not in ("", "?") else f"{info.name}:{axis}"
            for axis, dim in enumerate(info.type.tensor_type.shape.dim)]


def _terms(symbol: str) -> list[list[str]]:
    """Exporters name some extents by a formula, such as `past + 1`. These are its factors."""
    return [[factor.strip() for factor in term.split("*")] for term in symbol.split("+")]


def _is_number(factor: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,15}", factor))


def _names_in(symbol: str) -> list[str]:
    return [factor for term in _terms(symbol) for factor in term if not _is_number(factor)]


def _extent(symbol: str, dims: Dims) -> Optional[int]:
    if symbol in dims:
        return dims[symbol]
    if not all(name in dims for name in _names_in(symbol)):
        return None
    return sum(math.prod(int(factor) if _is_number(factor) else dims[factor] for factor in term)
               for term in _terms(symbol))


def declared_value(info: Any, dims: Dims) -> Value:
    tensor = info.type.tensor_type
    value = Value(info.name, element_named(tensor.elem_type))
    extents = [dim.dim_value if symbol is None else _extent(symbol, dims)
               for symbol, dim in zip(_symbols(info), tensor.shape.dim)]
    if tensor.HasField("shape") and None not in extents:
        value.extents = tuple(extent or 0 for extent in extents)
    return value


def check_dims(inputs: list[Any], dims: Dims) -> None:
    """The user must set each symbolic extent of the inputs, and no other."""
    symbols = [symbol for info in inputs for symbol in _symbols(info) if symbol]
    names = dict.fromkeys(name for symbol in symbols for name in _names_in(symbol))
    for name in dims:
        if name not in names and name not in symbols:
            raise BadInput(f"--dim {name}: the model's inputs have no such extent; they have "
                           + (", ".join(names) or "only fixed ones"))
    unset = dict.fromkeys(name for symbol in symbols if _extent(symbol, dims) is None
                          for name in _names_in(symbol) if name not in dims)
    if unset:
        raise BadInput("the model's inputs have symbolic extents; set them, as in "
                       + " ".join("--dim " + shlex.quote(f"{name}=1") for name in unset))


def combinations(choices: Mapping[str, Sequence[int]]) -> Iterator[Dims]:
    count = math.prod(map(len, choices.values()))
    if count > MOST_COMBINATIONS:
        raise BadInput(f"--dim gives {count} combinations; the most is {MOST_COMBINATIONS}")
    return (dict(zip(choices, extents)) for extents in itertools.product(*choices.values()))
