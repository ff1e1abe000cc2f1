"""Pooling over windows and over whole channels."""
from dataclasses import replace
from math import inf, nan
from typing import Any, Iterator, Sequence

from ..emit import Case
from .convolution import AUTO_PADS, DILATIONS, PADS, STRIDES, WIDE_WINDOWS
from .form import CODES, FLOATS, LAYOUTS, MEMORY, PAST_32_BITS, STRESS_FILLS, Form, Keys, Sweep
from .sizes import PAST_16_BITS, PAST_BLOCKS, PAST_TILES, size_cases, sized

IMAGE = [["N", "C", "H", "W"]]
PEAKS: tuple[str, ...] = ("peaks",)
MASKS = (*PEAKS, "masked")
OWN_AXES: dict[str, Keys] = {
    "MaxPool": {},
    "AveragePool": {"count_include_pad": [0, 1]},
    "LpPool": {"p": [1, 2, 3], "mean": [0, 1], "count_include_pad": [0, 1]}}


def rescaled(form: Form) -> Case:
    return form.shaped(
        "rescaled", "An output with another scale, zero point or signedness than the input.",
        {"output": [{"dtype": "qu8", "scale": 0.0625, "zero_point": 100},
                    {"dtype": "qs8", "scale": 0.043, "zero_point": -7}],
         "dtype": CODES, "C": [2, 9], "W": [3, 19]}, N=1, H=3)


def alike_scales(form: Form) -> Case:
    codes = {"scale": 0.0625, "zero_point": 70}
    inputs = [{"shape": shape, **codes} if shape == form.inputs[0] else shape
              for shape in form.inputs]
    return replace(form, inputs=inputs).shaped(
        "alike-scales", "An output with the input's scale, its zero point, or both.",
        {"output": [codes, {**codes, "scale": 0.1}, {**codes, "zero_point": 61}],
         "layout": LAYOUTS, "dtype": CODES}, N=1, C=37, H=2, W=37, threads=1, memory="dense",
        fill="random")


def requantized(form: Form) -> list[Case]:
    """Nothing, for an operator that takes no codes."""
    return [rescaled(form), alike_scales(form)] if "qs8" in form.dtypes else []


def rescaled_rows(form: Form) -> Case:
    return form.shaped(
        "rescaled-rows", "Another scale or zero point, over whole vectors of codes.",
        {"output": [{"dtype": "qu8", "scale": 0.0625, "zero_point": 100},
                    {"dtype": "qs8", "scale": 0.043, "zero_point": -7},
                    {"dtype": "qs8", "scale": 0.0001, "zero_point": 5}],
         "dtype": CODES, "layout": LAYOUTS}, N=1, C=37, H=2, W=37, cover=3, threads=1,
        memory="dense")


def corners(form: Form, rest: Sequence[Any] = (), **fixed: Any) -> Case:
    """For an operator that combines the elements of each row."""
    rows = [[value] * 9 for value in (-inf, inf, nan, -0.0)]
    rows += [[-inf] * 8 + [1], [inf] + [1] * 7 + [-inf]]
    return form.case("corners", "Whole rows of one special value, and masked rows.",
                     {"dtype": FLOATS, "fill": None}, **fixed, threads=1, memory="dense",
                     inputs=[{"data": [rows]}, *rest])


def peaks(form: Form, fills: Sequence[str], **features: Any) -> list[Case]:
    """For an operator that looks for the extreme of each group, along either axis of a matrix."""
    return [form.case(
        "peaks", "One element that outweighs its group, at the ends and at the edges of blocks.",
        {"K": [7, 19, PAST_TILES, *PAST_BLOCKS, PAST_16_BITS], "inputs": [[[2, "K"]], [["K", 2]]],
         **features, "fill": list(fills)}, cover=3, layout=None, threads=2, memory="dense",
        exclude=[{"K": PAST_16_BITS, "inputs": [[["K", 2]]]}])]


