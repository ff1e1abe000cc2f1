"""Attention. N sequences have C heads of keys, each shared by G heads of H queries. There are L new
keys after P past ones. Queries and keys have W elements, and values V."""
from math import inf
from typing import Any

from ..emit import Case
from .form import (FILLS, LAYOUTS, LIFECYCLES, MEMORY, REALS, SCHEDULES, STRESS_FILLS, TAILS,
                   THREADS, Builders, Form, Keys, Sweep, slow)
from .sizes import PAST_16_BITS, PAST_BLOCKS, Extent, Sized, size_cases

HEADS: list[Any] = [["N", "G*C", "H", "W"], ["N", "C", "L", "W"], ["N", "C", "L", "V"]]
JOINED: list[Any] = [["N", "H", "G*C*W"], ["N", "L", "C*W"], ["N", "L", "C*V"]]
PAST: list[Any] = [["N", "C", "P", "W"], ["N", "C", "P", "V"]]
CACHED = [*HEADS, None, *PAST]
PADDED = [*HEADS, None, None, None, ["N"]]
COUNTED: Keys = {"q_num_heads": "G*C", "kv_num_heads": "C"}
USUAL: Keys = {"N": 2, "C": 2, "G": 2, "H": 5, "L": 19, "W": 8, "V": 5}
ONE_HEAD: Keys = {"N": 1, "C": 1, "G": 1}
CAUSAL: Keys = {"is_causal": [None, 1]}
SOFTMAXES: Keys = {"fill": ["random", "peaks"]}
AROUND_TILES = [1, 2, 3, "7..9", "15..17", "31..33", "63..65", "127..129", 257]
EXTENTS = {"N": Extent(1, 2, 1, 2), "C": Extent(1, 1, 1, 2), "H": Extent(1, 2, 19, 32),
           "L": Extent(2, 3, 35, 64), "W": Extent(1, 3, 19, 64)}


def _case(form: Form, theme: str, about: str, matrix: Keys, **fixed: Any) -> Case:
    usual = {"inputs": HEADS, **USUAL}
    return form.small(theme, about, matrix, **{
        **{key: value for key, value in usual.items() if key not in matrix}, **fixed})


def _masks(keys: str, fill: str) -> list[Keys]:
    shapes = [["H", keys], ["N", 1, 1, keys], ["G*C", "H", keys], ["N", 1, "H", keys],
              ["N", "G*C", "H", keys], ["H", f"{keys}-2"]]
    return [{"shape": shape, **kind} for shape in shapes
            for kind in ({"dtype": "bool", "fill": fill}, {"fill": fill})]


def _shapes(form: Form) -> list[Case]:
    heads: Keys = {"C": [1, 2, 3], "G": [1, 2, 3, 8], "H": [1, 5], "N": [1, 2], **CAUSAL,
                   "layout": LAYOUTS, "dtype": REALS}
    return [
        _case(form, "heads", "One head of keys for all queries, for a group, or for each.", heads),
        _case(form, "joined-heads", "The same at rank 3, with the heads side by side.", heads,
              inputs=JOINED, **COUNTED),
        _case(form, "key-lengths", "Keys on both sides of the tiles, peaked and flat.",
              {"L": AROUND_TILES, "H": [1, 9], **SOFTMAXES}, N=1),
        _case(form, "query-lengths", "Queries on both sides of the tiles, over as many keys.",
              {"H": AROUND_TILES, **CAUSAL, **SOFTMAXES}, L="H", **ONE_HEAD),
        _case(form, "head-sizes", "Heads of keys and of values that differ, with tails.",
              {"W": [1, 3, 17, 64, 80, 128, 259], "V": [1, 19, 64, 131], "H": [1, 5],
               "dtype": REALS}, N=1),
        slow(_case(form, "tiles", "Queries, keys and heads around the tiles together.",
                   {"H": AROUND_TILES, "L": [*AROUND_TILES, "511..513", 1025], "W": TAILS,
                    "V": TAILS, **CAUSAL, **SOFTMAXES, "dtype": REALS, "G": [1, 3],
                    "threads": THREADS}, N=1, C=1))]


