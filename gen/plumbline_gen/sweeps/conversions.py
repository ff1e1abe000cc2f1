"""Small floats, narrow codes and block scales in the conversions and in Gather."""
from math import frexp, inf, nan
from typing import Any, Callable, NamedTuple

from ..emit import Case
from ..operators import OPERATORS
from .form import (CODES, FILLS, LIFECYCLES, MEMORY, PACKED_CODES, REALS, SCHEDULES, SMALL_FLOATS,
                   STORAGE_TYPES, STRESS_FILLS, TAILS, Form, Keys, slow)
from .pooling import IMAGE
from .sizes import PAST_16_BITS, PAST_BLOCKS


class Grid(NamedTuple):
    """The values of a type of float."""
    digits: int
    least: float
    highest: float


GRIDS = {"f16": Grid(11, 2 ** -24, 65504), "bf16": Grid(8, 2 ** -133, 255 * 2.0 ** 120),
         "f8e4m3": Grid(4, 2 ** -9, 448), "f8e5m2": Grid(3, 2 ** -16, 57344),
         "f4e2m1": Grid(2, 0.5, 6)}
FORMATS: list[tuple[str, str, Keys]] = [
    ("qs4", "f16", {}), ("qu4", "f32", {}), ("qu4", "f16", {"offset": "random"}),
    ("qs8", "bf16", {}), ("qu2", "f16", {}), ("f4e2m1", "e8m0", {}), ("f8e4m3", "f32", {})]
# Along axis A, in blocks of B.
BLOCKS: list[Keys] = [
    {"dtype": dtype, "axis": "A", "block_size": "B", "scale_dtype": scale_dtype, **keys}
    for dtype, scale_dtype, keys in FORMATS]
SCALED: list[Keys] = [{"dtype": name, key: value} for name in STORAGE_TYPES
                      for key, value in [("scale_dtype", "f32"), ("axis", 1)]]
ROWS: Keys = {"C": [1, 2, 19], "W": [1, 2, 35]}
SETTINGS: Keys = {"memory": MEMORY, "lifecycle": LIFECYCLES, "schedule": SCHEDULES,
                  "threads": [1, 2, 3, 19, 64]}


def _of_types(names: list[str]) -> list[Keys]:
    return [{"dtype": name} for name in names]


def _roundings(grid: Grid) -> list[float]:
    """Ties to an even and an odd neighbour, and the f32 on each side of them: among the denormals,
    above 1, before a power of two, and at the end of the range."""
    half = 2.0 ** -grid.digits
    last_half = half * 2.0 ** (frexp(grid.highest)[1] - 1)
    ties = [grid.least / 2, 3 * grid.least / 2, 1 + half, 1 + 3 * half, 2 - half,
            grid.highest - last_half, grid.highest + last_half]
    near = [tie + side * max(2.0 ** (frexp(tie)[1] - 24), 2.0 ** -149)
            for tie in ties for side in (-1, 0, 1)]
    return [sign * value for value in [*near, inf, 0.0] for sign in (1, -1)] + [nan]


def _ties(form: Form, names: list[str], **scaling: Any) -> list[Case]:
    return [form.case(f"ties-{name}", f"Where rounding to {name} changes its result.",
                      {"saturate": [None, 0] if name.startswith("f8") else None, "threads": [1]},
                      inputs=[{"data": _roundings(GRIDS[name])}],
                      output={"dtype": name, **scaling}, dtype="f32", layout=None, memory="dense",
                      fill="random") for name in names]


def _scaled(form: Form, place: Callable[[list[Keys]], Keys], **features: Any) -> list[Case]:
    """`place` gives the axes of a matrix in which the scaled tensor is each of some."""
    def case(theme: str, about: str, tensors: list[Keys], matrix: Keys, **fixed: Any) -> Case:
        axes = {**place(tensors), **features, **matrix}
        return form.case(theme, about, axes, **fixed, **({} if "inputs" in axes else
                                                         {"inputs": IMAGE}))

    stress = [*FILLS, "special", "wide"]
    return [
        case("narrow", "Small floats and narrow codes, in rows that end anywhere in a byte.",
             SCALED, {**ROWS, "fill": stress}, N=2, H=2),
        case("block-scales", "Each format of block along each axis, with odd scales too.", BLOCKS,
             {"A": [0, 1, 3], "B": [2, 3, 16], "fill": stress, "C": [3, 33], "W": [5, 32]},
             N=3, H=2),
        case("block-sizes", "Rows on both sides of one and two blocks of each size.", BLOCKS[:3],
             {"B": [16, 32, 128, 1024], "W": ["B-1", "B", "B+1", "3*B-2"]}, A=3, N=1, C=2, H=2),
        case("block-placements", "Blocks in each memory mode and lifecycle, and in a replay.",
             BLOCKS[:5], {**SETTINGS, "A": [1, 3]}, B=16, N=2, C=19, H=3, W=35),
        slow(case("narrow-tails", "The narrow types with every remainder, setting and fill.",
                  SCALED + BLOCKS, {"W": TAILS, "C": ["1..9", 17, 33], "A": [1, 3], **SETTINGS,
                                    "B": [16, 32], "fill": FILLS + STRESS_FILLS}, N=2, H=2)),
        slow(case("narrow-sizes", "The same, past the cache blocks and past 2^16.", SCALED + BLOCKS,
                  {"W": [*PAST_BLOCKS, PAST_16_BITS], "A": [1, 3], "B": [16, 64, 256, 1024]},
                  N=1, C=3, H=1))]


