"""Operators that read between the elements of an image: GridSample, RoiAlign, and Resize's cubic
and antialiased filters."""
from dataclasses import replace

from ..emit import Case
from ..operators import words_of
from .elementwise import SHAPE
from .form import (CODES, FILLS, LAYOUTS, LIFECYCLES, MEMORY, REALS, SCHEDULES, STRESS_FILLS, TAILS,
                   THREADS, Builders, Form, Keys, Sweep, slow)
from .movement import COORDINATES, POLICIES
from .sizes import Sized, size_cases, sized


def _grid_sample(op: str) -> Sweep:
    how: Keys = {"mode": words_of(op, "mode"), "padding_mode": words_of(op, "padding_mode"),
                 "align_corners": [None, 1]}
    form = Form(op, [SHAPE, ["N", "H", "W", 2]], varied=how, rationed=True)
    # On an axis of 4 or 5: edges, centres and the ties between them, inside and outside.
    marks = [-3, -1.25, -1, -0.75, -0.5, 0, 0.25, 1, 1.25, 1.5]
    points = [[[x, y] for x in marks] for y in marks[1::2]]
    reaches = [[[2, 3, "H", 7], {"shape": [2, 3, 19, 2], "fill": {"min": -reach, "max": reach}}]
               for reach in (1.5, 9)]
    distant = [[[1, 2, 4, 5], {"shape": [1, 2, 19, 2], "fill": {"min": -reach, "max": reach}}]
               for reach in (1000, 1e10)]
    return form, [
        form.small("landmarks", "Points on edges, centres and ties, in each mode and padding.", how,
                   inputs=[[1, 2, 4, 5], {"data": [points]}], cover=3),
        form.small("outside", "Points that are reflected once, or several times.",
                   {"inputs": reaches, **how, "H": [1, 4], "layout": LAYOUTS}),
        form.case("distant", "Points so far out that their place does not fit 32 bits.",
                  {"inputs": distant, **how, "dtype": ["f32"]}, cover=3),
        form.case("ranks", "One and three spatial axes.",
                  {"inputs": [[[2, 3, 9], [2, 19, 1]], [[2, 3, 3, 4, 5], [2, 2, 3, 9, 3]]], **how,
                   "memory": MEMORY}, invalid="skip"),
        form.small("volumes", "Three spatial axes.", {**how, "mode": how["mode"][:2]},
                   inputs=[[1, 2, 3, 4, 5], [1, 2, 3, 9, 3]]),
        form.rejected("refusals", "A grid for another batch or rank.", {"N": [2, 1], "R": [2, 3]},
                      inputs=[[2, 1, 3, 3], ["N", 2, 2, "R"]]),
        *size_cases(sized(form, [SHAPE, ["N", 2, 5, 2]], [["N", "C", 3, 5], form.inputs[1]]))]


def _roi_align(op: str) -> Sweep:
    how: Keys = {"mode": words_of(op, "mode"), "sampling_ratio": [2, None],
                 "coordinate_transformation_mode": words_of(op, "coordinate_transformation_mode")}
    form = Form(op, [SHAPE, ["N+1", 4], ["N+1"]], fixed={"output_height": 2, "output_width": 3},
                varied=how, rationed=True)
    # The whole image, a part, a point, a sliver, and boxes across and beyond each edge.
    boxes = [[0, 0, 12, 8], [1.25, 2.5, 9.75, 6], [3, 3, 3, 3], [2, 1, 2.25, 7], [-3, -2, 4, 3],
             [8, 5, 15, 11], [-9, -9, -4, -4], [20, 1, 25, 4]]
    pooled: Keys = {**how, "sampling_ratio": [None, 1, 3], "output_height": [None, 2, 7],
                    "output_width": [None, 3, 7], "spatial_scale": [None, 0.5, 0.3], "C": [1, 19],
                    "layout": LAYOUTS}
    stated = [[2, "C", 8, 12], {"data": boxes}, {"data": [0, 1, 1, 0, 1, 0, 0, 1]}]
    return form, [
        form.small("quick-boxes", "Boxes inside, across and outside the image, and empty ones.",
                   {**pooled, "fill": ["random", "negative"]}, inputs=stated),
        form.case("boxes", "The same in triples, with each type and placement.",
                  {**pooled, "fill": [*FILLS, "negative"], "memory": MEMORY}, inputs=stated,
                  cover=3),
        form.case("many-boxes", "No box, and boxes past the blocks.",
                  {"R": [0, 1, 287, 4127], **how}, inputs=[[3, 2, 9, 11], ["R", 4], ["R"]],
                  **form.fixed),
        form.rejected("refusals", "Boxes of five numbers, or not one image for each.",
                      {"K": [4, 5], "R": [2, 3]}, inputs=[[1, 1, 4, 4], [2, "K"], ["R"]]),
        *size_cases(sized(form))]