def _caches(form: Form) -> list[Case]:
    present: list[Any] = [[{}], [{}, {}, {}]]
    lengths = [[*HEADS, None, None, None, {"data": counts}]
               for counts in ([70, 1], [33, 5], [0, 64])]
    return [
        _case(form, "causal", "A diagonal from the top left, with fewer or more keys than queries.",
              {"H": [1, 2, 19, 70], "L": [1, 3, 35, 70], **SOFTMAXES}, is_causal=1, N=1),
        _case(form, "past", "Past keys, which move the diagonal, and the cache that results.",
              {"P": [0, 1, 15, 16, 67], "H": [1, 3, 19], "L": ["H", "H+2"], **CAUSAL, **SOFTMAXES,
               "outputs": present, "dtype": REALS, "layout": LAYOUTS}, inputs=CACHED),
        _case(form, "chunks", "Several tiles of queries after a cache, as in a chunked prefill.",
              {"P": [1, 64, 100, 300], "H": [70, 131], "threads": [1, 3], **SOFTMAXES}, L="H",
              inputs=CACHED, is_causal=1, N=1, C=1),
        _case(form, "joined-past", "The same at rank 3, where the cache keeps rank 4.",
              {"P": [1, 35], "H": [1, 3], **CAUSAL, "outputs": present}, L="H",
              inputs=[*JOINED, None, *PAST], **COUNTED),
        _case(form, "padded-keys", "A cache that each sequence fills to its own length.",
              {"inputs": [PADDED, *lengths], "H": [1, 3, 19], **CAUSAL, **SOFTMAXES}, L=70),
        _case(form, "decode", "One query over a long cache, which threads may share.",
              {"P": [255, 1030, PAST_BLOCKS[-1]], "threads": [1, 3, 19], "schedule": SCHEDULES,
               "G": [1, 4], **CAUSAL, **SOFTMAXES, "dtype": REALS}, inputs=CACHED, N=1, C=1, H=1,
              L=1, memory="dense"),
        slow(_case(form, "long-decode", "The same past 2^15 and 2^16, with real heads.",
                   {"P": [8191, 33000, PAST_16_BITS], "threads": [1, 2, 19, 64], "H": [1, 2],
                    "G": [1, 4], "fill": [*FILLS, "peaks"], "dtype": REALS, "outputs": present},
                   inputs=CACHED, N=1, C=1, L="H", W=64, V=64, is_causal=1, memory="dense"))]


def _stated_masks(form: Form) -> list[Case]:
    keys = 131
    spans = [(0, 0), (16, keys), (64, keys), (128, keys), (keys - 1, keys), (0, 1), (0, 0),
             (40, 70)]
    seen = [[first <= key < end for key in range(keys)] for first, end in spans]
    kinds: dict[str, tuple[Keys, Any, Any]] = {
        "bool": ({"dtype": "bool"}, 1, 0), "infinite": ({}, 0, -inf), "finite": ({}, 0, -10000)}
    return [_case(form, f"{name}-rows", "Rows with no key, and rows whose first tiles have none.",
                  {"dtype": REALS, "softcap": [None, 2], **SOFTMAXES}, H=len(spans), L=keys, N=1,
                  inputs=[*HEADS, {**kind, "data": [[on if each else off for each in row]
                                                    for row in seen]}])
            for name, (kind, on, off) in kinds.items()]


def _drawn_masks(form: Form) -> list[Case]:
    return [
        _case(form, "masks", "Each way that a mask broadcasts, and one shorter than the keys.",
              {"inputs": [[*HEADS, mask] for mask in _masks("L", "random")], **CAUSAL,
               "H": [4, 19], "dtype": REALS[:2], "layout": LAYOUTS}),
        _case(form, "masks-with-past", "A mask over past and new keys.",
              {"inputs": [[*HEADS, mask, *PAST] for mask in _masks("P+L", "masked")[:4]], **CAUSAL,
               "H": [1, 5]}, P=35, L="H"),
        _case(form, "masks-with-padding", "A mask that ends with the longest sequence.",
              {"inputs": [[*HEADS, mask, None, None, {"data": [17, 6]}]
                          for mask in _masks("L", "random")[-2:]], **CAUSAL, "H": [1, 5]}),
        _case(form, "tiled-masks", "Masks over several tiles of queries and of keys.",
              {"inputs": [[*HEADS, mask] for mask in _masks("L", "random")[6:10]], **CAUSAL},
              H=70, L=131, C=1),
        _case(form, "long-masks", "Masks that hide whole blocks of keys, before or after the rest.",
              {"inputs": [[*HEADS, mask] for mask in _masks("L", "masked")[:2]], "H": [1, 19],
               "L": [287, 1100], "threads": [1, 19]}, **ONE_HEAD)]


