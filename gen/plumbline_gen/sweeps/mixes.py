"""Products whose operands and result differ in type, with scales by tensor, row, channel or block.

All four operators are put as M rows by N channels, summed over a depth of K."""
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Optional, Sequence, Union

from ..emit import Case
from .form import (CODES, FILLS, LIFECYCLES, MEMORY, PACKED_CODES, REALS, SCHEDULES, SMALL_FLOATS,
                   STORAGE_TYPES, STRESS_FILLS, TAILS, THREADS, Form, Keys, slow)


class Operand(NamedTuple):
    dtype: str
    # What has a scale of its own: "line", a row or an output channel; or a block of B elements
    # along the "depth" or "across" the lines.
    scaled: Optional[str] = None
    keys: Keys = {}


Mix = tuple[Operand, Operand]


def _lines(dtype: str) -> Operand:
    return Operand(dtype, "line")


def _blocks(dtype: str, scale_dtype: str, **keys: Any) -> Operand:
    return Operand(dtype, "depth", {"scale_dtype": scale_dtype, **keys})


def _mixes(*pairs: tuple[Any, Any]) -> list[Mix]:
    """A bare name is an operand with one scale, or none."""
    def operand(each: Union[str, Operand]) -> Operand:
        return Operand(each) if isinstance(each, str) else each
    return [(operand(first), operand(second)) for first, second in pairs]


def _filled(mixes: Sequence[Mix], fill: str) -> list[Mix]:
    return [(first, second._replace(keys={**second.keys, "fill": fill})) for first, second in mixes]


# What libraries have kernels for, by the type of the result.
USUAL = {
    "f32": _mixes(("f16", "f16"), ("bf16", "bf16"), ("f32", "f16"), ("f32", "bf16"),
                  ("f32", _lines("qs8")), ("f32", _lines("qu4")), ("qu8", _lines("qs8")),
                  (_lines("qs8"), _lines("qs8")), (_lines("qs8"), _lines("qs4")),
                  ("f8e5m2", "f8e4m3"), (_lines("f8e4m3"), _lines("f8e4m3")), ("u8", "s8")),
    "f16": _mixes(("f16", _lines("qs8")), (_lines("qs8"), _lines("qs4")), ("f32", "f32")),
    "bf16": _mixes(("bf16", _lines("f8e4m3")), ("qs8", "qs8"), ("f32", "f32")),
    "s32": _mixes(("u8", "s8"), ("s8", "s8"), ("u8", "u8"), ("s8", "u8"), ("s16", "s16"),
                  (Operand("qu8", keys={"scale": 1, "zero_point": 119}),
                   Operand("qs8", keys={"scale": 1, "zero_point": -3})))}
BLOCKED = _mixes(
    ("f32", _blocks("qs4", "f16")), ("f32", _blocks("qu4", "f32")),
    ("f32", _blocks("qu4", "f16", offset="random")), ("f32", _blocks("f4e2m1", "e8m0")),
    (_blocks("qs8", "f16"), _blocks("qs4", "f16")), ("f16", _blocks("qs8", "f16")),
    ("bf16", _blocks("qs4", "bf16")), ("f32", _blocks("qu2", "f16")),
    (_lines("qs8"), _blocks("qs2", "bf16")), (_blocks("f8e4m3", "e8m0"), _blocks("f8e5m2", "e8m0")))
# One for each kind of kernel.
TYPICAL = [*BLOCKED[:3], *_mixes(("bf16", "bf16"), (_lines("qs8"), _lines("qs8")))]
EVERY = USUAL["f32"] + BLOCKED


