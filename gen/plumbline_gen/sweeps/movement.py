"""Operators that move or resample elements."""
import itertools
from dataclasses import replace
from typing import Any, Iterator

from ..operators import words_of
from .form import LAYOUTS, MEMORY, PAST_32_BITS, Form, Sweep, core_types_of
from .pooling import IMAGE, alike_scales, rescaled
from .reduction import RANKS
from .sizes import PAST_16_BITS, PAST_BLOCKS, Extent, Sized, size_cases, sized

SHAPE = IMAGE[0]
# Those with no need of a region of interest.
COORDINATES = words_of("Resize", "coordinate_transformation_mode")[:5]
ROUNDINGS = words_of("Resize", "nearest_mode")
POLICIES = words_of("Resize", "keep_aspect_ratio_policy")
PAD_MODES = words_of("Pad", "mode")
# Each counts blocks of four elements.
BLOCK_EXTENTS = {"N": Extent(1, 1, 1, 2), "C": Extent(1, 2, 19, 16), "H": Extent(1, 1, 5, 2),
                 "W": Extent(1, 3, 19, 32)}


def _resize() -> Sweep:
    modes = ["nearest", "linear"]
    form = Form("Resize", IMAGE, fixed={"scales": [1, 1, 2, 1.5]},
                varied={"mode": modes}, omitted_dtypes=("s32",))
    how = {"mode": modes, "coordinate_transformation_mode": COORDINATES,
           "dtype": core_types_of("Resize")}
    return form, [
        form.case("scales", "Each mode, with factors whose coordinates fall on ties or between.",
                  {**how, "nearest_mode": ROUNDINGS, "W": [4, 9],
                   "scales": [[0.5, 0.25], [1, 0.6], [2, 2], [0.5, 2.5], [1, 4]]},
                  inputs=[[1, 3, 4, "W"]], axes=[2, 3],
                  invalid="skip", cover=3, threads=2, memory="padded"),
        form.case("sizes", "Stated extents, down to 1, and the policies that keep the aspect.",
                  {**how, "OH": [1, 3, 8], "OW": [1, 5, 19], "H": [1, 4], "W": [1, 7],
                   "keep_aspect_ratio_policy": POLICIES,
                   "exclude_outside": [None, 1], "cubic_coeff_a": [None, -0.5],
                   "extrapolation_value": [None, 9], "antialias": [None, 0]},
                  inputs=[[2, 9, "H", "W"]], axes=[2, 3], sizes=["OH", "OW"], invalid="skip"),
        form.case("three-sizes", "The aspect kept over three axes, of which any may rule.",
                  {"sizes": [list(sizes) for sizes in itertools.permutations([3, 8, 12])],
                   "keep_aspect_ratio_policy": POLICIES[1:]},
                  inputs=[[1, 2, 4, 4, 4]], axes=[2, 3, 4], dtype="f32", fill="random"),
        form.case("ranks", "Any two axes of ranks 2 to 6, channels included.",
                  {"inputs": RANKS[1:], "axes": [[0, 1], [-1, 1], [-2, -1]], **how,
                   "memory": MEMORY}, scales=[1.5, 2], invalid="skip"),
        form.rejected("refusals", "A factor of 0, or both factors and extents.",
                      {"scales": [[1, 2], [1, 0], [2], None], "sizes": [None, [2, 8]]},
                      inputs=[[2, 4]]),
        form.case("large-factors", "Factors past those of real networks, up and down.",
                  {**how, "scales": [[8, 16], [16, 5.5], [0.125, 0.0625]], "W": [17, 35]},
                  inputs=[[1, 2, 9, "W"]], axes=[2, 3], invalid="skip"),
        *size_cases(sized(form, usual={"mode": modes, "scales": [[1, 1, 2, 2]]},
                          scales=[[1, 1, 1, 1.5], [1, 1, 2, 0.5]],
                          coordinate_transformation_mode=COORDINATES))]


def _pad() -> Sweep:
    form = Form("Pad", IMAGE, fixed={"pads": [0, 1, 0, 2, 0, 0, 1, 1]},
                varied={"mode": ["constant", "edge"]})
    return form, [
        form.case("modes", "Each mode, with pads that crop, or are wider than the axis.",
                  {"mode": PAD_MODES, "A": [0, 1, 3, -1], "B": [0, 2, 9, -2], "W": [1, 2, 5, 18],
                   "axes": [[2, 3], [1, -1], [3, 0]], "constant_value": [None, 3]},
                  inputs=[[2, 5, 3, "W"]], pads=["A", "B", 1, "A"], invalid="skip", cover=3,
                  threads=2, memory="padded"),
        form.case("periods", "Pads that start at each phase of a reflected or wrapped row.",
                  {"mode": ["reflect", "wrap"], "A": "1..9"}, inputs=[[2, 5]], axes=[1],
                  pads=["A", "A"], dtype="f32", layout=None, threads=1, memory="dense",
                  fill="random"),
        form.case("ranks", "Ranks 1 to 6.",
                  {"inputs": RANKS, "mode": PAD_MODES, "axes": [[0], [-1]], "memory": MEMORY},
                  pads=[1, 2]),
        form.rejected("refusals", "Too few pads, or cropping more than there is.",
                      {"pads": [[0, 1, 0, 1], [1, 1], [0, -3, 0, -3]]}, inputs=[[2, 4]]),
        form.case("wide-pads", "Pads past a vector and past a block.",
                  {"mode": PAD_MODES, "A": [16, 31, 287], "B": [0, 17], "W": [5, 35],
                   "axes": [[1], [2]]}, inputs=[[2, "W", "W"]], pads=["A", "B"], fill="random"),
        *size_cases(sized(form, mode=PAD_MODES, constant_value=[None, 3],
                          pads=[[0, 0, 0, 1, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 1, 0]]))]