def _windows(form: Form) -> list[Case]:
    own = {"ceil_mode": [0, 1], **OWN_AXES[form.op]}
    sizes = {"KH": [1, 2, 3], "KW": [1, 2, 3, 7], "H": [1, 4, 7], "W": [1, 2, 5, 6, 9, 18],
             "C": [1, 3], "strides": STRIDES, "dilations": DILATIONS}
    plane: Keys = {"inputs": [[1, "C", "H", "W"]], "kernel_shape": ["KH", "KW"], "invalid": "skip"}
    return [
        form.case("windows", "Windows that overhang, or lie wholly in the padding.",
                  {**sizes, "pads": PADS, **own}, **plane, cover=3, threads=2, memory="padded"),
        form.case("auto-pad", "Pads that the operator works out, odd totals included.",
                  {**sizes, "auto_pad": AUTO_PADS, **own}, **plane),
        form.case("auto-pad-gaps", "Strides so long that the pads worked out are negative.",
                  {"auto_pad": AUTO_PADS[:2], "W": [5, 8, 9], "KW": [1, 2], "C": [1, 9],
                   "H": [4, 7]}, **plane, KH=1, strides=[4, 5]),
        form.case("one-axis", "One spatial axis.",
                  {"K": [1, 2, 3, 7], "W": [1, 9, 16, 35], "C": [1, 10],
                   "strides": [None, [2], [3]], "dilations": [None, [2]],
                   "pads": [None, [1, 2], [3, 3]], **own},
                  inputs=[[2, "C", "W"]], kernel_shape=["K"], invalid="skip"),
        form.case("three-axes", "Three spatial axes.",
                  {"KD": [1, 2, 3], "KW": [1, 3], "D": [1, 4], "W": [3, 10], "C": [1, 9],
                   "strides": [None, [2, 1, 2], [1, 2, 3]], "dilations": [None, [2, 1, 2]],
                   "pads": [None, [1, 1, 1, 1, 1, 1], [2, 0, 1, 0, 1, 2]], "memory": MEMORY, **own},
                  inputs=[[2, "C", "D", 3, "W"]], kernel_shape=["KD", 2, "KW"], invalid="skip"),
        form.case("wide-windows", "Kernels, strides and dilations past those of real networks.",
                  {**WIDE_WINDOWS, "C": [1, 9], **own}, inputs=[[1, "C", 35, 67]],
                  kernel_shape=["KH", "KW"], invalid="skip"),
        form.case("large-windows", "Windows whose sums overflow 16 bits.",
                  {"K": [9, 17, 40], "fill": ["exact", "random", *STRESS_FILLS],
                   **OWN_AXES[form.op]},
                  inputs=[[1, 3, 41, 42]], kernel_shape=["K", "K"], strides=[11, 13],
                  pads=[1, 2, 3, 0], memory="dense"),
        form.case("usual-windows", "The windows of real networks, over whole vectors and blocks.",
                  {"inputs": [[[1, 2, 4, 530]], [[1, 1, 140, 37]], [[2, 50, 5, 7]]], "K": [2, 3, 4],
                   "strides": [None, [2, 2], [1, 3]], "pads": [None, [1, 1, 1, 1]],
                   "dtype": form.dtypes, "layout": LAYOUTS},
                  kernel_shape=["K", "K"], cover=3, memory="padded", fill="random"),
        form.case("usual-specials", "A NaN or an infinity at each tap of those windows.",
                  {"K": [2, 3], "strides": [None, [2, 2]], "layout": LAYOUTS},
                  inputs=[[1, 19, 6, 21]], kernel_shape=["K", "K"], pads=[1, 1, 1, 1], cover=3,
                  dtype="f32", fill="special", threads=1, memory="dense"),
        form.case("whole-plane", "One window that is the whole input.",
                  {"C": [3, 41, 105], "K": [3, 17], **OWN_AXES[form.op]},
                  inputs=[[2, "C", "K", "K"]], kernel_shape=["K", "K"]),
        form.case("whole-plane-padded", "The same window, with pads on one side that move it.",
                  {"pads": [[0, 0, 1, 1], [1, 1, 0, 0]], **OWN_AXES[form.op]},
                  inputs=[[2, 9, 3, 4]], kernel_shape=[3, 4]),
        form.case("far-strides", "Strides that do not fit 32 bits.",
                  {"S": PAST_32_BITS, "strides": [["S", 1], [1, "S"]]}, inputs=[[2, 3, 4, 9]],
                  kernel_shape=[2, 2]),
        form.rejected("refusals", "Windows that are empty, too large, or of the wrong rank.",
                      {"kernel_shape": [[2, 2], [0, 2], [2], [2, 9]], "strides": [None, [1, 0]],
                       "pads": [None, [0, -1, 0, 0]]}, inputs=[[1, 2, 4, 4]])]


def _window_sizes(form: Form) -> list[Case]:
    usual = {"kernel_shape": [[2, 2], [3, 3]], "strides": STRIDES[:2], "pads": PADS[:2]}
    return size_cases(sized(form, usual=usual, kernel_shape=[[3, 2], [2, 2], [3, 3]],
                            pads=[[1, 1, 1, 0], [1, 1, 1, 1]], dilations=DILATIONS[:2],
                            ceil_mode=[0, 1]))


def _global(form: Form) -> list[Case]:
    return [
        form.case("small-planes", "Many outputs of few terms, whose bounds are the tightest.",
                  {"W": [1, 2, 4]}, inputs=[[2, 150, 1, "W"]]),
        form.case("ranks", "One to four spatial axes.",
                  {"inputs": [[[2, "C", "W"]], [[2, "C", 2, 3, "W"]], [[2, "C", 2, 1, 3, "W"]]],
                   "C": [1, 10], "W": [1, 19], "memory": MEMORY}),
        form.case("large-planes", "Planes whose sums overflow 16 bits.",
                  {"H": [7, 17, 130], "fill": ["exact", "random", *STRESS_FILLS]},
                  inputs=[[1, 3, "H", "H"]], memory="dense")]


def sweeps() -> Iterator[Sweep]:
    for op, own in OWN_AXES.items():
        form = Form(op, IMAGE, sums=op != "MaxPool",
                    fixed={"kernel_shape": [3, 2], "pads": [1, 1, 1, 0]},
                    varied={"strides": [None, [2, 2]], **own})
        yield form, _windows(form) + [rescaled(form), rescaled_rows(form), alike_scales(form),
                                      corners(form, kernel_shape=[8]), *_window_sizes(form)]
    for op in ["GlobalAveragePool", "GlobalMaxPool"]:
        form = Form(op, IMAGE, sums=op != "GlobalMaxPool")
        yield form, _global(form) + [rescaled(form), alike_scales(form), corners(form),
                                     *size_cases(sized(form, group_fills=PEAKS))]