def _scores(form: Form) -> list[Case]:
    def between(queries: tuple[float, float], keys: tuple[float, float]) -> list[Any]:
        return [*({"shape": shape, "fill": {"min": low, "max": high}}
                  for shape, (low, high) in zip(HEADS, (queries, keys))), HEADS[2]]

    ranges = [between((3, 4), (3, 4)), between((3, 4), (-4, -3)), between((0, 0), (-4, 4)),
              between((60, 70), (60, 70))]
    masked = [*HEADS, _masks("P+L", "masked")[1], *PAST]
    return [
        _case(form, "scales", "A stated scale and a cap on the scores.",
              {"scale": [None, 1, 0.03125, 0.3], "softcap": [None, 0.5, 30], **CAUSAL, **SOFTMAXES,
               "softmax_precision": [None, 1, 10, 16], "dtype": REALS}),
        _case(form, "ranges", "Scores that are all high, all low, all equal, or past f16.",
              {"inputs": ranges, "dtype": REALS, "L": [5, 131]}, W=32, scale=1, N=1),
        _case(form, "long-heads", "Scores of many terms, which a narrow sum would blur.",
              {"dtype": REALS, "W": [128, 576], **SOFTMAXES}, V=19, N=1),
        _case(form, "scores", "The scores as an output, at each stage.",
              {"qk_matmul_output_mode": [None, 1, 2, 3], "softcap": [None, 2], **CAUSAL,
               "outputs": [[{}, None, None, {}], [{}, {}, {}, {}]], "P": [3, 67], "dtype": REALS},
              inputs=masked, L="H"),
        _case(form, "value-types", "Values of another type than the queries and keys.",
              {"inputs": [[*HEADS[:2], {"shape": HEADS[2], "dtype": name}, None, *PAST]
                          for name in REALS], "dtype": REALS, "outputs": [[{}], [{}, {}, {}]]},
              P=35),
        _case(form, "special-operands", "NaN, infinities and denormals in each operand.",
              {"inputs": [[{"shape": shape, "fill": "special"} if slot == chosen else shape
                           for slot, shape in enumerate(HEADS)] for chosen in range(3)], **CAUSAL},
              L=3, W=2)]


def _crossed(form: Form) -> list[Case]:
    mask = _masks("P+L", "masked")
    inputs = [CACHED, [*HEADS, mask[0], *PAST], [*HEADS, mask[9], *PAST]]
    features: Keys = {"inputs": inputs, **CAUSAL, "softcap": [None, 3], "H": [1, 19],
                      "outputs": [[{}], [{}, {}, {}], [{}, {}, {}, {}]]}
    settings: Keys = {"memory": MEMORY, "lifecycle": LIFECYCLES, "schedule": SCHEDULES,
                      "layout": LAYOUTS}
    return [
        _case(form, "placements", "Masks and caches in each memory mode and lifecycle.",
              {**features, **settings, "threads": [1, 3, 19]}, P=35, L="H"),
        slow(_case(form, "features", "Every three features, settings and fills together.",
                   {**features, **settings, "threads": [1, 3, 19, 64], "P": [2, 67, 300],
                    "G": [1, 3], "dtype": REALS, "fill": [*FILLS, *STRESS_FILLS, "peaks"]}, L="H",
                   cover=3)),
        form.rejected("refusals", "Heads that do not divide, or extents that differ.",
                      {"C": [2, 3], "W": [8, 7], "L": [5, 4]},
                      inputs=[[1, 4, 3, 8], [1, "C", 5, "W"], [1, "C", "L", 8]]),
        form.rejected("operand-refusals", "Half a cache, a long mask, or rank 3 with no heads.",
                      {"inputs": [CACHED, CACHED[:-1], [*HEADS, ["H", "L+1"]], JOINED]}, P=3,
                      **USUAL)]


def _attention(op: str) -> Sweep:
    square = [*HEADS[:2], HEADS[1]]
    form = Form(op, square, fixed={"G": 2, "L": 11}, varied=CAUSAL, rationed=True)
    shapes = [square, [*square, {"shape": ["H", "L"], "dtype": "bool"}],
              [*square, None, square[1], square[1]]]
    sizes = Sized(form, shapes, {**CAUSAL, "softcap": [None, 3]}, {"G": 2}, EXTENTS, CAUSAL,
                  group_fills=("peaks",))
    return form, [*_shapes(form), *_caches(form), *_stated_masks(form), *_drawn_masks(form),
                  *_scores(form), *_crossed(form), *size_cases(sizes)]


BUILDERS: Builders = {"Attention": _attention}
