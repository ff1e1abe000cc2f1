"""The cases that every operator gets: one for each kind of fault that needs no attribute."""
from itertools import combinations

from ..emit import Case
from .form import MEMORY, STRESS_FILLS, TAILS, THREADS, Form, Keys

ONE_EMPTY_AXIS: list[Keys] = [{axis: 2 for axis in "NCHW"},
                              *({one: 0, other: 0} for one, other in combinations("NCHW", 2))]


def regions(rank: int) -> list[dict[str, list[int]]]:
    boxes = [([0, 1, 1, 2], [1, 3, 2, 9]), ([-1, -2, 2, -3], [9, 5, 99, 11]),
             ([1, 2, -1, 5], [4, 99, 3, 99]), ([0, 0, 0, 0], [1, 1, 1, 1]),
             ([0, 0, 0, 999], [9, 9, 9, 9])]
    return [{"start": start[-rank:], "shape": shape[-rank:]} for start, shape in boxes]


def _shapes(form: Form) -> list[Case]:
    return [
        form.shaped("width-tails", "Every remainder of a vector along the width.",
                    {"W": TAILS, "C": [2, 3], "H": [1, 2]}, N=1, layout="nchw"),
        form.shaped("channel-tails", "Every remainder of a vector along the channels.",
                    {"C": TAILS, "W": [2, 3], "H": [1, 2]}, N=1, layout="nhwc"),
        form.shaped("units", "Extents of 1 in every position.",
                    {"N": [1, 2], "C": [1, 2], "H": [1, 2], "W": [1, 2]}, cover=3, threads=2),
        form.shaped("empty", "An extent of 0 in each position in turn.",
                    {axis: [0, 2] for axis in "NCHW"}, invalid="skip", fill="random", threads=3,
                    memory="dense", cover=3, exclude=ONE_EMPTY_AXIS),
        form.shaped("long-rows", "Rows and channels on both sides of a block.",
                    {"C": [2, 257], "W": [3, 255, 1025]}, N=1, H=2,
                    exclude=[{"C": 2, "W": 3}, {"C": 257, "W": [255, 1025]}])]


def _output_placements(form: Form) -> list[Case]:
    unlike: list[Keys] = [{"layout": "nchw"}, {"layout": "nhwc"}, {"memory": "dense"},
                          {"memory": "sliced"}]
    extents = {"C": [3, 10], "W": [4, 11]}
    if "outputs" in form.fixed:
        outputs = [[{**each, **stored} if number == chosen else each
                    for number, each in enumerate(form.fixed["outputs"])]
                   for chosen in (0, 1) for stored in unlike]
        return [form.shaped("output-placement", "One output that is stored unlike the rest.",
                            {"outputs": outputs, **extents}, N=2, H=3)]
    return [
        form.shaped("output-placement", "An output that is stored unlike the inputs.",
                    {"output": [{**form.fixed.get("output", {}), **stored} for stored in unlike],
                     **extents}, N=2, H=3),
        form.shaped("regions", "Parts of the output: inside, across an edge, and outside.",
                    {"region": regions(form.output_rank)}, N=2, C=9, H=4, W=13)]


def _placements(form: Form) -> list[Case]:
    return [
        form.shaped("threads", "Less work than threads, as much, and a remainder.",
                    {"H": [1, 2, 17, 19, 20, 33, 65], "threads": THREADS, "N": [1, 3],
                     "C": [2, 5]}, W=9),
        form.shaped("many-threads", "Enough work for many threads to get a share.",
                    {"threads": [19, 65, 1024]}, N=2, C=7, H=37, W=35, dtype=form.dtypes[0],
                    memory="dense", fill="exact"),
        form.shaped("memory", "Every placement. Far strides pass 2^31 and 2^32.",
                    {"memory": MEMORY, "N": [1, 2], "C": [3, 17], "W": [5, 19],
                     "threads": [1, 2, 19]}, H=3),
        form.shaped("misaligned", "Whole vectors that start at odd addresses.",
                    {"memory": ["misaligned", "sliced"]}, N=1, C=32, H=2, W=32, threads=2,
                    fill="exact", cover=3),
        form.shaped("far", "Byte and element offsets past 2^31 and 2^32, on each outer axis.",
                    {"N": [1, 2], "C": [2, 9], "H": [1, 3], "W": [2, 9], "threads": [1, 19]},
                    memory="far"),
        *_output_placements(form)]


def _conduct(form: Form) -> list[Case]:
    lifecycles = ["rerun", "repeat", "reconfigure", "retune"] + ["inplace"] * form.in_place
    in_place = [
        form.shaped("in-place", "Whole vectors and a tail in each type and layout, over the input.",
                    {}, N=2, C=10, H=3, W=19, lifecycle="inplace", threads=3, memory="padded",
                    fill="random")] if form.in_place else []
    return [
        form.shaped("values", "Special values, one sign, a large mean, and a wide range.",
                    {"fill": STRESS_FILLS, "C": [3, 17], "W": [5, 17, 35]}, N=1, H=3,
                    threads=2, memory="dense", cover=3),
        form.shaped("lifecycles", "State left from another run or another problem.",
                    {"lifecycle": lifecycles, "C": [3, 10], "W": [4, 19]}, N=2, H=3, cover=3,
                    threads=3, memory="padded", fill="random"),
        *in_place,
        form.shaped("replay", "Tasks one at a time, with their writes tracked.",
                    {"threads": [2, 3, 8, 19], "N": [1, 3], "C": [3, 10], "W": [7, 41]}, H=11,
                    schedule="replay", fill="exact")]


def cases_for(form: Form) -> list[Case]:
    return _shapes(form) + _placements(form) + _conduct(form)
