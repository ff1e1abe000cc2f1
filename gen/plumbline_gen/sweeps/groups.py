"""Further operators that sum, rank or measure a group of elements."""
from math import inf

from .form import FILLS, LAYOUTS, MEMORY, REALS, Builders, Form, Keys, Sweep, quick
from .normalization import EPSILONS
from .pooling import IMAGE, MASKS, PEAKS, corners, peaks
from .reduction import ANY_FILL, RANKS, reductions
from .sizes import PAST_16_BITS, PAST_BLOCKS, PAST_TILES, size_cases, sized

ROWS_AND_COLUMNS = [[[3, "K"]], [["K", 3]]]


def _reduction(op: str) -> Sweep:
    form = Form(op, IMAGE, varied={"axes": [[3], [1], [2, 3], [0, 2]]}, sums=True, rationed=True)
    own = [form.small("quick-axes", "All axes, none, and some, with and without keepdims.",
                      {"axes": [None, [], [-1], [0, 1]], "keepdims": [0, 1],
                       "noop_with_empty_axes": [0, 1]}, inputs=[[2, 3, 19]])]
    if op == "ReduceLogSumExp":
        ranges = [{"min": -200, "max": 200}, {"min": 85, "max": 95}, {"min": -300, "max": -290}]
        own += [*peaks(form, MASKS, axes=[[0], [1]]), form.small(
            "ranges", "Exponentials that overflow or vanish, and one that outweighs the rest.",
            {"fill": [*ranges, *MASKS], "axes": [[0], [1]]}, inputs=[[PAST_TILES, PAST_TILES]])]
    sizes = sized(form, usual={"axes": [None, [-1]], "keepdims": [0, 1]}, group_fills=PEAKS,
                  keepdims=[0, 1], axes=[None, *form.varied["axes"][:2]])
    usual = [quick(case) if "corners" in case["tags"] else case for case in reductions(form)]
    return form, [*usual, *own, *size_cases(sizes)]


def _cumsum(op: str) -> Sweep:
    flags: Keys = {"exclusive": [None, 1], "reverse": [None, 1]}
    form = Form(op, IMAGE, varied={"axis": [3, 1, 2], **flags}, sums=True, in_place=True,
                rationed=True)
    return form, [
        form.small("directions", "Each direction, with and without the element, and in place.",
                   {"axis": [0, -1], **flags, "lifecycle": ["once", "inplace"], "K": [1, 71]},
                   inputs=[["K", "K"]], fill="exact", cover=3),
        form.case("long", "Sums that are carried from block to block, and from thread to thread.",
                  {"inputs": [*ROWS_AND_COLUMNS, [["K"]]], "axis": [0, -1], **flags,
                   "K": [*PAST_BLOCKS, PAST_16_BITS], "fill": ANY_FILL}),
        form.case("ranks", "Each axis of ranks 1 to 6.",
                  {"inputs": RANKS, "axis": [0, 1, -2, 4], **flags, "memory": MEMORY},
                  invalid="skip"),
        form.small("large-terms", "Later terms, which must not disturb the sums before them.",
                   flags, axis=1, inputs=[{"data": [[1, 2, 2.0 ** 60, 3, 4], [1, 2, inf, 3, 4]]}]),
        corners(form, axis=2),
        form.rejected("refusals", "An axis that is out of range.", {"axis": [1, 2, -3]},
                      inputs=[[2, 3]]),
        *size_cases(sized(form, usual={"axis": [0, -1]}, axis=[3, 1, 0]))]


