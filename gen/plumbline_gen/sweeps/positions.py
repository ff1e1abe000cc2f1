"""What places a token in its sequence: its rotation, and its row of the cache."""
from typing import Any

from ..operators import words_of
from .form import LAYOUTS, MEMORY, REALS, TAILS, Builders, Form, Keys, Sweep
from .sizes import PAST_16_BITS, size_cases, sized


def _rotary(op: str) -> Sweep:
    # W pairs of each head turn, and R pairs stay.
    tables, by_position = [["N", "H", "W"]] * 2, [["P", "W"], ["P", "W"], ["N", "H"]]
    pairing: Keys = {"interleaved": [None, 1]}
    form = Form(op, [["N", "C", "H", "2*W"], *tables], varied=pairing, in_place=True, rationed=True)
    heads, joined = ["N", "C", "H", "2*W+2*R"], ["N", "H", "2*C*W+2*C*R"]
    forms: Keys = {"inputs": [[x, *rest] for x in (heads, joined)
                              for rest in (tables, by_position)],
                   **pairing, "R": [0, 1, 9], "C": [1, 3], "H": [1, 5], "dtype": REALS}
    stated: Keys = {"N": 2, "P": 11, "num_heads": "C", "rotary_embedding_dim": "2*W"}
    return form, [
        form.small("quick-forms", "Ranks 3 and 4, with and without positions, whole and in part.",
                   {**forms, "W": [1, 4, 19]}, **stated),
        form.case("forms", "The same with every remainder of a vector, and in place.",
                  {**forms, "W": TAILS, "memory": MEMORY, "lifecycle": ["once", "inplace"]},
                  **stated),
        form.small("pairings", "Each pairing in each type, on heads with whole vectors and a tail.",
                   {**pairing, "dtype": REALS, "W": [3, 35]}, inputs=form.inputs, N=1, C=2, H=3,
                   cover=3),
        form.small("far-positions", "Positions that do not fit 16 bits.", pairing,
                   inputs=[[1, 1, 3, 4], *[[PAST_16_BITS, 2]] * 2,
                           {"data": [[PAST_16_BITS - 1, 0, 2 ** 15]]}]),
        form.rejected("refusals", "An odd head, or tables of another width.",
                      {"D": [8, 7], "W": [4, 8], "rotary_embedding_dim": [None, 16]},
                      inputs=[[1, 2, 3, "D"], *[[1, 3, "W"]] * 2]),
        *size_cases(sized(form, [form.inputs[0], [7, "W"], [7, "W"], ["N", "H"]]))]


def _tensor_scatter(op: str) -> Sweep:
    modes = words_of(op, "mode")
    form = Form(op, [["N", "C", "H+3", "W"], ["N", "C", "H", "W"], ["N"]], varied={"mode": modes},
                in_place=True, rationed=True)

    def written_at(*starts: int) -> list[Any]:
        return [[len(starts), 2, 7, "W"], [len(starts), 2, 3, "W"], {"data": list(starts)}]

    placed: Keys = {"W": [1, 19], "layout": LAYOUTS, "lifecycle": ["once", "inplace"]}
    caches: list[Any] = [[2, 9], [2, 9, 5], [2, 3, 9, 5], [2, 2, 3, 9, 5]]
    starts: list[Any] = [[], [[2]]]
    axes = [[cache, [4 if extent == 9 else extent for extent in cache], *start]
            for cache in caches for start in starts]
    return form, [
        form.small("starts", "Updates at the start, in the middle and up to the end.", placed,
                   inputs=written_at(0, 1, 4)),
        form.small("wraps", "Updates that cross the end of a ring, or start laps later.", placed,
                   inputs=written_at(4, 5, 6, 7, 20, 2 ** 32 + 2), mode="circular"),
        form.small("axes", "The sequence on each axis, with and without starts.",
                   {"inputs": axes, "axis": [None, 1, -1], "mode": modes}, invalid="skip"),
        form.case("lengths", "From one token to the whole cache.",
                  {"L": [1, 17, 287, 4127], "S": [1, "L"], "mode": modes, "W": [3, 64],
                   "memory": MEMORY, "lifecycle": ["once", "inplace"]},
                  inputs=[[2, 2, "L", "W"], [2, 2, "S", "W"], [2]]),
        form.rejected("refusals", "An update longer than the cache, or along the batch.",
                      {"S": [2, 4], "axis": [1, 0]}, inputs=[[2, 3, 4], [2, "S", 4]]),
        *size_cases(sized(form, form.inputs[:2]))]


BUILDERS: Builders = {"RotaryEmbedding": _rotary, "TensorScatter": _tensor_scatter}
