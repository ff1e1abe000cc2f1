"""The outputs after the first: MaxPool's indices, and the statistics of LayerNormalization."""
from typing import Any, Callable

from ..emit import Case
from ..operators import OPERATORS
from .convolution import DILATIONS, PADS, STRIDES
from .form import (FILLS, LIFECYCLES, MEMORY, REALS, SCHEDULES, STRESS_FILLS, TAILS, THREADS, Form,
                   Keys, slow)
from .sizes import PAST_16_BITS, PAST_BLOCKS

# Each output has strides of its own.
STORED: list[Keys] = [{}, {"layout": "nhwc"}, {"layout": "nchw"}, {"memory": "far"}]


def _shared(form: Form, theme: str, outputs: list[Any], **features: Any) -> list[Case]:
    axes = {"outputs": outputs, "dtype": OPERATORS[form.op].dtypes, **features}
    return [
        form.shaped(theme, "The later outputs in each type, stored unlike the first too.",
                    {**axes, "C": [3, 19], "W": [5, 35], "fill": [*FILLS, "special", "offset"]},
                    N=2, H=3),
        form.shaped(f"{theme}-placements", "The same in each memory mode and lifecycle.",
                    {"memory": MEMORY, "lifecycle": LIFECYCLES, "threads": [1, 2, 3, 19, 64],
                     "schedule": SCHEDULES, "outputs": outputs[:2], "dtype": REALS},
                    N=2, C=5, H=7, W=9, fill="random"),
        slow(form.shaped(f"{theme}-tails", "The same, with every remainder of a vector.",
                         {**axes, "W": TAILS, "C": ["1..9", 17, 33], "threads": THREADS,
                          "fill": FILLS + STRESS_FILLS}, N=2, H=2))]


def _indices(form: Form) -> list[Case]:
    both: list[Keys] = [{}, {}]
    order = {"storage_order": [None, 1]}
    return [
        *_shared(form, "indices", [[{}, stored] for stored in STORED], **order),
        form.case("indices-windows", "Positions under pads, strides, dilations and ceil_mode.",
                  {**order, "pads": PADS[:4], "strides": STRIDES[:3], "dilations": DILATIONS[:3],
                   "ceil_mode": [0, 1], "dtype": ["f32", "u8"]},
                  inputs=[[2, 3, 6, 9]], kernel_shape=[3, 4], outputs=both, invalid="skip"),
        form.case("indices-ranks", "One and three spatial axes, and positions past 2^16.",
                  {"inputs": [[[2, 3, 9]], [[1, 2, PAST_16_BITS]], [[2, 3, 3, 4, 5]]],
                   "kernel_shape": [[2], [2, 2, 3]], **order, "dtype": ["f32"]},
                  outputs=both, invalid="skip", threads=2, memory="dense", fill="random")]


def _statistics(form: Form) -> list[Case]:
    outputs: list[Any] = [[{}, {}, {}], [{}, None, {}], [{}, {}], [{}, *STORED[-2:]]]
    return [
        *_shared(form, "statistics", outputs),
        form.case("statistics-sizes", "Groups of one element and long ones, and many groups.",
                  {"inputs": [[shape, shape[-1:]] for shape in ([3, "K"], ["K", 3])],
                   "K": [1, *PAST_BLOCKS], "fill": [*FILLS, "offset"], "dtype": REALS},
                  outputs=outputs[0], layout=None)]


_OPERATORS: dict[str, Callable[[Form], list[Case]]] = {
    "MaxPool": _indices, "LayerNormalization": _statistics}


def cases_for(form: Form) -> list[Case]:
    return _OPERATORS[form.op](form) if form.op in _OPERATORS else []