def _into_reals(tensors: list[Keys], *others: Any) -> Keys:
    return {"inputs": [[{"shape": IMAGE[0], **tensor}, *others] for tensor in tensors],
            "output": _of_types(REALS), "dtype": None}


def _quantize(form: Form) -> list[Case]:
    return [
        *_scaled(form, lambda tensors: {"output": tensors, "dtype": REALS}),
        *_ties(form, SMALL_FLOATS, scale=1),
        form.case("ties-codes", "Halves, and values past both ends of each narrow code.",
                  {"output": [{"dtype": name, "scale": 2, "zero_point": 1}
                              for name in ["qs16", *PACKED_CODES]]},
                  inputs=[{"data": [*range(-21, 34), -65539, -65537, 65531, 65533, inf, -inf]}],
                  dtype="f32", layout=None, threads=1, memory="dense", fill="random"),
        form.case("saturation", "Values past the range of a scaled 8-bit float.",
                  {"output": [{"dtype": name, "scale": 2.0 ** -14} for name in SMALL_FLOATS[:2]],
                   "saturate": [0, 1], "dtype": REALS}, inputs=[[3, 71]], layout=None,
                  fill="special")]


def _dequantize(form: Form) -> list[Case]:
    return [*_scaled(form, _into_reals), form.case(
        "to-bf16", "8-bit codes into bf16.", {"dtype": CODES, **ROWS}, inputs=IMAGE, N=2, H=2,
        output={"dtype": "bf16"})]


def _cast(form: Form) -> list[Case]:
    every_type = OPERATORS["Cast"].dtypes
    narrow = ["bf16", *SMALL_FLOATS]
    pairs = {"dtype": every_type, "output": _of_types(every_type)}
    once: Keys = {"inputs": [[3, 501]], "layout": None, "threads": 2, "memory": "padded"}
    return [
        *_ties(form, list(GRIDS)),
        form.case("to-narrow", "Each real type to each narrower float, with and without saturate.",
                  {"dtype": REALS, "output": _of_types(narrow), "saturate": [None, 0],
                   "fill": ["special", "wide"]}, **once),
        form.case("from-narrow", "The values of each narrow float, widened.",
                  {"dtype": narrow, "output": _of_types(REALS), "fill": ["special", "wide"]},
                  cover=3, **once),
        form.shaped("more-pairs", "Every pair of types, in rows that end anywhere in a byte.",
                    {**pairs, **ROWS, "fill": ["random", "special", "wide"]}, N=2, H=2,
                    invalid="skip"),
        slow(form.shaped("pairs-and-fills", "Every pair of types, with each fill and memory mode.",
                         {**pairs, "fill": FILLS + STRESS_FILLS, "memory": MEMORY}, N=1, C=3, H=2,
                         W=35, threads=2, invalid="skip", cover=3))]


def _gather(form: Form) -> list[Case]:
    axes = form.varied["axis"]
    return [
        *_scaled(form, lambda tensors: _into_reals(tensors, [5]), axis=axes),
        form.shaped("narrow-copies", "Narrow types that stay as they are.",
                    {"dtype": STORAGE_TYPES, **ROWS}, N=2, H=2)]


_OPERATORS: dict[str, Callable[[Form], list[Case]]] = {
    "QuantizeLinear": _quantize, "DequantizeLinear": _dequantize, "Cast": _cast, "Gather": _gather}


def cases_for(form: Form) -> list[Case]:
    return _OPERATORS[form.op](form) if form.op in _OPERATORS else []
