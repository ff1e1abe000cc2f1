"""A few variants of each common theme, for the operators whose full covers are slow."""
from ..emit import Case
from ..operators import OPERATORS
from .common import ONE_EMPTY_AXIS, regions
from .form import FILLS, LAYOUTS, LIFECYCLES, MEMORY, REALS, SCHEDULES, STRESS_FILLS, Form, Keys


def cases_for(form: Form) -> list[Case]:
    if not form.rationed:
        return []
    plain = {key: values[0] for key, values in form.varied.items()}

    def case(theme: str, about: str, matrix: Keys, **fixed: object) -> Case:
        usual = {"inputs": form.inputs, "N": 2, "C": 3, "H": 2, "W": 19, **form.fixed, **plain}
        return form.small(f"quick-{theme}", about, matrix, **{
            **{key: value for key, value in usual.items() if key not in matrix}, **fixed})

    taken = [name for name in OPERATORS[form.op].dtypes if name not in form.omitted_dtypes]
    reals = [name for name in taken if name in REALS]
    others = [name for name in taken if name not in REALS]
    rows: Keys = {"W": [5, 71], "layout": LAYOUTS}
    cases = [
        case("tails", "Remainders of a vector along the width and the channels.",
             {"W": [1, 2, 3, 7, 8, 9, 16, 17, 33], "layout": LAYOUTS}, N=1, C="W"),
        case("units", "Extents of 1.", {axis: [1, 2] for axis in "NCHW"}),
        case("empty", "An extent of 0 in each position in turn.",
             {axis: [0, 2] for axis in "NCHW"}, invalid="skip", exclude=ONE_EMPTY_AXIS),
        case("memory", "Every placement.", {"memory": MEMORY, "layout": LAYOUTS}),
        case("lifecycles", "State left from another run or another problem.",
             {"lifecycle": LIFECYCLES[1:] + ["inplace"] * form.in_place,
              **{key: values[-1:] for key, values in form.varied.items()}}),
        case("threads", "Shares with a remainder, on real threads and in a replay.",
             {"threads": [3, 19, 64], "schedule": SCHEDULES, "layout": LAYOUTS}, C=5, H=11, W=41)]
    if "outputs" not in form.fixed:
        cases.append(case("regions", "Parts of the output.",
                          {"region": regions(form.output_rank)[:3]}, C=9, H=4))
    if reals:
        cases.append(case("values", "Each fill in each real type.",
                          {"dtype": reals, "fill": FILLS + STRESS_FILLS, **form.varied, **rows}))
    if others:
        cases.append(case("types", "The other types, at their extremes too.",
                          {"dtype": others, "fill": ["random", "wide"], **rows}))
    return cases
