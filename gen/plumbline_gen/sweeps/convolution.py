"""Conv and ConvTranspose."""
from typing import Any, Iterator

from ..emit import Case
from ..operators import words_of
from .form import (CODES, FILLS, FLOATS_AND_CODES, FULL_DEPTH, MEMORY, OPEN_CLAMPS, PAST_32_BITS,
                   TAILS, THREADS, ZERO_POINT_CHANNELS, ZERO_POINTS, Form, Keys, Sweep)
from .sizes import Extent, Sized, size_cases

AUTO_PADS = words_of("Conv", "auto_pad")[1:]
PADS = [None, [1, 1, 1, 1], [0, 1, 2, 0], [2, 0, 0, 3], [4, 5, 4, 5]]
STRIDES = [None, [2, 2], [1, 2], [3, 1], [2, 3]]
DILATIONS = [None, [2, 2], [1, 3], [2, 1]]
CLAMPS = [None, [0, 6], [-0.5, 0.75]]
WIDE_WINDOWS: Keys = {
    "KH": [1, 4, 8, 16, 31], "KW": [1, 4, 6, 9, 11, 16, 17, 31],
    "strides": [None, [4, 4], [5, 8], [8, 7], [16, 16]], "dilations": [None, [4, 2], [1, 16]],
    "pads": [None, [7, 15, 8, 16]]}
DEPTHWISE_EXTREMES: list[tuple[str, str, Keys, Keys]] = [
    ("deep", "The same, with more channels than one step takes.",
     {"C": [776, 781]}, {"H": 3, "W": 4, "pads": [1, 0, 1, 2]}),
    ("tall", "The same, with more rows than one step takes.",
     {"strides": STRIDES[:2]}, {"C": 24, "H": 180, "W": 9, "pads": [1, 1, 2, 0]}),
    ("wide", "The same, with more columns than one step takes.",
     {"C": [8, 9]}, {"H": 3, "W": 1100, "pads": [0, 2, 0, 1]}),
    ("few-wide", "The same, with too few channels for a vector.",
     {"strides": STRIDES[:2]}, {"C": 2, "H": 3, "W": 1700, "pads": [0, 2, 0, 1]}),
    ("sparse", "The same, with a window that spans more than one step can hold.",
     {}, {"C": 8, "H": 57, "W": 58, "dilations": [28, 28]})]


def _weights(op: str, kernel: list[Any], grouped: bool = False) -> list[Any]:
    """For C input and M output channels, in each of G groups."""
    first, second = ("M", "C") if op == "Conv" else ("C", "M")
    return [f"G*{first}" if grouped else first, second, *kernel]


def _geometry(form: Form) -> list[Case]:
    op = form.op
    plane = [[1, "C", "H", "W"], _weights(op, ["KH", "KW"]), ["M"]]
    sizes = {"KH": [1, 2, 3], "KW": [1, 2, 3, 5, 7], "H": [1, 4, 7], "W": [1, 2, 5, 8, 13, 18],
             "C": [1, 3], "M": [1, 5], "strides": STRIDES, "dilations": DILATIONS}
    return [
        form.case("windows", "Strides, dilations and uneven pads, some wider than the window.",
                  {**sizes, "pads": PADS}, inputs=plane, invalid="skip", cover=3, threads=2,
                  memory="padded"),
        form.case("auto-pad", "Pads that the operator works out, odd totals included.",
                  {**sizes, "auto_pad": AUTO_PADS}, inputs=plane, invalid="skip"),
        form.case("one-axis", "One spatial axis.",
                  {"K": [1, 2, 3, 9, 24], "W": [1, 7, 16, 33], "C": [1, 6], "M": [1, 6, 17],
                   "strides": [None, [2], [3]], "dilations": [None, [2]],
                   "pads": [None, [1, 2], [23, 0]]},
                  inputs=[[2, "C", "W"], _weights(op, ["K"]), ["M"]], invalid="skip"),
        form.case("three-axes", "Three spatial axes.",
                  {"KD": [1, 2, 3], "KW": [1, 3], "D": [1, 4], "W": [3, 9], "C": [1, 3],
                   "M": [2, 9], "strides": [None, [2, 1, 2], [1, 2, 3]],
                   "dilations": [None, [2, 1, 1], [1, 2, 2]],
                   "pads": [None, [1, 1, 1, 1, 1, 1], [2, 0, 1, 0, 1, 2]], "memory": MEMORY},
                  inputs=[[2, "C", "D", 3, "W"], _weights(op, ["KD", 2, "KW"]), ["M"]],
                  invalid="skip")]


