"""Arithmetic, activations and conversions."""
from typing import Any, Iterator

from ..emit import Case
from ..operators import words_of
from .form import (FILLS, FLOATS, MEMORY, STRESS_FILLS, ZERO_POINT_CHANNELS, ZERO_POINTS, Form,
                   Keys, Sweep)
from .pooling import IMAGE, alike_scales, rescaled, rescaled_rows
from .reduction import RANKS
from .sizes import size_cases, sized

SHAPE: list[Any] = IMAGE[0]
SCALAR: list[list[int]] = [[]]
# With the values to try for their attributes.
ACTIVATIONS: dict[str, Keys] = {
    "Clip": {"min": [None, -3], "max": [None, 2]},
    "LeakyRelu": {"alpha": [None, 0.3, 2.5, -1]},
    "Elu": {"alpha": [None, 0.3, 2.5]},
    "Gelu": {"approximate": words_of("Gelu", "approximate")},
    **{op: {} for op in "Relu Sigmoid Tanh HardSwish Exp Log Sqrt Abs Neg Floor".split()}}


def ranks(form: Form, count: int = 1) -> Case:
    return form.case("ranks", "Ranks 0 to 6.",
                     {"inputs": [shapes * count for shapes in [SCALAR, *RANKS]], **form.varied,
                      "memory": MEMORY}, **form.fixed)


def ranges(form: Form) -> Case:
    ends = [(-0.001, 0.001), (-1, 1), (-20, 20), (-120, -80), (80, 120), (-60000, 60000)]
    return form.case("ranges", "Inputs near 0, and where an exponential overflows or vanishes.",
                     {"fill": [{"min": low, "max": high} for low, high in ends], **form.varied,
                      "dtype": [name for name in form.dtypes if name in FLOATS]},
                     inputs=[[1501]], layout=None, threads=None, memory=None, **form.fixed)


def broadcasts(form: Form) -> list[Case]:
    one_way = form.op == "PRelu"
    extents = dict(zip("NCHW", [2, 9, 3, 11]))
    axes = {f"{name}{side}": [size] if one_way and side == 0 else [1, size]
            for name, size in extents.items() for side in (0, 1)}
    lower: list[Any] = [[], ["W"], [3, 1], [5, 1, "W"], [1, 1, 1, 1]]
    pairs = [[[2, 5, 3, "W"], shape] for shape in lower]
    if not one_way:
        pairs += [pair[::-1] for pair in pairs] + [[[2, 1, 3, 1, 2, "W"], [2, 1, 2, 1, 1]]]
    return [
        form.case("broadcast", "An extent of 1 on either side of each axis.", axes, cover=3,
                  inputs=[[f"{name}{side}" for name in extents] for side in (0, 1)], threads=2),
        form.case("outer", "Operands with equal counts of elements, along different axes.",
                  {"inputs": [[[2, "W", "W"], shape] for shape in (["W", 1], [1, "W"])] if one_way
                   else [[[1, "W", 1], [1, 1, "W"]], [[1, "W"], ["W", 1]]], "W": [2, 9]}),
        form.case("lower-ranks", "An operand with fewer axes.",
                  {"inputs": pairs, "W": [1, 7, 19], "memory": MEMORY}),
        form.case("mixed", "Operands that are stored unlike each other.",
                  {"inputs": [[[2, 9, 3, 11], {"shape": [2, 9, 3, 11], key: value}]
                              for key, value in [("layout", "nchw"), ("layout", "nhwc"),
                                                 ("memory", "dense"), ("memory", "far")]]}),
        form.rejected("refusals", "Extents that do not broadcast.", {"K": [4, 3, 0]},
                      inputs=[[2, 4], [2, "K"]])]


def broadcast_sizes(form: Form) -> list[Case]:
    seconds: list[Any] = [SHAPE, [], ["W"], ["C", 1, 1], ["N", "C", "H", 1]]
    pairs = [[SHAPE, shape] for shape in seconds]
    if form.op != "PRelu":
        pairs += [[[], SHAPE], [["N", 1, "H", 1], [1, "C", 1, "W"]]]
    return size_cases(sized(form, *(pair for pair in pairs if pair != form.inputs)))