def _topk(op: str) -> Sweep:
    both: Keys = {"outputs": [{}, {}]}
    order: Keys = {"largest": [None, 0]}
    form = Form(op, [["N", "C+1", "H", "W+1"]], fixed={"k": 2, **both},
                varied={"axis": [None, 1], **order}, rationed=True)
    few_values = {"min": 0, "max": 3}
    return form, [
        form.small("counts", "From one element to all, sorted or not.",
                   {"k": [1, 3, 17, "K-1", "K"], "K": [19, 287], **order, "sorted": [None, 0]},
                   inputs=[[3, "K"]], **both),
        form.small("ties", "Few values, so that the lower index must win, at the cut too.",
                   {"k": [1, 5, 40], **order, "axis": [0, 1], "dtype": ["s32", "u8"]},
                   inputs=[[PAST_TILES, PAST_TILES]], fill=few_values, **both),
        form.small("real-ties", "The same in reals, where zeros of both signs are equal.",
                   {"dtype": REALS, **order}, k=13, **both,
                   inputs=[{"data": [[1, 0.0, -0.0, -1, 0.0, 1, -0.0] * 3]}]),
        form.case("vocabulary", "A few of very many, as in sampling a token.",
                  {"k": [1, 8, 50, 300], "K": [PAST_BLOCKS[-1], PAST_16_BITS], **order,
                   "fill": [*FILLS, *MASKS, "special"], "sorted": [None, 0]}, inputs=[[2, "K"]],
                  memory="dense", **both),
        form.case("ranks", "Each axis of ranks 1 to 6.",
                  {"inputs": RANKS, "axis": [None, 0, 1, -2, 4], "k": [1, 2], **order,
                   "memory": MEMORY}, invalid="skip", **both),
        *peaks(form, MASKS, axis=[0, 1], k=[2], outputs=[both["outputs"]], **order),
        corners(form, k=3, **both),
        form.rejected("refusals", "More elements than there are, or an axis out of range.",
                      {"k": [3, 4, -1], "axis": [1, 2]}, inputs=[[2, 3]], **both),
        *size_cases(sized(form, group_fills=MASKS))]


def _group_normalization(op: str) -> Sweep:
    parameters = [["G*C"]] * 2
    form = Form(op, [["N", "G*C", "H", "W"], *parameters], fixed={"G": 2, "num_groups": "G"},
                varied={"epsilon": EPSILONS}, in_place=True, rationed=True)
    groups: Keys = {"G": [1, 3, 32], "C": [1, 2, 10], "stash_type": [None, 1], "inputs": [
        [[2, "G*C", *plane], *parameters] for plane in ([19], [3, 5], [2, 1, 3])]}
    return form, [
        form.small("quick-groups", "From one group to one for each channel.",
                   {**groups, "layout": LAYOUTS}, num_groups="G"),
        form.case("groups", "The same in each type and placement.", {**groups, "memory": MEMORY},
                  num_groups="G", cover=3),
        form.small("long-offset", "A large mean in long groups.",
                   {"K": [1030, 16411], "layout": LAYOUTS}, inputs=[[1, 4, "K"], [4], [4]],
                   num_groups=2, fill="offset"),
        form.special_weights([[2, 6, 19], [6], [6]], {}, num_groups=2),
        form.rejected("refusals", "Groups that do not divide, or a scale for each group.",
                      {"num_groups": [2, 4, 0], "C": [6, 2]}, inputs=[[1, 6, 3], ["C"], ["C"]]),
        *size_cases(sized(form, group_fills=PEAKS))]


def _dynamic_quantization(op: str) -> Sweep:
    form = Form(op, IMAGE, fixed={"outputs": [{}, {}, {}]}, rationed=True)
    ranges = [{"min": low, "max": high} for low, high in
              [(1, 5), (-5, -1), (0, 0), (-0.001, 900), (-1e-30, 1e-30), (-1e30, 1e30)]]
    return form, [
        form.small("ranges", "Ranges that must be stretched to 0, and tiny and vast ones.",
                   {"fill": ranges}, inputs=[[3, 71]], **form.fixed),
        form.small("ties", "A scale of 1, with halves among the values and in the zero point.",
                   {"inputs": [[{"data": [low, low + 255, *(half / 2 for half in range(-9, 10))]}]
                               for low in (-100, -100.5, -101.5)]}, **form.fixed),
        form.small("peaks", "An extreme in any thread's share, or in a tail.",
                   {"K": [19, PAST_BLOCKS[-1]], "threads": [1, 3]}, inputs=[[5, "K"]],
                   fill="peaks", **form.fixed),
        form.case("ranks", "Ranks 0 to 6.", {"inputs": [[[]], *RANKS], "memory": MEMORY},
                  **form.fixed),
        *size_cases(sized(form, group_fills=PEAKS))]


BUILDERS: Builders = {
    **{op: _reduction for op in ("ReduceL1", "ReduceLogSum", "ReduceLogSumExp")},
    "CumSum": _cumsum, "TopK": _topk, "GroupNormalization": _group_normalization,
    "DynamicQuantizeLinear": _dynamic_quantization}