def _channels(form: Form) -> list[Case]:
    op = form.op
    return [
        form.case("filter-tails", "Output channels on both sides of the register tiles.",
                  {"M": TAILS, "K": [1, 3], "C": [1, 4, 7], "W": [3, 7, 13], "clamp": CLAMPS},
                  inputs=[[1, "C", 2, "W"], _weights(op, ["K", "K"])], pads=[0, 1, 1, 0],
                  invalid="skip"),
        form.case("pointwise", "Kernels of one tap, which are plain matrix products.",
                  {"W": ["1..13", "15..17", 25, 33], "M": [1, 4, 8, 13, 17], "C": [1, 2, 3, 5, 16],
                   "N": [1, 2], "strides": [None, [2, 2]], "clamp": CLAMPS, "memory": MEMORY},
                  inputs=[["N", "C", 3, "W"], _weights(op, [1, 1]), ["M"]], kernel_shape=[1, 1]),
        form.case("groups", "Groups, with one channel or several on each side.",
                  {"G": [2, 3, 8], "C": [1, 2, 5], "M": [1, 2, 9], "K": [1, 3], "N": [1, 2],
                   "strides": [None, [2, 1]], "threads": THREADS, "memory": MEMORY,
                   "clamp": CLAMPS},
                  inputs=[["N", "G*C", 5, 7], _weights(op, ["K", "K"], True), ["G*M"]],
                  group="G", pads=[1, 0, 0, 1]),
        form.case("blocks", "Depth, filters and positions on both sides of the cache blocks.",
                  {"C": [3, 129, 260, 645], "M": [5, 97, 193, 261], "W": [5, 100], "K": [1, 2],
                   "threads": [1, 2, 19], "schedule": ["threads", "replay"],
                   "lifecycle": ["once", "repeat"]},
                  inputs=[[1, "C", 2, "W"], _weights(op, [1, "K"]), ["M"]], memory="dense",
                  exclude=[{"C": [129, 260, 645], "M": [97, 193, 261], "W": 100}]),
        form.case("open-clamps", "A clamp with one limit, as in a fused ReLU.",
                  {"clamp": OPEN_CLAMPS, "G": [1, 16], "C": [1, 16], "dtype": FLOATS_AND_CODES},
                  inputs=[[1, "G*C", 2, 9], ["G*C", "C", 1, 2]], group="G", cover=3, threads=1,
                  exclude=[{"G": 16, "C": 16}], memory="dense"),
        form.case("light-blocks", "Few channels and taps, for which a block has more positions.",
                  {"C": [1, 3], "M": [3, 24], "W": [170, 171, 350], "K": [1, 2],
                   "strides": [None, [1, 2]], "threads": [1, 2]},
                  inputs=[[1, "C", 3, "W"], _weights(op, [1, "K"]), ["M"]], memory="dense")]


def _depthwise(form: Form) -> list[Case]:
    inputs = [["N", "C", "H", "W"], ["C", 1, "K", "K"], ["C"]]
    borders = ["negotiated", "dense", "short-left", "short-right", "short-top", "short-bottom"]
    return [
        form.case("depthwise-channels", "One filter for each channel, around the tiles.",
                  {"C": TAILS, "K": [1, 3, 5], "W": [3, 6], "strides": [None, [2, 2]],
                   "clamp": CLAMPS}, inputs=inputs, group="C", N=1, H=3, pads=[2, 1, 1, 2],
                  invalid="skip"),
        form.case("depthwise-windows", "The same, with every kind of window and placement.",
                  {"W": [1, 4, "7..9", "15..17", "31..33", 65], "K": [2, 3, 5, 7],
                   "C": [1, 2, 9, 16], "N": [1, 2], "H": [1, 6], "strides": STRIDES,
                   "dilations": DILATIONS, "pads": PADS, "memory": MEMORY, "threads": THREADS,
                   "lifecycle": ["once", "rerun", "reconfigure", "repeat"],
                   "schedule": ["threads", "replay"]}, inputs=inputs, group="C", invalid="skip"),
        *(form.case(f"depthwise-{theme}", about,
                    {"threads": [1, 2, 19], "clamp": CLAMPS[:2], "lifecycle": ["once", "repeat"],
                     "fill": FILLS, **axes}, inputs=inputs, group="C", N=1, K=3, **sizes)
          for theme, about, axes, sizes in DEPTHWISE_EXTREMES),
        form.case("depthwise-volumes", "The same, over one spatial axis and over three.",
                  {"inputs": [[[2, "C", 9], ["C", 1, 4]], [[2, "C", 3, 4, 6], ["C", 1, 2, 3, 2]]],
                   "C": [2, 8, 21], "auto_pad": AUTO_PADS}, group="C"),
        form.case("depthwise-small-planes", "Planes so small that channels lie close in NCHW.",
                  {"W": [1, 2, 4], "dtype": FLOATS_AND_CODES}, inputs=inputs, group="C", N=1, C=16,
                  H=1, K=1, layout="nchw", threads=1, memory="dense"),
        form.case("no-borders", "Problems beside those for which a kernel wants a border.",
                  {"strides": STRIDES[:3], "output": [None, {"layout": "nhwc"}], "W": [5, 19]},
                  inputs=inputs, group="C", N=2, C=3, H=5, K=3, pads=PADS[1], dtype="f32",
                  layout="nchw", threads=2, memory="negotiated"),
        form.case("lone-borders", "A pad on one side, and an output that may get no border.",
                  {"pads": [[int(side == i) for i in range(4)] for side in range(4)], "W": [10, 11],
                   "output": [None, {"memory": "dense"}]}, inputs=inputs, group="C", N=2, C=3, H=5,
                  K=3, dtype="f32", layout="nchw", threads=2, memory="negotiated", cover=3),
        form.case("borders", "The border that the kernel asks for, and one element less.",
                  {"memory": borders, "W": ["3..9", 16, 33], "K": [3, 5], "pads": PADS[1:4]},
                  inputs=inputs, group="C", N=2, C=3, H=5, dtype="f32", layout="nchw",
                  invalid="skip")]