@dataclass(frozen=True)
class Product:
    """One way to shape an operator's inputs."""

    form: Form
    shapes: list[list[Any]]
    # Of each operand.
    line_axes: tuple[int, int]
    depth_axes: tuple[int, int]
    fixed: Keys = field(default_factory=dict)
    varied: Keys = field(default_factory=dict)

    def inputs(self, mix: Mix) -> list[Any]:
        tensors: list[Any] = []
        for slot, operand in enumerate(mix):
            scaling: dict[Optional[str], Keys] = {
                None: {}, "line": {"axis": self.line_axes[slot]},
                "depth": {"axis": self.depth_axes[slot], "block_size": "B"},
                "across": {"axis": self.line_axes[slot], "block_size": "B"}}
            tensors.append({"shape": self.shapes[slot], "dtype": operand.dtype,
                            **scaling[operand.scaled], **operand.keys})
        return tensors + self.shapes[2:]

    def case(self, theme: str, about: str, mixes: Sequence[Mix], matrix: Keys,
             **fixed: Any) -> Case:
        """Blocks are of 32 and the result is f32, unless stated."""
        has_blocks = any(each.scaled in ("depth", "across") for mix in mixes for each in mix)
        usual = {"B": 32 if has_blocks else None, "output": {"dtype": "f32"}, **self.fixed}
        return self.form.case(
            theme, about,
            {"inputs": [self.inputs(mix) for mix in mixes], **matrix, "dtype": None},
            **{**{key: value for key, value in usual.items() if key not in matrix}, **fixed})


def _types(of: Product) -> list[Case]:
    sizes = {"M": [1, 19], "N": [5, 35], "K": [7, 71], "threads": [1, 3],
             "memory": ["dense", "padded"]}
    every_type = [*REALS, *CODES, *STORAGE_TYPES]
    return [
        *(of.case(f"mixes-to-{result}", f"The usual mixes of types, with a result in {result}.",
                  mixes, sizes, output={"dtype": result}) for result, mixes in USUAL.items()),
        of.case("narrow-results", "Results that are codes or small floats.",
                _mixes(("f32", "f32"), ("qs16", _lines("qs8")), ("qs8", _lines("qs4"))),
                {"output": [{"dtype": name} for name in ["qs8", *STORAGE_TYPES]], **sizes,
                 "fill": FILLS}),
        slow(of.case("all-mixes", "Every pair of operand types, and each with each result.",
                     _mixes(*((first, second) for first in every_type for second in every_type)),
                     {}, M=3, N=19, K=13, threads=2, memory="padded"))]


def _edges(of: Product) -> list[Case]:
    return [
        of.case("packed-rows", "Rows that end at each place in a byte.",
                _mixes(*(("f32", name) for name in [*PACKED_CODES, "f4e2m1"]), ("qs4", "qs4")),
                {"N": [1, 2, 3, 8, 17], "K": [1, 2, 3, 8, 17], "M": [1, 3]}, fill="exact"),
        of.case("block-scales", "Each format of block, for one row and many, whole and cut short.",
                BLOCKED, {"M": [1, 4, 19], "N": [1, 6, 35], "K": [31, 64, 97]}),
        of.case("block-sizes", "Depths on both sides of one and two blocks of each size.",
                BLOCKED[:3], {"B": [16, 32, 64, 128, 256, 1024], "M": [1, 5],
                              "K": ["B-1", "B", "B+1", "2*B", "3*B-2"]}, N=5, fill="exact"),
        of.case("block-axes", "Blocks across the rows or channels, and of odd sizes.",
                _mixes(("f32", Operand("qs4", "across")), (Operand("qu8", "across"), "qs8"),
                       ("f32", _blocks("qu4", "f32"))), {"B": [1, 3, 16], "M": [1, 5]},
                N=19, K=20, fill="exact"),
        of.case("odd-scales", "Scales that are 0, negative or denormal in f16.",
                _filled(BLOCKED, "special"), {"M": [1, 5]}, N=19, K=97, fill="random", threads=2,
                memory="dense"),
        of.case("extreme-codes", "The lowest and highest codes on both sides.",
                _filled(EVERY[4:], "wide"), {}, M=5, N=19, K=71, fill="wide", threads=2,
                memory="dense"),
        of.case("mixed-specials", "NaN, infinities and denormals in each operand.",
                _filled(_mixes(*((name, name) for name in ["bf16", *SMALL_FLOATS[:2]])), "special")
                + TYPICAL[:4], {"M": [1, 5]}, N=19, K=3, fill="special", threads=2, memory="dense")]


