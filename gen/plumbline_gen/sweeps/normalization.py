"""Softmax and the normalisations."""
from typing import Any, Iterator

from ..emit import Case
from .form import FLOATS, LAYOUTS, MEMORY, Form, Keys, Sweep
from .pooling import IMAGE, MASKS, PEAKS, corners, peaks
from .reduction import ANY_FILL, RANKS
from .sizes import size_cases, sized

EPSILONS = [None, 0.25]
PER_CHANNEL_RANKS = [[2, "C", 19], [2, "C", 2, 3, 5], [1, "C", 2, 1, 3, 5]]


def _long(form: Form, inputs: list[Any], **fixed: Any) -> Case:
    return form.case("long", "Groups from short to long: cancellation shows best in short ones.",
                     {"K": [4, 40, 1030, 9000], "fill": ANY_FILL}, inputs=inputs, memory="dense",
                     **fixed)


def _long_offset(form: Form, inputs: list[Any]) -> list[Case]:
    """For the operators that take a variance."""
    return [form.case("long-offset", "A large mean, at the widths of language models and beyond.",
                      {"K": [4096, 16411, 66000]}, inputs=inputs, dtype="f32", fill="offset",
                      memory="dense", threads=2)
            ] if form.op in ("InstanceNormalization", "LayerNormalization") else []


def _along_an_axis(form: Form, own: Keys) -> list[Case]:
    return [
        form.case("axes", "Each axis of ranks 1 to 6.",
                  {"inputs": RANKS, "axis": [None, 0, 1, -2, 4], **own, "memory": MEMORY},
                  invalid="skip"),
        _long(form, [[1, 3, "K"]]), corners(form),
        form.rejected("refusals", "An axis that is out of range.", {"axis": [1, 3, -4]},
                      inputs=[[2, 3, 4]])]


def _softmaxes() -> Iterator[Sweep]:
    for op in ["Softmax", "LogSoftmax"]:
        form = Form(op, IMAGE, varied={"axis": [1, 2, 3]}, in_place=True)
        ranges = [{"min": -200, "max": 200}, {"min": 85, "max": 95}, {"min": -300, "max": -290}]
        yield form, _along_an_axis(form, {}) + [form.shaped(
            "ranges", "Inputs whose exponentials overflow or vanish.",
            {"fill": ranges, "C": [2, 10], "W": [5, 19]}, N=1, H=2), *size_cases(sized(
                form, group_fills=MASKS, axis=[None, 0, 1, 2])), *peaks(form, MASKS, axis=[0, 1])]


def _per_channel(op: str, parameters: int, own: Keys) -> Sweep:
    rest = [["C"]] * parameters
    form = Form(op, IMAGE + rest, varied={"epsilon": EPSILONS}, in_place=True)
    return form, [
        form.case("ranks", "One to four spatial axes.",
                  {"inputs": [[shape, *rest] for shape in PER_CHANNEL_RANKS], "C": [1, 10], **own,
                   "memory": MEMORY}),
        _long(form, [[2, 3, "K"]] + [[3]] * parameters),
        *_long_offset(form, [[1, 4, "K"]] + [[4]] * parameters),
        form.rejected("refusals", "Parameters for other channels than the input has.",
                      {"C": [2, 3, 4]}, inputs=[[1, 3, 4, 4], *rest]),
        *size_cases(sized(form, group_fills=PEAKS * (op == "InstanceNormalization")))]


