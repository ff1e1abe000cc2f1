"""Gathers and scatters by element and by tuple."""
from typing import Any

from ..emit import Case
from ..operators import words_of
from .elementwise import SHAPE
from .form import FILLS, LAYOUTS, MEMORY, Builders, Form, Keys, Sweep
from .pooling import requantized, rescaled
from .reduction import RANKS
from .sizes import PAST_16_BITS, PAST_BLOCKS, size_cases, sized

MANY = [*PAST_BLOCKS, PAST_16_BITS]
# Each end of an axis of 5, counted from both sides.
ENDS = [0, 4, -1, -5, 2]


def _gather_elements(op: str) -> Sweep:
    form = Form(op, [SHAPE, SHAPE], varied={"axis": [3, 0, 1, 2]}, rationed=True)
    indices: list[Any] = [[2, 3, 5], [1, 2, 19], {"shape": [3, 9, 19], "dtype": "s32"}]
    return form, [
        form.small("indices", "Indices of both types, with smaller extents than the data.",
                   {"inputs": [[[3, 9, 19], each] for each in indices], "axis": [None, 1, -1],
                    "layout": LAYOUTS}),
        form.small("ends", "Each end of the axis, counted from both sides.", {"axis": [0, 1]},
                   inputs=[[5, 5], {"data": [ENDS, ENDS[::-1]]}]),
        form.case("many-indices", "Many more indices than the axis has elements.",
                  {"I": MANY, "inputs": [[[2, 3], [2, "I"]], [[3], ["I"]]]}, axis=-1),
        form.case("ranks", "Ranks 1 to 6.",
                  {"inputs": [shapes * 2 for shapes in RANKS], "axis": [0, -1], "memory": MEMORY}),
        form.rejected("refusals", "Indices of another rank, or an axis out of range.",
                      {"inputs": [[[2, 4], [2, 3]], [[2, 4], [3]]], "axis": [1, 2]}),
        rescaled(form), *size_cases(sized(form))]


def _gather_nd(op: str) -> Sweep:
    form = Form(op, [SHAPE, ["N", 1]], rationed=True)
    data = [3, 3, 4, "W"]
    outers: list[Any] = [[], [3], [3, 3, 5]]
    tuples: Keys = {"T": "1..4", "batch_dims": [None, 1, 2], "W": [2, 19],
                    "inputs": [[data, [*outer, "T"]] for outer in outers]}
    return form, [
        form.small("quick-tuples", "Tuples of each length, under 0 to 2 batch axes.",
                   {**tuples, "layout": LAYOUTS}, invalid="skip"),
        form.case("tuples", "The same in each type and placement.", {**tuples, "memory": MEMORY},
                  invalid="skip", cover=3),
        form.small("ends", "Each end of each axis, counted from both sides.", {"W": [1, 19]},
                   inputs=[[5, 5, "W"], {"data": [[row, column] for row in ENDS[:4]
                                                  for column in ENDS[:4]]}]),
        form.case("many-indices", "Tuples past the blocks and past 2^16.",
                  {"I": MANY, "T": [1, 2]}, inputs=[[3, 2], ["I", "T"]]),
        form.rejected("refusals", "Tuples longer than the rank, or batches that differ.",
                      {"T": [1, 3], "B": [2, 3], "batch_dims": [0, 1]},
                      inputs=[[2, 4], ["B", "T"]]),
        *requantized(form), *size_cases(sized(form, [SHAPE, [3, 2]], [SHAPE, [5, 4]]))]


def _flags(form: Form, **fixed: Any) -> Case:
    return form.small("bool", "bool, which has no reduction.", {"W": [3, 71], "layout": LAYOUTS},
                      inputs=form.inputs, N=2, C=3, H=2, dtype="bool", **fixed)


def _scatter_elements(op: str) -> Sweep:
    reductions = words_of(op, "reduction")
    form = Form(op, [["N", "C+1", "H", "W+2"], SHAPE, SHAPE], in_place=True, rationed=True,
                varied={"axis": [3, 1, 2], "reduction": reductions}, omitted_dtypes=("bool",))
    return form, [
        _flags(form, axis=3),
        form.small("repeats", "Several updates of one element, from both ends of the axis.",
                   {"reduction": reductions[1:], "dtype": ["f32", "f16", "s32"]}, axis=1,
                   inputs=[[2, 5], {"data": [ENDS * 2, [3] * 10]}, [2, 10]]),
        form.small("collisions", "Many updates of few elements, which threads must not share.",
                   {"axis": [None, -1], "schedule": ["threads", "replay"]}, reduction="add",
                   inputs=[[70, 70], {"shape": [70, 70], "dtype": "s32",
                                      "fill": {"min": 0, "max": 2}}, [70, 70]],
                   fill="exact", threads=3),
        form.case("many-updates", "Updates past the blocks and past 2^16, of three elements.",
                  {"I": MANY, "reduction": ["add", "max", "min"]}, inputs=[[3], ["I"], ["I"]]),
        form.case("ranks", "Ranks 1 to 6.",
                  {"inputs": [shapes * 3 for shapes in RANKS], "axis": [0, -1],
                   "reduction": reductions, "memory": MEMORY}),
        form.rejected("refusals", "Updates shaped unlike the indices, or an axis out of range.",
                      {"K": [3, 2], "axis": [1, 2]}, inputs=[[2, 4], [2, 3], [2, "K"]]),
        *size_cases(sized(form, reduction=reductions[:2]))]


def _scatter_nd(op: str) -> Sweep:
    reductions = words_of(op, "reduction")
    form = Form(op, [["N", "C+1", "H", "W"], ["N", "C", 2], SHAPE], in_place=True, rationed=True,
                varied={"reduction": reductions}, omitted_dtypes=("bool",))
    data: list[Any] = [5, 3, 2, "W"]
    indices: list[list[int]] = [[1], [2, 2, 1], [7, 2], [2, 3, 3], [19, 4]]
    tuples = [[data, shape, shape[:-1] + data[shape[-1]:]] for shape in indices]
    return form, [
        _flags(form),
        form.small("quick-tuples", "Tuples of each length.",
                   {"inputs": tuples, "W": [2, 19], "reduction": reductions[:2],
                    "layout": LAYOUTS}),
        form.case("tuples", "The same with each reduction, type and placement.",
                  {"inputs": tuples, "W": [2, 19, 300], **form.varied, "memory": MEMORY}),
        form.small("repeats", "Several updates of one row, from both ends of the axis.",
                   {"reduction": reductions[1:], "dtype": ["f32", "f16", "s32"]},
                   inputs=[[5, 19], {"data": [[end] for end in ENDS * 2]}, [10, 19]]),
        form.small("collisions", "Many updates of few rows, which threads must not share.",
                   {"schedule": ["threads", "replay"], "fill": FILLS}, reduction="add",
                   inputs=[[3, 35], [287, 1], [287, 35]], threads=3),
        form.case("many-updates", "Updates past the blocks and past 2^16, of three elements.",
                  {"I": MANY, "reduction": ["add", "max", "min"]}, inputs=[[3], ["I", 1], ["I"]]),
        form.rejected("refusals", "Tuples longer than the rank, or updates of another shape.",
                      {"T": [1, 3], "K": [4, 3]}, inputs=[[2, 4], [1, "T"], [1, "K"]]),
        *size_cases(sized(form, reduction=reductions[:2]))]


BUILDERS: Builders = {"GatherElements": _gather_elements, "GatherND": _gather_nd,
                      "ScatterElements": _scatter_elements, "ScatterND": _scatter_nd}