def _transpose() -> Sweep:
    form = Form("Transpose", IMAGE,
                varied={"perm": [[0, 2, 3, 1], [0, 3, 1, 2], [0, 1, 3, 2]]})
    edges = [1, 3, 4, "7..9", "15..17", 33, 70]
    return form, [
        form.case("orders", "Every order of four axes.",
                  {"perm": [list(order) for order in itertools.permutations(range(4))]},
                  inputs=[[2, 9, 3, 11]]),
        form.case("tiles", "Both extents around the tiles that are turned in registers.",
                  {"H": edges, "W": edges}, inputs=[["H", "W"]], layout=None),
        form.case("ranks", "Ranks 0 to 6, reversed.", {"inputs": [[[]], *RANKS], "memory": MEMORY}),
        form.rejected("refusals", "An order that repeats or misses an axis.",
                      {"perm": [[1, 0], [0, 0], [0, 2], [0]]}, inputs=[[2, 4]]),
        *size_cases(sized(form, perm=[None, [0, 2, 1, 3], *form.varied["perm"]]))]


def _concat() -> Sweep:
    form = Form("Concat", [SHAPE, SHAPE], varied={"axis": [1, 2, 3]})
    cases = [form.case(
        f"axis-{axis}", "Parts of unlike extents, some empty.",
        {"A": [0, 1, 9], "B": [0, 2, 17], "axis": [axis, axis - 4], "memory": MEMORY},
        inputs=[[part if index == axis else size for index, size in enumerate([2, 3, 2, 5])]
                for part in ("A", "B", 3)]) for axis in range(4)]
    return form, cases + [
        form.case("ranks", "Ranks 1 to 6, and one to seven parts.",
                  {"inputs": [shapes * count for shapes, count in zip(RANKS, [7, 1, 4, 2, 3])],
                   "axis": [0, -1]}),
        form.rejected("refusals", "Parts that differ on another axis.", {"axis": [1, 0, 2]},
                      inputs=[[2, 4], [2, 3]]),
        *size_cases(sized(form, [SHAPE, ["N", 1, "H", "W"], SHAPE], [["N", "C", "H", 1], SHAPE],
                          usual={"axis": [0, 1, -1]}, axis=[0, 1, 2, 3]))]


def _slice() -> Sweep:
    form = Form("Slice", IMAGE,
                fixed={"starts": [0, -99], "ends": [999, 9999], "axes": [1, 3]},
                varied={"steps": [[1, 1], [2, 1], [1, 2]]})
    return form, [
        form.case("ends", "Starts and ends inside, at and past each edge, in both directions.",
                  {"A": [0, 1, 5, -1, -7, 99, -99], "B": [0, 4, 19, -1, -6, 99, -99],
                   "S": [1, 2, 5, -1, -3], "axes": [[1], [2], [-1]]},
                  inputs=[[2, 9, 7, 19]], starts=["A"], ends=["B"], steps=["S"]),
        form.case("turned", "A later start, into an output of either layout.",
                  {"output": [{"layout": layout} for layout in LAYOUTS], "layout": LAYOUTS},
                  inputs=[[2, 19, 3, 21]], starts=[1, 2], ends=[18, 20], axes=[1, 3], cover=3,
                  threads=2, memory="dense", fill="random"),
        form.rejected("later-refusals", "A step of 0 on a later axis.", {"S": [1, 0]},
                      inputs=[[2, 4]], starts=[0, 0], ends=[2, 2], steps=[1, "S"]),
        form.case("far-ends", "Ends and steps that do not fit 32 bits.",
                  {"F": PAST_32_BITS + ["2^62"], "starts": [[1], ["0-F"], ["F"]],
                   "ends": [["F"], ["0-F"]], "steps": [None, [-1], ["F"]]},
                  inputs=[[3, 19]], axes=[1], layout=None),
        form.case("ranks", "Ranks 1 to 6, on the first axis by default.",
                  {"inputs": RANKS, "axes": [None, [-1]], "memory": MEMORY}, starts=[1], ends=[4]),
        form.rejected("refusals", "A step of 0, or an axis out of range.",
                      {"steps": [[1], [0]], "axes": [[1], [2]]}, inputs=[[2, 4]], starts=[0],
                      ends=[2]),
        form.case("long-steps", "Steps past those of real networks, in both directions.",
                  {"S": [4, 7, 8, 16, -4, -16], "axes": [[1], [2]]}, inputs=[[2, 67, 67]],
                  starts=["33-2*S"], ends=["33+8*S"], steps=["S"]),
        *size_cases(Sized(form, [IMAGE], {"axes": [[0, 2], [1, 3]], "starts": [[0, 0], [0, 1]],
                                          "steps": [None, [2, 1], [1, 3]]},
                          {"ends": [2 ** 20, 2 ** 20]}))]


