"""Operators that cut, repeat, mask or fold a tensor."""
from typing import Any

from .elementwise import SHAPE
from .form import FILLS, LAYOUTS, MEMORY, PAST_32_BITS, Builders, Form, Keys, Sweep
from .pooling import IMAGE, requantized
from .reduction import RANKS
from .sizes import Sized, size_cases, sized


def _parts(count: int) -> list[Keys]:
    return [{}] * count


def _split(op: str) -> Sweep:
    form = Form(op, [["N", "2*C", "H", "2*W"]], fixed={"num_outputs": 2, "outputs": _parts(2)},
                varied={"axis": [3, 1]}, rationed=True)
    return form, [
        form.small("parts", "Parts of unlike extents, some empty.",
                   {"A": [0, 1, 9], "B": [0, 2, 17], "axis": [None, 1, -1], "layout": LAYOUTS},
                   inputs=[["A+B+3"] * 3], split=["A", "B", 3], outputs=_parts(3)),
        *(form.small(f"equal-{count}", "Equal parts, of which the last may be shorter.",
                     {"K": [f"5*{count}", f"5*{count}-{count > 1:d}-{count > 2:d}"][:count],
                      "axis": [0, -1]},
                     inputs=[["K", "K"]], num_outputs=count, outputs=_parts(count))
          for count in (1, 3, 8)),
        form.case("long-parts", "Parts past a vector and past a block, in each placement.",
                  {"A": [1, 16, 35, 4127], "B": [3, 64, 287], "memory": MEMORY},
                  inputs=[[2, 3, "A+2*B"]], axis=-1, split=["A", "B", "B"], outputs=_parts(3)),
        form.case("ranks", "Ranks 1 to 6.", {"inputs": RANKS, "axis": [0, -1], "memory": MEMORY},
                  **form.fixed),
        form.rejected("refusals", "Parts that do not add up, or are not one for each output.",
                      {"split": [[1, 3], [2, 3], [5, -1], [4], [1, 1, 2]]}, inputs=[[4, 2]],
                      outputs=_parts(2)),
        *size_cases(sized(form))]


def _expand(op: str) -> Sweep:
    form = Form(op, [["N", 1, "H", "W"]], fixed={"shape": [1, "C", 1, 1]}, rationed=True)
    sizes = dict(zip("NCHW", [2, 9, 3, 19]))
    return form, [
        form.small("axes", "Each set of axes that grows.",
                   {**{name: [1, size] for name, size in sizes.items()}, "layout": LAYOUTS},
                   inputs=IMAGE, shape=list(sizes.values()), cover=3),
        form.small("ranks", "A shape with more or fewer axes than the input, and ones that keep.",
                   {"inputs": [[[]], [[3, 1]], [[2, 1, 1, 1]]],
                    "shape": [[1], [3, 19], [2, 1, 2, 1, 1, 5], [0]]}),
        form.case("all-axes", "Each set of axes that grows, in each type and placement.",
                  {**{name: [1, size] for name, size in sizes.items()}, "memory": MEMORY},
                  inputs=IMAGE, shape=list(sizes.values()), cover=3),
        form.rejected("refusals", "Extents that do not broadcast.",
                      {"shape": [[2, 3], [2, 2], [-1, 3]]}, inputs=[[1, 3]]),
        *requantized(form),
        *size_cases(Sized(form, [form.inputs, [["N", "C", "H", 1]], [["W"]], [[]]], {},
                          {"shape": SHAPE}))]