def _settings(of: Product) -> list[Case]:
    return [
        of.case("mixed-placements", "Mixes in each memory mode and lifecycle, and in a replay.",
                TYPICAL, {"memory": MEMORY, "lifecycle": LIFECYCLES, "schedule": SCHEDULES,
                          "threads": [1, 2, 3, 19, 64], "M": [1, 9], **of.varied},
                N=35, K=71, fill="exact"),
        of.case("mixed-sizes", "Each extent past the cache blocks.", TYPICAL,
                {"M": [2, 131], "N": [3, 287], "K": [33, 1311]}, fill="exact", threads=2,
                memory="dense", exclude=[{"M": 131, "N": 287}, {"M": 131, "K": 1311},
                                         {"N": 287, "K": 1311}])]


def _thorough(of: Product) -> list[Case]:
    results = {"output": [{"dtype": name} for name in REALS]}
    return [slow(case) for case in [
        of.case("mixed-tiles", "Each mix on both sides of the register tiles.", EVERY,
                {"M": "1..17", "N": ["1..17", "31..33"], "K": TAILS, **results}),
        of.case("mixed-settings", "Each mix with each setting, attribute and fill.", EVERY,
                {"memory": MEMORY, "threads": THREADS, "lifecycle": LIFECYCLES, **of.varied,
                 "schedule": SCHEDULES, "fill": FILLS + STRESS_FILLS, "M": [1, 19], **results},
                N=35, K=71),
        of.case("mixed-blocks", "Each mix past the cache blocks, and in long sums.", EVERY,
                {"M": [1, 5, 131], "N": [3, 287], "K": [33, 1311, 4127, 33000],
                 "B": [16, 32, 256, 1024], "lifecycle": ["once", "repeat"]}, memory="dense",
                exclude=[{"M": 131, "K": [4127, 33000]}, {"N": 287, "K": 33000},
                         {"M": 131, "N": 287, "K": 1311}])]]


def _other_shape(theme: str, of: Product) -> Case:
    return of.case(f"mixed-{theme}", "Mixes in another form of the operator.", TYPICAL,
                   {"M": [1, 9], **of.varied}, N=19, K=71)


def _products(form: Form) -> tuple[Product, dict[str, Product]]:
    """The form that meets every theme, and the others by name."""
    left, right, bias = ["M", "K"], ["K", "N"], ["N"]
    matrices: Keys = {"layout": None}
    if form.op == "MatMul":
        return Product(form, [left, right], (0, 1), (1, 0), matrices), {
            "batches": Product(form, [[2, *left], [2, *right]], (1, 2), (2, 1)),
            "shared-weights": Product(form, [[2, 3, *left], right], (2, 1), (3, 0))}
    if form.op == "Gemm":
        scalars: Keys = {"alpha": [None, 2], "beta": [None, 0.5], "clamp": [None, [-2, 3]]}
        return Product(form, [left, right[::-1], bias], (0, 0), (1, 1),
                       {**matrices, "transB": 1}, scalars), {
            "addend": Product(form, [left, right, ["M", "N"]], (0, 1), (1, 0), matrices, scalars),
            "transposed": Product(form, [left[::-1], right], (1, 1), (0, 0),
                                  {**matrices, "transA": 1})}
    channels, depth = (0, 1) if form.op == "Conv" else (1, 0)

    def convolution(shapes: list[list[Any]], **fixed: Any) -> Product:
        return Product(form, shapes, (0, channels), (1, depth), fixed,
                       {"strides": [None, [1, 2]], "clamp": [None, [-2, 3]]})

    def filters(group: str, *kernel: int) -> list[Any]:
        return [f"{group}N", "K", *kernel] if form.op == "Conv" else [f"{group}K", "N", *kernel]

    return convolution([[2, "K", 1, "M"], filters("", 1, 3), bias], pads=[0, 1, 0, 1]), {
        "pointwise": convolution([[1, "K", 2, "M"], filters("", 1, 1)]),
        "groups": convolution([[1, "2*K", 2, "M"], filters("2*", 2, 1), ["2*N"]], group=2),
        "depthwise": convolution([[1, "K", "N", "M"], ["K", 1, 3, 3], ["K"]], group="K",
                                 pads=[1, 1, 1, 1])}


def cases_for(form: Form) -> list[Case]:
    if form.op not in ("Conv", "ConvTranspose", "Gemm", "MatMul"):
        return []
    main, others = _products(form)
    return [*_types(main), *_edges(main), *_settings(main),
            *(_other_shape(theme, other) for theme, other in others.items()), *_thorough(main)]