def _wide_windows(form: Form) -> Case:
    plane = [35, 67] if form.op == "Conv" else [2, 3]
    return form.case(
        "wide-windows", "Kernels, strides and dilations past those of real networks.",
        {**WIDE_WINDOWS, "G": [1, 9], "C": [1, 2], "M": [1, 2], "fill": FILLS},
        inputs=[[1, "G*C", *plane], _weights(form.op, ["KH", "KW"], True), ["G*M"]], group="G",
        invalid="skip", exclude=[{"G": 9, "C": 2}, {"G": 9, "M": 2}])


def _sizes(form: Form) -> list[Case]:
    image = ["N", "C", "H", "W"]
    filters = _weights(form.op, ["K", "K"])
    scaled = {"shape": filters, "dtype": "qs8", "axis": filters.index("M")}
    window: Keys = {"K": [1, 3], "strides": STRIDES[:2], "pads": PADS[:2],
                    "clamp": [None, [-9, 20]], "dilations": DILATIONS[:2]}
    usual = {"K": [1, 2, 3, 5], "strides": STRIDES[:2], "pads": [*PADS[:2], [2, 2, 2, 2]]}
    batch = {"N": Extent(1, 2, 1, 1)}
    dense = {**batch, "C": Extent(1, 3, 19, 32), "M": Extent(1, 2, 19, 32),
             "H": Extent(1, 2, 2, 4), "W": Extent(1, 3, 19, 8)}
    depthwise = {**batch, "C": Extent(1, 3, 19, 32), "H": Extent(1, 2, 5, 8),
                 "W": Extent(1, 3, 19, 8)}
    each = ["C", 1, "K", "K"]
    return [
        *size_cases(Sized(form, [[image, filters, ["M"]], [image, filters], [image, scaled, ["M"]]],
                          window, {}, dense, usual)),
        *size_cases(Sized(form, [[image, each, ["C"]], [image, each]], {**window, "fill": FILLS},
                          {"group": "C"}, depthwise, usual, prefix="depthwise-"))]


def _quantized(form: Form) -> Case:
    shape = _weights(form.op, [3, 3])
    filters = shape.index("M")
    weights = [{"shape": shape, "dtype": "qs8", "axis": filters},
               {"shape": shape, "dtype": "qu8"},
               {"shape": shape, "dtype": "qs8", "fill": "wide"}]
    return form.case(
        "quantized", "A scale for each filter, mixed signedness, and extreme codes on both sides.",
        {"inputs": [[[1, "C", 4, 7], tensor, ["M"]] for tensor in weights], "C": [1, 2, 5, 16],
         "M": [1, 5, 17], "fill": ["exact", "random", "wide", "offset"], "dtype": CODES,
         "output": [None, {"dtype": "qs8"}, {"dtype": "qu8"}], "pads": PADS[:3], "clamp": CLAMPS})


def _filter_scales(form: Form) -> list[Case]:
    """Every path and block has its own way to find a filter's scale."""
    shape = _weights(form.op, ["K", "K"], True)
    weights = {"shape": shape, "dtype": "qs8", "axis": 0 if form.op == "Conv" else 1}
    inputs = [[2, "G*C", 3, "W"], weights, ["G*M"]]
    axes = {"K": [1, 3], "W": [3, 11], "dtype": CODES}
    return [
        form.case("filter-scales", "A scale for each filter, in groups and past a block of them.",
                  {"G": [1, 3], "M": [2, 19, 261], **axes, "lifecycle": ["once", "reconfigure"]},
                  inputs=inputs, group="G", C=2, cover=3, threads=3, memory="padded"),
        form.case("depthwise-scales", "The same, with one input channel in each group.",
                  {"G": [3, 19, 781], "M": [1, 2], **axes}, inputs=inputs, group="G", C=1,
                  cover=3, threads=3, memory="padded"),
        form.case("region-scales", "The same, for a region that starts at a later filter.",
                  {"G": [1, 19], "C": [1, 2], "M": [1, 19], "dtype": CODES}, inputs=inputs,
                  group="G", K=1, W=9, region={"start": [0, 5, 0, 0], "shape": [2, 11, 3, 9]},
                  exclude=[{"G": 1, "M": 1}], cover=3, threads=2, memory="dense"),
        form.case("zero-points", "A zero point for each filter.",
                  {"inputs": [[inputs[0], {**weights, **codes}, inputs[2]]
                              for codes in ZERO_POINTS], "C": [1, 5], **axes},
                  G=1, M=ZERO_POINT_CHANNELS, pads=[1, 0, 0, 1]),
        form.centred([[1, 5, 3, 11], _weights(form.op, ["K", "K"])], {"K": [1, 3]}, C=5, M=19)]