def _tile(op: str) -> Sweep:
    form = Form(op, IMAGE, varied={"repeats": [[1, 1, 1, 2], [2, 3, 1, 1], [1, 2, 2, 3]]},
                rationed=True)
    return form, [
        form.small("repeats", "From none to many copies, of rows shorter and longer than a vector.",
                   {"R": [0, 1, 5, 37], "W": [1, 3, 19], "S": [1, 3], "layout": LAYOUTS},
                   inputs=[[2, 3, "W"]], repeats=[1, "S", "R"]),
        form.case("many-repeats", "Copies past the blocks and past 2^16.",
                  {"R": [287, 4127, 65567], "W": [1, 3], "repeats": [["R", 1], [1, "R"]]},
                  inputs=[[2, "W"]]),
        form.case("ranks", "Ranks 0 to 6.",
                  {"inputs": [[[]], *RANKS], "memory": MEMORY,
                   "repeats": [[2, 1, 3, 1, 2, 2][:rank] for rank in (0, 1, 2, 3, 5, 6)]},
                  invalid="skip"),
        form.rejected("refusals", "Too few repeats, or a negative one.",
                      {"repeats": [[1, 2], [2], [1, -1]]}, inputs=[[2, 3]]),
        *requantized(form), *size_cases(sized(form, usual=form.varied))]


def _trilu(op: str) -> Sweep:
    form = Form(op, IMAGE, varied={"upper": [None, 0], "k": [None, -1, 1]}, in_place=True,
                rationed=True)
    return form, [
        form.small("diagonals", "Diagonals inside, at and past each corner, of wide and tall ones.",
                   {"k": ["0-H", "1-H", -1, 0, 9, "W-1", "W", "2^32"], "upper": [1, 0],
                    "H": [5, 35], "W": [3, 19]}, inputs=[[2, "H", "W"]]),
        form.case("far-diagonals", "Diagonals that do not fit 32 bits.",
                  {"F": [*PAST_32_BITS, "2^62"], "k": ["F", "0-F"], "upper": [1, 0]},
                  inputs=[[5, 19]], cover=3),
        form.case("ranks", "Ranks 2 to 6.", {"inputs": RANKS[1:], **form.varied, "memory": MEMORY}),
        form.rejected("refusals", "A vector.", {"inputs": [[[2, 3]], [[3]]]}),
        *requantized(form), *size_cases(sized(form))]


def _col2im(op: str) -> Sweep:
    form = Form(op, [["N", "6*C", "H*W"]], sums=True, rationed=True,
                fixed={"image_shape": ["H+1", "W+2"], "block_shape": [2, 3]})
    # The extent that has H or W windows of K taps, and R elements to spare.
    plane: Keys = {"inputs": [[2, "C*KH*KW", "H*W"]], "block_shape": ["KH", "KW"],
                   "strides": ["SH", "SW"], "dilations": ["DH", "DW"], "pads": ["A", "B", "B", 1],
                   "image_shape": ["H*SH-SH+DH*KH-DH+1-A-B", "W*SW-SW+DW*KW-DW-B+R"],
                   "invalid": "skip"}
    windows: Keys = {"KH": [1, 3], "KW": [1, 2, 5], "SH": [1, 2], "SW": [1, 2, 7], "DH": [1, 2],
                     "DW": [1, 3], "A": [0, 2], "B": [0, 1], "R": [0, 1], "H": [1, 4],
                     "W": [3, 19], "C": [1, 9]}
    other_ranks: list[Any] = [("one-axis", [[2, 9, 17]], [19], [3]),
                              ("three-axes", [[1, 24, 2 * 3 * 9]], [3, 4, 11], [2, 2, 3])]
    return form, [
        form.small("quick-windows", "Windows that overlap, leave gaps, or lie in the padding.",
                   {**windows, "layout": LAYOUTS}, **plane, fill="exact"),
        form.case("windows", "The same in triples, with wide kernels and strides.",
                  {**windows, "KW": [1, 2, 5, 31], "SW": [1, 2, 7, 16]}, **plane, cover=3),
        *(form.small(theme, "Another count of spatial axes.", {"fill": FILLS}, inputs=inputs,
                     image_shape=image, block_shape=block)
          for theme, inputs, image, block in other_ranks),
        form.rejected("refusals", "Columns that the windows do not account for.",
                      {"C": [4, 5], "L": [6, 7]}, inputs=[[1, "C", "L"]], image_shape=[3, 4],
                      block_shape=[2, 2]),
        *size_cases(sized(form))]


BUILDERS: Builders = {"Split": _split, "Expand": _expand, "Tile": _tile, "Trilu": _trilu,
                      "Col2Im": _col2im}
