"""Reductions over a set of axes, and the searches along one."""
import itertools
from typing import Iterator

from ..emit import Case
from .form import MEMORY, STRESS_FILLS, Form, Sweep
from .pooling import IMAGE, MASKS, PEAKS, corners, peaks, requantized
from .sizes import size_cases, sized

SUMS = ["ReduceSum", "ReduceMean", "ReduceL2", "ReduceSumSquare"]
OTHERS = ["ReduceMax", "ReduceMin", "ReduceProd"]
RANKS: list[list[list[int]]] = [
    [[19]], [[5, 19]], [[3, 5, 9]], [[2, 3, 1, 4, 9]], [[2, 3, 2, 1, 3, 5]]]
ANY_FILL = ["exact", "random", *STRESS_FILLS]


def reductions(form: Form) -> list[Case]:
    subsets = [list(axes) for count in range(1, 5)
               for axes in itertools.combinations(range(4), count)]
    integers = form.case("equal-integers", "Counts whose reciprocal, rounded, falls short.",
                         {"K": [41, 49, 107]}, inputs=[[2, "K"]], axes=[1], dtype="s32",
                         layout=None, fill={"min": 1, "max": 1}, threads=1, memory="dense")
    return [
        form.case("axes", "Every set of axes, with and without keepdims.",
                  {"axes": [None, [], *subsets], "keepdims": [0, 1], "C": [3, 10], "W": [4, 19],
                   "noop_with_empty_axes": [0, 1]}, inputs=[[2, "C", 3, "W"]]),
        form.case("ranks", "Ranks 0 to 6, with axes that count from the end or are out of order.",
                  {"inputs": [[[]], *RANKS], "axes": [None, [0], [-1], [-1, 0], [4, 1, -3]],
                   "keepdims": [0, 1], "memory": MEMORY}, invalid="skip"),
        form.case("long", "Many terms in one output, along a row and across rows.",
                  {"inputs": [[[2, 3, "K"]], [["K", 2, 3]]], "K": [300, 4099, 20000],
                   "axes": [[0, 2], None], "fill": ANY_FILL}, memory="dense"),
        form.rejected("refusals", "Axes that are out of range or repeated.",
                      {"axes": [[1], [3], [-4], [1, 1], [1, -2]]}, inputs=[[2, 3, 4]]),
        *[integers] * ("s32" in form.dtypes), *requantized(form), corners(form, axes=[2])]


def _searches(form: Form) -> list[Case]:
    return [
        form.case("axes", "Each axis of ranks 1 to 6, with both types of index.",
                  {"inputs": RANKS, "axis": [None, -1, 1, -3, 4], "keepdims": [0, 1],
                   "select_last_index": [0, 1], "output": [None, {"dtype": "s32"}],
                   "memory": MEMORY}, invalid="skip"),
        form.case("long", "Positions that do not fit 8 or 16 bits.",
                  {"K": [300, 70000], "select_last_index": [0, 1], "fill": ANY_FILL},
                  inputs=[[3, "K"]], axis=1, layout=None, memory="dense"),
        form.case("long-columns", "The same, across rows.",
                  {"K": [300, 1100], "select_last_index": [0, 1], "fill": ANY_FILL},
                  inputs=[["K", 9]], axis=0, layout=None, memory="dense"),
        form.case("extremes", "Nothing but the lowest integer, or the highest.",
                  {"fill": [{"min": end, "max": end} for end in (-2 ** 31, 2 ** 31 - 1)],
                   "axis": [0, 1], "select_last_index": [0, 1]}, inputs=[[19, 19]], dtype="s32",
                  layout=None, cover=3, threads=1, memory="dense"),
        form.rejected("refusals", "An axis that is out of range or empty.",
                      {"axis": [1, 3, -4], "K": [0, 3]}, inputs=[[2, "K", 4]]),
        corners(form, axis=2)]


def sweeps() -> Iterator[Sweep]:
    for op in SUMS + OTHERS:
        form = Form(op, IMAGE, varied={"axes": [[1], [3], [2, 3], [0, 2]]},
                    sums=op in SUMS)
        sizes = sized(form, usual={"axes": [None, [-1]], "keepdims": [0, 1]},
                      group_fills=PEAKS * (op != "ReduceProd"), keepdims=[0, 1],
                      axes=[None, *form.varied["axes"]])
        extremes = peaks(form, MASKS, axes=[[0], [1]]) if op in ("ReduceMax", "ReduceMin") else []
        yield form, reductions(form) + size_cases(sizes) + extremes
    for op in ["ArgMax", "ArgMin"]:
        form = Form(op, IMAGE, varied={"axis": [1, 2, 3], "select_last_index": [0, 1]})
        sizes = sized(form, usual={"axis": [None, -1], "keepdims": [0, 1]}, group_fills=PEAKS,
                      axis=[None, 1, 2, 3], keepdims=[0, 1], output=[None, {"dtype": "s32"}])
        yield form, _searches(form) + size_cases(sizes) + peaks(form, MASKS, axis=[0, 1])
