"""What a family says about an operator, and the values that every sweep draws on."""
from dataclasses import dataclass, field
from math import inf
from typing import Any, Callable

from ..emit import Case
from ..operators import OPERATORS

Keys = dict[str, Any]

# The types that meet every theme. Known-failure lists name the variants of those covers, which
# one more value on an axis would all change, so any other type gets themes of its own.
FLOATS = ["f32", "f16"]
CODES = ["qu8", "qs8"]
FLOATS_AND_CODES = FLOATS + CODES
CORE_TYPES = [*FLOATS, "s32", *CODES]
REALS = [*FLOATS, "bf16"]
SMALL_FLOATS = ["f8e4m3", "f8e5m2", "f4e2m1"]
PACKED_CODES = ["qs4", "qu4", "qs2", "qu2"]
# What only products, conversions and Gather take.
STORAGE_TYPES = [*SMALL_FLOATS, "qs16", *PACKED_CODES]
PLAIN_TYPES = ["s8", "u8", "s16", "s64", "bool"]

LAYOUTS = ["nchw", "nhwc"]
THREADS = [1, 2, 3, 8, 18, 19, 32, 64]
FEW_THREADS = [1, 3, 19]
MEMORY = ["dense", "padded", "sliced", "misaligned", "negotiated", "far"]
FEW_MEMORY = ["dense", "padded", "sliced"]
LIFECYCLES = ["once", "rerun", "repeat", "reconfigure", "retune"]
SCHEDULES = ["threads", "replay"]
FILLS = ["exact", "random"]
STRESS_FILLS = ["special", "negative", "offset", "wide"]

# Every extent up to twice a vector of 8, plus one, then both sides of the wider tiles.
TAILS = ["1..17", "23..25", "31..33", "63..65"]
# Values that a 32-bit integer, signed or not, turns into small or negative ones.
PAST_32_BITS = ["2^31", "2^32", "2^32+1"]
# The most products of 255 and -128 whose sum is an s32.
FULL_DEPTH = 2 ** 31 // (255 * 128)
# Limits that leave one side open.
OPEN_CLAMPS = [[0, inf], [-inf, 0.5]]
# Kernels drop a correction where the codes of an operand are centred.
CENTRED: list[Keys] = [{"dtype": "qs8", "zero_point": 0}, {"dtype": "qu8", "zero_point": 128}]
OFF_CENTRE: list[Keys] = [{"dtype": "qs8", "zero_point": -9}, {"dtype": "qu8", "zero_point": 0}]
# Codes with a zero point for each channel. Unstated ones are the same in all channels.
ZERO_POINT_CHANNELS = 19
ZERO_POINTS: list[Keys] = [
    {"dtype": dtype, "zero_point": [middle + 7 * i % 23 - 11 for i in range(ZERO_POINT_CHANNELS)]}
    for dtype, middle in [("qs8", 0), ("qu8", 128)]]


def core_types_of(op: str) -> list[str]:
    """Or all that the operator takes, if it takes none of those."""
    taken = OPERATORS[op].dtypes
    return [name for name in taken if name in CORE_TYPES] or taken


def quick(case: Case) -> Case:
    return {**case, "tags": [tag for tag in case["tags"] if tag != "slow"]}


def slow(case: Case) -> Case:
    return {**case, "tags": [*quick(case)["tags"], "slow"]}


