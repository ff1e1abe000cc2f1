"""Further functions of one element, and Mod."""
from math import inf, nan, pi
from typing import Any

from ..emit import Case
from .elementwise import SHAPE, broadcast_sizes, broadcasts, ranges, ranks
from .form import REALS, Builders, Form, Keys, Sweep
from .pooling import IMAGE, requantized
from .sizes import size_cases, sized

ATTRIBUTES: dict[str, Keys] = {
    "Swish": {"alpha": [None, 1.702, -0.5]},
    "HardSigmoid": {"alpha": [None, 0.375, -1], "beta": [None, 0.25]},
    "Selu": {"alpha": [None, 0.5], "gamma": [None, 3]},
    "Celu": {"alpha": [None, 0.3, 2.5]},
    **{op: {} for op in "Erf Sin Cos Reciprocal Ceil Round Sign Softplus Softsign Mish".split()}}

# Ties, their neighbours in f32, and where adding a large constant or a trip through s32 fails.
WHOLE = [0.5 - 2 ** -25, 0.5, 0.5 + 2 ** -24, 1 - 2 ** -24, 1, 1.5, 2.5, 3.5, 2 ** 22 + 0.5,
         2 ** 23 - 0.5, 2 ** 23 + 1, 2 ** 24 - 1, 2.0 ** 31, 2.0 ** 32, 2.0 ** 63]
# The quadrants, near and far: a short constant for pi loses the far ones.
QUADRANTS = [turns * pi / 4 for turns in [*range(1, 9), 100, 1002, 10004, 100006, 2 ** 22]]
# Where a formula changes its branch, or an exponential or its square leaves the range of f32.
BRANCHES = [2.0 ** -12, 0.5, 1, 2.5, 4, 6, 9, 15, 17, 20, 44, 45, 87, 88, 89, 104]
LANDMARKS: dict[str, list[Any]] = {"Ceil": WHOLE, "Round": WHOLE, "Sin": QUADRANTS,
                                   "Cos": QUADRANTS}
EXTREMES = [0.0, 2.0 ** -149, 2.0 ** -126, 2.0 ** -64, 2.0 ** 64, 2.0 ** 126, 1.5 * 2.0 ** 127, inf]


def _curve(op: str) -> Sweep:
    form = Form(op, IMAGE, varied=ATTRIBUTES[op], in_place=True, rationed=True)
    points = [sign * point for point in LANDMARKS.get(op, BRANCHES) + EXTREMES for sign in (1, -1)]
    spans = [{"min": -end, "max": end} for end in (0.001, 1, 20, 120, 60000)]
    return form, [
        ranks(form), ranges(form), *requantized(form), *size_cases(sized(form)),
        form.small("landmarks", "Where the function or its usual formulas turn.",
                   {"threads": [1], **form.varied}, inputs=[{"data": [*points, nan]}]),
        form.small("quick-ranges", "Dense samples, from near 0 to where an exponential overflows.",
                   {"fill": spans}, inputs=[[1501]])]


def _remainders(form: Form) -> list[Case]:
    def table(dividends: list[Any], divisors: list[Any]) -> list[Keys]:
        return [{"data": [[each] for each in dividends]}, {"data": divisors}]

    lowest = -2 ** 31
    return [
        form.small("signs", "Each pair of signs, with and without a remainder.",
                   {"dtype": ["s32", "s8", "s16", "s64"], "fmod": [None, 1]},
                   inputs=table([-128, -7, -6, -1, 0, 1, 6, 7, 127], [-128, -3, -1, 1, 3, 127])),
        form.small("integer-limits", "Operands that f32 does not hold, and the lowest over -1.",
                   {"fmod": [0, 1]}, dtype="s32",
                   inputs=table([lowest, lowest + 1, 2 ** 24 + 1, 2 ** 31 - 1],
                                [lowest, -7, -1, 2, 2 ** 24 + 1, 2 ** 31 - 1])),
        form.small("large-quotients", "Quotients with more digits than the type has.",
                   {"dtype": REALS}, fmod=1,
                   inputs=table([-60000, -5.5, -0.0, 0.0, 3, 1000.5, 60000, inf],
                                [-inf, -3, -0.7, 0.0, 0.0001, 0.1, 3, inf])),
        form.case("floored", "The sign of the divisor, in each type of integer.",
                  {"dtype": ["s32", "s8", "u8", "s16", "s64"], "W": ["1..17", 71, 4127],
                   "inputs": [[[3, "W"], shape] for shape in ([3, "W"], [], [3, 1])],
                   "fill": ["exact", "random", "wide", "negative"]}, fmod=0)]


def _mod(op: str) -> Sweep:
    form = Form(op, [SHAPE, SHAPE], fixed={"fmod": 1}, in_place=True, rationed=True)
    return form, [*_remainders(form), *broadcast_sizes(form), ranks(form, 2),
                  *({**case, **form.fixed} for case in broadcasts(form))]


def cases_for(form: Form) -> list[Case]:
    if form.op != "Pow":
        return []
    pairs = [("f32", "s64"), ("f16", "s64"), ("s32", "s64"), ("s64", "s32"), ("s32", "f32"),
             ("s64", "f32")]
    inputs = [[{"shape": [3, 19], "dtype": base}, {"shape": shape, "dtype": power}]
              for base, power in pairs for shape in ([], [3, 19])]
    return [form.small("mixed-exponents", "A base and an exponent of unlike types.",
                       {"inputs": inputs}, dtype=None)]


BUILDERS: Builders = {**{op: _curve for op in ATTRIBUTES}, "Mod": _mod}