def cases_for(form: Form) -> list[Case]:
    if form.op != "Resize":
        return []
    filters: Keys = {"mode": ["cubic", "linear"], "antialias": [None, 1]}
    plain: Keys = {"exclude": [{"mode": "linear", "antialias": None}]}
    how: Keys = {**filters, "coordinate_transformation_mode": COORDINATES,
                 "exclude_outside": [None, 1], "cubic_coeff_a": [None, -0.5]}
    scales = [[0.5, 0.25], [1, 0.6], [2, 2], [0.4, 2.5]]
    plane: Keys = {"inputs": [[2, "C", "H", "W"]], "axes": [2, 3], **plain}
    extents: Keys = {"C": [1, 19], "H": [3, 8], "W": [5, 35]}
    rationed = replace(form, rationed=True)
    sizes = Sized(rationed, [form.inputs], {"antialias": [None, 1], "scales": [
        [1, 1, 1, 1.5], [1, 1, 2, 0.5]]}, {"mode": "cubic"}, prefix="cubic-")
    return [
        form.small("filters", "Cubic and antialiased filters, up and down, at the edges too.",
                   {**how, "scales": scales, **extents, "dtype": REALS + CODES, "layout": LAYOUTS},
                   **plane),
        form.small("filter-sizes", "The same to stated extents, from and down to 1.",
                   {**how, "OH": [1, 5], "OW": [1, 3, 19], "H": [1, 4], "W": [2, 67],
                    "keep_aspect_ratio_policy": POLICIES}, C=2, sizes=["OH", "OW"], invalid="skip",
                   **plane),
        form.small("filter-placements", "The same in each memory mode and lifecycle.",
                   {**filters, "memory": MEMORY, "lifecycle": LIFECYCLES, "schedule": SCHEDULES,
                    "threads": [1, 3, 19], "layout": LAYOUTS}, C=3, H=8, W=19, scales=[0.6, 1.5],
                   **plane),
        form.small("crops", "A region of interest: inside, across the edges, and turned round.",
                   {"roi": [[0.25, 0.125, 0.75, 0.6], [-0.3, 0.5, 0.8, 1.5], [1, 0.9, 0, 0.2]],
                    "mode": words_of("Resize", "mode"), "extrapolation_value": [None, 9],
                    "OH": [1, 5], **extents, "dtype": REALS + CODES, "layout": LAYOUTS},
                   inputs=plane["inputs"], axes=[2, 3], sizes=["OH", 19],
                   coordinate_transformation_mode="tf_crop_and_resize"),
        slow(form.case("filter-tails", "The same with every remainder, fill and type.",
                       {**how, "scales": [*scales, [0.125, 0.0625], [8, 5.5]], "W": TAILS,
                        "C": ["1..9", 17, 33], "H": [8, 17], "threads": THREADS,
                        "fill": FILLS + STRESS_FILLS, "dtype": REALS + CODES}, invalid="skip",
                       **plane)),
        slow(form.case("filter-axes", "The same on channels, and on one or three axes.",
                       {**how, "inputs": [[[2, 9, 5, 6, 11]]], "dtype": REALS,
                        "scales": [[1, 0.5, 1, 1, 1], [1, 1, 1, 1, 0.4], [1, 1, 0.6, 1.5, 0.5]]},
                       **plain)),
        *size_cases(sizes)]


BUILDERS: Builders = {"GridSample": _grid_sample, "RoiAlign": _roi_align}
