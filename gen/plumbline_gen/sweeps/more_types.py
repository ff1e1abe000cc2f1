"""bf16, the plain integers and bool, in every operator that takes them."""
from typing import Iterator

from ..emit import Case
from ..operators import OPERATORS
from .form import FILLS, PLAIN_TYPES, Form, quick, slow

# Themes of the core types that are run again in these.
REPEATED = ["width-tails", "channel-tails", "empty", "threads", "memory", "regions", "values",
            "lifecycles", "replay", "past-blocks", "axes", "broadcast", "corners", "groups",
            "depthwise-channels", "large-planes", "large-windows", "long", "long-sums", "modes",
            "ranges", "scales", "tiles", "windows"]
# A case for each of these keeps the ids of the others as they were before the operator took it.
SEPARATE = {"ReduceMax": "bool", "ReduceMin": "bool", "Pow": "s64"}
WRAPPING = ["Add", "Sub", "Mul", "Neg", "Abs", "ReduceSum", "ReduceL1", "CumSum"]
LIMITS = {"s8": (-128, 127), "u8": (0, 255), "s16": (-2 ** 15, 2 ** 15 - 1),
          "s32": (-2 ** 31, 2 ** 31 - 1)}


def _wraps(form: Form) -> Iterator[Case]:
    """The named fills keep a result within its type."""
    for name, (lowest, highest) in LIMITS.items():
        if form.op in WRAPPING and name in OPERATORS[form.op].dtypes:
            yield form.shaped(f"wraps-{name}", "Results past the type, which wrap.", {}, N=1, C=3,
                              H=2, W=71, dtype=name, fill={"min": lowest, "max": highest},
                              threads=1, memory="dense")


def _lone_flags(form: Form) -> Case:
    """On drawn flags, any long group has both values, and so all have one answer."""
    size = 37
    flags = [[int((row == column and row % 3 != 1) == (form.op == "ReduceMax"))
              for column in range(size)] for row in range(size)]
    return form.small("lone-flags", "Groups that one element decides, and groups with none.",
                      {"axes": [[0], [1]]}, inputs=[{"data": flags}], dtype="bool")


def _repeated(case: Case, theme: str, dtypes: list[str]) -> Case:
    return slow({**case, "name": f"{case['name']}-more-types",
                 "tags": ["sweep", theme, "more-types"], "cover": 2,
                 "matrix": {**case["matrix"], "dtype": dtypes}})


def _repetitions(core: list[Case], reals: list[str], plain: list[str]) -> Iterator[Case]:
    """bf16 goes where f16 does. The plain types go where the codes do too."""
    for case in core:
        theme, tried = case["tags"][1], case["matrix"].get("dtype", [])
        if theme in REPEATED and "f16" in tried:
            yield _repeated(case, theme, reals + plain * ("qs8" in tried))


def cases_for(form: Form, core: list[Case]) -> list[Case]:
    taken = OPERATORS[form.op].dtypes
    reals = ["bf16"] * ("bf16" in taken)
    separate = SEPARATE.get(form.op)
    plain = [name for name in PLAIN_TYPES
             if name in taken and name not in (*form.omitted_dtypes, separate)]
    extents = {"C": [3, 19], "W": [5, 71]}
    lifecycles = ["once", "rerun", "inplace" if form.in_place else "reconfigure"]
    cases = []
    if reals:
        cases.append(form.shaped(
            "bf16", "bf16 in whole vectors and tails, with special values and a wide range.",
            {**extents, "fill": [*FILLS, "special", "wide"], "lifecycle": lifecycles},
            N=2, H=2, dtype="bf16"))
    if plain:
        cases.append(form.shaped(
            "integers", "Types with no scale, at their extremes too.",
            {"dtype": plain, **extents, "fill": [*FILLS, "wide"], "lifecycle": lifecycles},
            N=2, H=2))
    cases += [*_repetitions(core, reals, plain), *map(quick, _wraps(form))]
    if separate:
        cases.append(form.shaped(separate, "One more type, in whole vectors and tails.",
                                 {**extents, "fill": ["random", "wide", "peaks"]}, N=2, H=2,
                                 dtype=separate))
    if separate == "bool":
        cases.append(_lone_flags(form))
    return cases
