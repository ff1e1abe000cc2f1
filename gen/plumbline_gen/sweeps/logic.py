"""Comparisons, the operators on bool, and Where."""
from math import inf, nan
from typing import Any

from ..emit import Case
from .elementwise import SCALAR, SHAPE, broadcast_sizes, broadcasts, ranks
from .form import MEMORY, REALS, Builders, Form, Keys, Sweep
from .pooling import IMAGE
from .reduction import RANKS
from .sizes import size_cases, sized

SPECIALS = [-inf, -1, -2.0 ** -149, -0.0, 0.0, 2.0 ** -149, 1, 1 + 2 ** -23, inf, nan]
# Neighbours that f32 joins, and values whose low or high halves are alike.
INTEGERS = {"s32": [-2 ** 31, -1, 0, 2 ** 16, 2 ** 24, 2 ** 24 + 1, 2 ** 31 - 2, 2 ** 31 - 1],
            "s64": [-2 ** 32, -1, 0, 1, 2 ** 31, 2 ** 32 - 1, 2 ** 32, 2 ** 32 + 1, 2 ** 53 - 1]}


def _all_pairs(form: Form, theme: str, values: list[Any], dtypes: list[str]) -> Case:
    return form.small(theme, "Each of these values against each.", {"dtype": dtypes},
                      inputs=[{"data": [[value] for value in values]}, {"data": values}])


def _binary(form: Form) -> list[Case]:
    return [ranks(form, 2), *broadcasts(form), *broadcast_sizes(form)]


def _comparison(op: str) -> Sweep:
    form = Form(op, [SHAPE, SHAPE], rationed=True)
    return form, [*_binary(form), _all_pairs(form, "special-pairs", SPECIALS, REALS),
                  *(_all_pairs(form, f"{name}-pairs", values, [name])
                    for name, values in INTEGERS.items())]


def _connective(op: str) -> Sweep:
    form = Form(op, [SHAPE, SHAPE], in_place=True, rationed=True)
    return form, _binary(form)


def _not(op: str) -> Sweep:
    form = Form(op, IMAGE, in_place=True, rationed=True)
    return form, [ranks(form), *size_cases(sized(form))]


def _classifier(op: str) -> Sweep:
    signs: Keys = {"detect_negative": [None, 0], "detect_positive": [None, 0]}
    form = Form(op, IMAGE, varied=signs if op == "IsInf" else {}, rationed=True)
    return form, [
        ranks(form), *size_cases(sized(form)),
        form.small("specials", "Special values in each lane and tail, under each flag.",
                   {"dtype": REALS, "W": [1, 7, 16, 71], **form.varied}, inputs=[[9, "W"]],
                   fill="special"),
        form.small("largest", "The largest numbers, beside the infinities.",
                   {"threads": [1], **form.varied},
                   inputs=[{"data": [*SPECIALS, *(sign * (2 - 2 ** -23) * 2.0 ** 127
                                                  for sign in (1, -1))]}])]


def _where(op: str) -> Sweep:
    form = Form(op, [SHAPE] * 3, rationed=True)
    extents = dict(zip("CHW", [9, 3, 11]))
    partial: list[Any] = [[["H", "W"], SHAPE, []], [["N", 1, 1, "W"], [], SHAPE],
                          [[], SHAPE, ["C", 1, 1]], [SHAPE, ["W"], ["H", 1]]]
    return form, [
        form.case("broadcast", "An extent of 1 in each operand on each axis.",
                  {f"{name}{slot}": [1, size] for name, size in extents.items()
                   for slot in range(3)}, cover=3, threads=2,
                  inputs=[[2, *(f"{name}{slot}" for name in extents)] for slot in range(3)]),
        form.case("ranks", "Ranks 0 to 6.",
                  {"inputs": [shapes * 3 for shapes in [SCALAR, *RANKS]], "memory": MEMORY}),
        form.small("special-choices", "What is not chosen may be NaN or infinite.",
                   {"dtype": REALS},
                   inputs=[[3, 71], *[{"shape": [3, 71], "fill": "special"}] * 2]),
        form.small("unchosen-specials", "Only what is not chosen is NaN or infinite.",
                   {"dtype": REALS},
                   inputs=[{"shape": [4], "data": data} for data in (
                       [1, 0, 1, 0], [1, nan, 2, inf], [nan, 3, -inf, 4])]),
        form.rejected("refusals", "Extents that do not broadcast.", {"K": [4, 3], "L": [4, 2]},
                      inputs=[[2, 4], [2, "K"], ["L"]]),
        *size_cases(sized(form, *partial))]


BUILDERS: Builders = {
    **{op: _comparison for op in "Equal Less LessOrEqual Greater GreaterOrEqual".split()},
    **{op: _connective for op in ("And", "Or", "Xor")},
    "Not": _not, "IsNaN": _classifier, "IsInf": _classifier, "Where": _where}