def _own_cases(form: Form) -> list[Case]:
    if form.op in ("Min", "Max"):
        operands: list[Any] = [[2, 3, "W"], ["W"], [3, 1], [2, 1, 1], []]
        return [form.case("operands", "One to five operands.",
                          {"inputs": [operands[:count] for count in (1, 3, 5)], "W": [1, 19],
                           "fill": FILLS + ["special"]})]
    if form.op in ("Add", "Sub"):
        return [rescaled_rows(form)]
    if form.op == "Pow":
        powers = [{"shape": [], "data": [power]} for power in (2, 0.5, -1, 0, 3)]
        return [form.case("exponents", "Whole and half exponents, on bases of either sign.",
                          {"inputs": [[[3, 19], power] for power in powers]
                           + [[[3, 19], {"shape": [3, 19], "dtype": "s32"}]], "dtype": FLOATS,
                           "fill": [{"min": -3, "max": 3}, "special", "random"]}, layout=None)]
    if form.op == "Clip":
        return [form.case("limits", "Limits on one side of 0, that meet, or that cross.",
                          {"min": [-3, 1, 2], "max": [-1, 2, 3]}, inputs=[[3, 19]], layout=None)]
    return []


def _conversions() -> Iterator[Sweep]:
    channels = {"shape": SHAPE, "axis": "A"}
    sizes = {"A": [0, 1, 3], "C": [2, 9], "W": [3, 19], "memory": MEMORY}
    shifted = [{**codes, "axis": "A"} for codes in ZERO_POINTS]
    many: Keys = {"N": 2, "C": ZERO_POINT_CHANNELS, "H": 3, "W": ZERO_POINT_CHANNELS}
    form = Form("QuantizeLinear", IMAGE, fixed={"output": {"dtype": "qu8"}})
    yield form, [ranks(form), form.shaped(
        "scales", "Ties, saturation, both signs of code, and a scale for each channel.",
        {"output": [{"dtype": "qs8"}, {"dtype": "qs8", "scale": 0.25, "zero_point": 3},
                    {"dtype": "qu8", "scale": 0.01, "zero_point": 127},
                    {"dtype": "qs8", "axis": "A"}], **sizes,
         "fill": FILLS + STRESS_FILLS}, N=2, H=3), form.shaped(
        "zero-points", "A zero point for each channel.", {"output": shifted, "A": [1, 3]}, **many),
        *size_cases(sized(form, output=[{"dtype": "qu8"}, {"dtype": "qs8"},
                                        *({"dtype": "qs8", "axis": axis} for axis in (1, -1))]))]
    form = Form("DequantizeLinear", IMAGE)
    yield form, [ranks(form), form.case(
        "scales", "A scale for each channel, into both float types.",
        {"output": [{"dtype": name} for name in FLOATS], **sizes}, inputs=[channels], N=2, H=3),
        form.case("zero-points", "A zero point for each channel.",
                  {"inputs": [[{"shape": SHAPE, **codes}] for codes in shifted], "A": [1, 3],
                   "dtype": None}, **many),
        *size_cases(sized(form, *([{"shape": SHAPE, "axis": axis}] for axis in (1, 3)),
                          output=[{"dtype": name} for name in FLOATS]))]
    form = Form("Cast", IMAGE, fixed={"output": {"dtype": "f16"}})
    yield form, [ranks(form), form.shaped(
        "types", "Every pair of types.",
        {"output": [{"dtype": name} for name in form.dtypes], "W": [3, 19],
         "fill": FILLS + STRESS_FILLS}, N=1, C=3, H=2, threads=2, memory="padded", cover=3,
        invalid="skip"), *size_cases(sized(form, output=[{"dtype": name} for name in form.dtypes]))]


def sweeps() -> Iterator[Sweep]:
    for op in ["Add", "Sub", "Mul", "Div", "Min", "Max", "Pow", "PRelu"]:
        form = Form(op, [SHAPE, ["C", 1, 1] if op == "PRelu" else SHAPE], in_place=True)
        yield form, [ranks(form, 2), *broadcasts(form), *_own_cases(form), rescaled(form),
                     alike_scales(form), *broadcast_sizes(form)]
    for op, varied in ACTIVATIONS.items():
        form = Form(op, IMAGE, varied=varied, in_place=True)
        yield form, [ranks(form), ranges(form), *_own_cases(form), rescaled(form),
                     alike_scales(form), *size_cases(sized(form))]
    yield from _conversions()