def _trailing(op: str, parameters: int) -> Sweep:
    form = Form(op, IMAGE + [["W"]] * parameters,
                varied={"axis": [1, -1], "epsilon": EPSILONS}, in_place=True)
    shapes: list[Any] = [["W"], [3, "W"], [3, 1], [1], ["C", 3, "W"]]
    inputs = [[[2, "C", 3, "W"], *[shape] * count] for shape in shapes
              for count in range(1, parameters + 1)]
    return form, [
        form.case("parameters", "Each first axis, with every way that the parameters broadcast.",
                  {"inputs": inputs, "axis": [0, 1, 2, None], "C": [1, 5], "W": [2, 19],
                   "stash_type": [None, 1], "memory": MEMORY}, invalid="skip"),
        form.case("unlike-parameters", "A scale and a bias that broadcast in different ways.",
                  {"inputs": [[[2, 9, 3, 11], *pair[:parameters]] for pair in
                              ([[11], [3, 1]], [[3, 1], [11]], [[9, 1, 1], [1]])],
                   "axis": [1, 2, None], "dtype": FLOATS, "layout": LAYOUTS}, cover=3,
                  threads=2, memory="dense", fill="random"),
        form.case("ranks", "Ranks 1 to 6.",
                  {"inputs": [[shape, shape[-1:]] for shape, in RANKS], "axis": [None, 0, -2]},
                  invalid="skip"),
        _long(form, [[1, 3, "K"]] + [["K"]] * parameters), corners(form, [[9]]),
        *_long_offset(form, [[1, 4, "K"]] + [["K"]] * parameters),
        form.rejected("refusals", "An axis out of range, or a scale that does not broadcast.",
                      {"axis": [-1, 3], "K": [4, 3]}, inputs=[[2, 3, 4], ["K"]]),
        *size_cases(sized(form, *([IMAGE[0], shape] for shape in (["W"], ["H", "W"], [1])
                                  if [IMAGE[0], shape] != form.inputs),
                          group_fills=PEAKS, axis=[None, 1, 2]))]


def _lrn() -> Sweep:
    form = Form("LRN", IMAGE, fixed={"alpha": 0.5}, varied={"size": [3, 4]})
    return form, [
        form.case("windows", "Odd and even windows, some wider than the channels.",
                  {"size": "1..7", "C": [1, 2, 5, 18], "alpha": [None, 2], "beta": [None, 0.5, 1.3],
                   "bias": [None, 2.5], "inputs": [[shape] for shape in PER_CHANNEL_RANKS]}),
        form.case("usual-window", "The window of real networks, and a base that may be 0.",
                  {"C": [7, 41, 300], "bias": [None, 0], "fill": ANY_FILL},
                  inputs=[[1, "C", 3, 7]], size=5, alpha=0.5),
        form.case("mild-power", "An exponent so small that the power adds little to the bound.",
                  {"C": [1, 5]}, inputs=[[1, "C", 3, 7]], size=3, alpha=0.5, beta=0.125, threads=1,
                  memory="dense"),
        form.case("denormal-base", "A base too small for an estimate of its root.",
                  {"layout": LAYOUTS}, inputs=[[1, 37, 1, 37]], size=5, bias=2.0 ** -127,
                  dtype="f32", fill={"min": -1e-24, "max": 1e-24}, threads=1, memory="dense"),
        form.rejected("refusals", "An empty window.", {"size": [1, 0, -1]}, inputs=[[1, 3, 2, 2]]),
        form.case("wide-windows", "Windows past those of real networks.",
                  {"size": [8, 9, 16, 17, 31], "C": [7, 35, 67]}, inputs=[[1, "C", 2, 9]],
                  alpha=0.5),
        *size_cases(sized(form, usual={"size": [3, 5]}, size=[3, 4, 5], beta=[None, 0.5],
                          bias=[None, 2.5]))]


def sweeps() -> Iterator[Sweep]:
    yield from _softmaxes()
    yield _per_channel("BatchNormalization", 4, {"momentum": [None, 0.5],
                                                 "training_mode": [None, 0]})
    yield _per_channel("InstanceNormalization", 2, {})
    yield _trailing("LayerNormalization", 2)
    yield _trailing("RMSNormalization", 1)
    yield _lrn()
    form = Form("LpNormalization", IMAGE, varied={"axis": [1, 2, 3], "p": [1, 2]},
                in_place=True)
    yield form, _along_an_axis(form, {"p": [None, 1]}) + size_cases(
        sized(form, group_fills=PEAKS, axis=[None, 0, 1, 2]))