def _extremes(form: Form) -> list[Case]:
    def weights(filters: int, channels: int, *kernel: int) -> list[int]:
        return [filters, channels, *kernel] if form.op == "Conv" else [channels, filters, *kernel]

    return [
        form.special_weights(
            [[1, "G*C", 5, 6], _weights(form.op, [3, 3], True), ["G*M"]],
            {"G": [1, 8], "C": [1, 3], "M": [1, 2], "pads": PADS[:3], "strides": STRIDES[:2],
             "dilations": DILATIONS[:2]}, group="G"),
        form.full_sums([1, FULL_DEPTH, 1, 2], weights(3, FULL_DEPTH, 1, 1)),
        form.full_biases([[1, 3, 2, 5], weights(4, 3, 1, 2)])]


def _refusals(form: Form) -> Case:
    return form.rejected(
        "refusals", "Channels that do not match, and attributes out of range.",
        {"C": [4, 3], "group": [None, 0, 3], "strides": [None, [0, 1], [1]],
         "dilations": [None, [1, 0]], "pads": [None, [0, 0, -1, 0]], "B": [4, 5]},
        inputs=[[1, "C", 5, 5], [4, 4, 3, 3], ["B"]], cover=3)


def _own_cases(form: Form) -> list[Case]:
    if form.op == "Conv":
        filters = {"shape": ["C", 1, "K", "K"], "axis": 0}
        return [
            form.case("depthwise-zero-points", "A zero point for each filter of one channel.",
                      {"inputs": [[[1, "C", 3, 7], {**filters, **codes}] for codes in ZERO_POINTS],
                       "K": [1, 3], "dtype": CODES}, C=ZERO_POINT_CHANNELS, group="C"),
            form.case("far-strides", "Strides and dilations that do not fit 32 bits.",
                      {"S": PAST_32_BITS, "strides": [["S", 1], [1, "S"], None],
                       "dilations": [None, ["S", 1]]}, inputs=[[2, 3, 4, 9], [5, 3, 1, 3]]),
            form.case("long-sums", "Sums that overflow 16 bits, and that outgrow an s32 block.",
                      {"C": [64, 1000, 4100], "fill": ["exact", "random", "offset", "wide"]},
                      inputs=[[1, "C", 3, 4], [3, "C", 3, 3], [3]], memory="dense")]
    return [
        form.case("output-padding", "Extra output after each axis, below the stride or dilation.",
                  {"output_padding": [[1, 0], [0, 1], [1, 2]], "strides": STRIDES[1:],
                   "dilations": DILATIONS, "pads": PADS[:4], "K": "1..4", "W": [1, 4, 9],
                   "lifecycle": ["once", "reconfigure"]},
                  inputs=[[2, 3, 3, "W"], [3, 5, "K", "K"], [5]], invalid="skip"),
        form.case("output-shape", "Pads that follow from a stated output.",
                  {"OH": "5..8", "OW": "7..10", "auto_pad": [None, "SAME_UPPER", "SAME_LOWER"]},
                  inputs=[[1, 2, 3, 4], [2, 3, 3, 3]], strides=[2, 2], output_shape=["OH", "OW"],
                  invalid="skip")]


def sweeps() -> Iterator[Sweep]:
    for op, weights, strides in [("Conv", [5, "C", 3, 3], [None, [2, 1]]),
                                 ("ConvTranspose", ["C", 3, 3, 3], [None, [1, 2]])]:
        filters = weights[0] if op == "Conv" else weights[1]
        form = Form(op, [["N", "C", "H", "W"], weights, [filters]],
                    fixed={"pads": [1, 1, 1, 1]}, varied={"strides": strides}, sums=True)
        yield form, [*_geometry(form), *_channels(form), *_depthwise(form), _quantized(form),
                     *_filter_scales(form), *_extremes(form), *_own_cases(form), _refusals(form),
                     _wide_windows(form), *_sizes(form)]