def _reshape() -> Sweep:
    form = Form("Reshape", IMAGE,
                varied={"shape": [["N", "W", "H", "C"], [1, "N*C", 1, "H*W"]]})
    shapes: list[Any] = [[-1], [0, -1], [4, 0, -1], [2, 3, 2, 2, 5, 3], [360, 1], [0, 0, 0, 0],
                         [1, -1, 1]]
    return form, [
        form.case("shapes", "Inferred and copied extents, into ranks 1 to 6.",
                  {"shape": shapes, "memory": MEMORY}, inputs=[[2, 6, 3, 10]]),
        form.case("zeros", "A 0 that is an extent, and scalars.",
                  {"inputs": [[[0, 3]], [[1, 1]], [[]]], "shape": [[3, 0], [], [1]],
                   "allowzero": [0, 1]}, invalid="skip", layout=None),
        form.rejected("refusals", "Another count of elements, or two inferred extents.",
                      {"shape": [[8], [7], [-1, -1], [3, -1]]}, inputs=[[2, 4]]),
        form.rejected("undetermined", "An inferred extent beside one of 0.",
                      {"shape": [[0, -1], [-1, 3]], "allowzero": [0, 1]}, inputs=[[0, 3]]),
        *size_cases(sized(form, usual={"shape": [[-1], [0, -1]]}))]


def _gather() -> Sweep:
    form = Form("Gather", [SHAPE, [5]], varied={"axis": [0, 1, 2, 3]})
    indices: list[Any] = [[], [1], [19], [2, 3], [0], {"shape": [19], "dtype": "s32"}]
    return form, [
        form.case("indices", "Indices of ranks 0 to 2 and of both types, on each axis.",
                  {"inputs": [[[3, "C", 4, "W"], shape] for shape in indices],
                   "axis": [None, 1, -2, -1], "C": [2, 9], "W": [3, 300], "memory": MEMORY}),
        form.case("ranks", "Ranks 1 to 6.",
                  {"inputs": [shapes + [[4]] for shapes in RANKS], "axis": [0, -1]}),
        form.rejected("refusals", "An axis that is out of range.", {"axis": [1, 2, -3]},
                      inputs=[[2, 4], [3]]),
        *size_cases(Sized(form, [[SHAPE, [2]], [SHAPE, {"shape": [], "dtype": "s32"}]],
                          form.varied, usual={"axis": [None, -1]})),
        form.case("many-indices", "Indices past the blocks and past 2^16.",
                  {"I": [*PAST_BLOCKS, PAST_16_BITS], "axis": [0, 1]},
                  inputs=[[3, 2], ["I"]], layout=None, fill="random")]


def _blocks(op: str, shape: list[Any], own: dict[str, Any]) -> Sweep:
    form = Form(op, [shape], fixed={"B": 2, "blocksize": "B"}, varied=own)
    return form, [
        form.shaped("blocks", "Blocks of 1 to 5.",
                    {"B": "1..5", "C": [1, 2, 9], "W": [1, 4, 9], "H": [1, 3]}, N=2),
        form.rejected("refusals", "A block that does not divide the input.",
                      {"blocksize": [2, 3, 0]}, inputs=[[1, 4, 4, 4]]),
        form.shaped("large-blocks", "Blocks past those of real networks.",
                    {"B": [7, 8, 16], "C": [1, 3], "W": [1, 5]}, N=1, H=2),
        *size_cases(replace(sized(form), extents=BLOCK_EXTENTS))]


def sweeps() -> Iterator[Sweep]:
    for form, cases in [
            _resize(), _pad(), _transpose(), _concat(), _slice(), _reshape(), _gather(),
            _blocks("DepthToSpace", ["N", "B*B*C", "H", "W"],
                    {"mode": words_of("DepthToSpace", "mode")}),
            _blocks("SpaceToDepth", ["N", "C", "B*H", "B*W"], {})]:
        yield form, cases + [rescaled(form), alike_scales(form), form.shaped(
            "long-regions", "A region that crosses from one run of the input into the next.",
            {"layout": LAYOUTS}, N=2, C=9, H=4, W=13, dtype="f32", threads=2, memory="dense",
            fill="random", region={"start": [0, 2, 1, 2], "shape": [2, 9, 5, 14]})]