@dataclass(frozen=True)
class Form:
    """An operator on tensors whose extents are N, C, H and W, valid for any values above 0."""

    op: str
    inputs: list[Any]
    # Attributes and settings that hold in every common case, and axes to mix into them.
    fixed: Keys = field(default_factory=dict)
    varied: Keys = field(default_factory=dict)
    # A lost term shows only in the exact fill and lost precision only in the random one, so each
    # variant of an operator that sums gets both.
    sums: bool = False
    in_place: bool = False
    output_rank: int = 4
    # Types of the operator that some of those attributes do not go with.
    omitted_dtypes: tuple[str, ...] = ()
    # Its cases are slow unless they are marked quick, and it gets a digest of the common ones.
    rationed: bool = False

    @property
    def dtypes(self) -> list[str]:
        return [name for name in core_types_of(self.op) if name not in self.omitted_dtypes]

    def case(self, theme: str, about: str, matrix: Keys, **fixed: Any) -> Case:
        """A pairwise cover, which also varies whatever usual setting it is not told about."""
        cover = fixed.pop("cover", 2)
        exclude = fixed.pop("exclude", None)
        usual = {"dtype": self.dtypes, "layout": LAYOUTS, "threads": FEW_THREADS,
                 "memory": FEW_MEMORY, "fill": None if self.sums else FILLS}
        axes = {**matrix, **{key: values for key, values in usual.items()
                             if key not in matrix and key not in fixed}}
        case = {"name": f"{self.op.lower()}-{theme}", "about": about,
                "tags": ["sweep", theme, *["slow"] * self.rationed],
                "op": self.op, **fixed, "cover": cover,
                "matrix": {key: values for key, values in axes.items() if values},
                "exclude": exclude}
        return {key: value for key, value in case.items() if value is not None}

    def shaped(self, theme: str, about: str, matrix: Keys, **fixed: Any) -> Case:
        """The same, on the form's own inputs and attributes."""
        taken = {**matrix, **fixed}
        return self.case(
            theme, about,
            {**matrix, **{key: values for key, values in self.varied.items() if key not in taken}},
            inputs=self.inputs,
            **{key: value for key, value in self.fixed.items() if key not in taken}, **fixed)

    def small(self, theme: str, about: str, matrix: Keys, **fixed: Any) -> Case:
        """A quick cover that varies only what it is told to."""
        usual = {"dtype": self.dtypes[0], "layout": None, "threads": 2, "memory": "padded",
                 "fill": "random"}
        return quick(self.case(theme, about, matrix, **{
            **{key: value for key, value in usual.items() if key not in matrix}, **fixed}))

    def centred(self, shapes: list[Any], matrix: Keys, **fixed: Any) -> Case:
        """For a product of two operands."""
        codes = CENTRED + OFF_CENTRE
        pairs = [[{"shape": shapes[0], **first}, {"shape": shapes[1], **second}]
                 for first in codes for second in codes if first["dtype"] == second["dtype"]]
        return self.case("centred", "A zero point in the middle on neither side, one or both.",
                         {"inputs": pairs, **matrix, "dtype": None}, **fixed)

    def special_weights(self, shapes: list[Any], matrix: Keys, **fixed: Any) -> Case:
        """For an operator whose other inputs a case's stress fill leaves plain."""
        choices = [[{"shape": shape, "fill": "special"} if slot == chosen else shape
                    for slot, shape in enumerate(shapes)] for chosen in range(1, len(shapes))]
        return self.case("special-weights", "NaN, infinities and zeros in each parameter.",
                         {"inputs": choices, **matrix, "dtype": FLOATS}, fill="random", **fixed)

    def full_sums(self, first: list[Any], second: list[Any], **fixed: Any) -> Case:
        """For a product of two operands whose sums have FULL_DEPTH terms."""
        inputs = [[{"shape": first, "dtype": "qu8", "scale": 1, "fill": {"min": 254, "max": 255}},
                   {"shape": second, "dtype": "qs8", "scale": 1,
                    "fill": {"min": low, "max": low + 1}}] for low in (-128, 126)]
        return self.case("full-sums", "Sums of codes within 2% of each limit of s32.",
                         {"inputs": inputs, "dtype": None}, fill="random", memory="dense",
                         threads=2, **fixed)

    def full_biases(self, shapes: list[Any], **fixed: Any) -> Case:
        """For a product of at most 7 terms, with 4 output channels."""
        near = 2 ** 31 - 1 - 7 * 255 * 255
        return self.case("full-biases", "A bias that takes the sum to the limits of s32.",
                         {"dtype": CODES}, fill="wide", **fixed,
                         inputs=[*shapes, {"shape": [4], "data": [near, -near, near // 2, 0]}])

    def rejected(self, theme: str, about: str, matrix: Keys, **fixed: Any) -> Case:
        """Problems that the backend must refuse, each beside valid ones."""
        return self.case(theme, about, {"dtype": None, "threads": None, "memory": None,
                                        "layout": None, **matrix},
                         **{"invalid": "reject", "fill": "random", "cover": None, **fixed})


Sweep = tuple[Form, list[Case]]
# For each operator, what makes its sweep from its name.
Builders = dict[str, Callable[[str], Sweep]]
