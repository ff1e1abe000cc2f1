"""Gemm and MatMul."""
from typing import Any, Iterator

from ..emit import Case
from .form import (CODES, FILLS, FLOATS, FLOATS_AND_CODES, FULL_DEPTH, MEMORY, OPEN_CLAMPS, TAILS,
                   THREADS, ZERO_POINT_CHANNELS, ZERO_POINTS, Form, Keys, Sweep)
from .sizes import PAST_16_BITS, PAST_BLOCKS, Extent, Sized, size_cases

PLAIN = [["M", "K"], ["K", "N"]]
# No two are alike, so the shape rule leaves each turned operand only its own transA or transB.
EXTENTS = {"M": Extent(2, 3, 19, 32), "K": Extent(3, 5, 23, 256), "N": Extent(4, 7, 35, 64)}
SCALED_COLUMNS = {"shape": ["K", "N"], "dtype": "qs8", "axis": 1}
RANKS = [[4], [4, 4], [1, 4, 4], [4, 4, 4]]


def _shared(form: Form) -> list[Case]:
    weights: list[Keys] = [SCALED_COLUMNS, {"shape": ["K", "N"], "dtype": "qu8"},
                           {"shape": ["K", "N"], "dtype": "qs8", "fill": "wide"}]
    return [
        form.case("tiles", "Rows and columns on both sides of the register tiles.",
                  {"M": "1..17", "N": ["1..17", "23..25", "31..33"], "K": [1, 2, 3, 4, 5, 9]},
                  inputs=PLAIN, layout=None),
        form.case("depth-tails", "Every remainder of the depth, which is packed in twos and fours.",
                  {"K": TAILS, "M": [1, 9], "N": [1, 5, 18]}, inputs=PLAIN, layout=None),
        form.case("blocks", "Each extent on both sides of the cache blocks.",
                  {"M": [1, 95, 127, 129, 260], "N": [3, 191, 255, 257, 770],
                   "K": [3, 129, 319, 321, 641, 1283], "threads": THREADS,
                   "schedule": ["threads", "replay"], "lifecycle": ["once", "repeat"]},
                  inputs=PLAIN, layout=None, memory="dense",
                  exclude=[{"M": [95, 127, 129, 260], "N": [191, 255, 257, 770],
                            "K": [129, 319, 321, 641, 1283]}]),
        form.case("unkept-weights", "Weights that would take more than 128 MiB when packed.",
                  {"M": [1, 2]}, inputs=PLAIN, K=2200000, N=2, layout=None, memory="dense",
                  dtype="f32", fill="exact", threads=2, lifecycle="repeat"),
        form.case("long-sums", "Sums that overflow 16 bits, and that outgrow an s32 block.",
                  {"K": [600, 4608, 32769, 70000], "fill": ["exact", "random", "offset", "wide"]},
                  inputs=PLAIN, M=2, N=3, layout=None, memory="dense"),
        form.case("quantized", "A scale for each column, mixed signedness, and extreme codes.",
                  {"inputs": [[["M", "K"], tensor] for tensor in weights], "K": [1, 2, 7, 40],
                   "M": [1, 9], "N": [1, 5, 17], "fill": ["exact", "random", "wide", "offset"],
                   "dtype": CODES, "output": [None, {"dtype": "qs8"}, {"dtype": "qu8"}]},
                  layout=None),
        form.case("column-scales", "A scale for each column, past a tile and past a block of them.",
                  {"M": [1, 9], "N": [3, 33, 261], "dtype": CODES,
                   "lifecycle": ["once", "reconfigure"]},
                  inputs=[PLAIN[0], weights[0]], K=6, layout=None, cover=3, memory="padded"),
        form.case("region-scales", "The same, for a region that starts at a later column.",
                  {"dtype": CODES}, inputs=[PLAIN[0], weights[0]], M=3, K=6, N=19, layout=None,
                  region={"start": [1, 5], "shape": [2, 11]}),
        form.centred(PLAIN, {"N": [3, 19]}, M=9, K=7, layout=None),
        form.case("long-wide-sums", "Sums that outgrow an s32 block, in more than one vector.",
                  {"dtype": CODES}, inputs=PLAIN, M=1, K=33000, N=11, layout=None, threads=1,
                  memory="dense"),
        form.case("zero-points", "A zero point for each column.",
                  {"inputs": [[PLAIN[0], {**weights[0], **codes}] for codes in ZERO_POINTS],
                   "M": [1, 9], "K": [3, 40], "dtype": CODES}, N=ZERO_POINT_CHANNELS, layout=None),
        form.full_sums([2, FULL_DEPTH], [FULL_DEPTH, 5], layout=None),
        form.special_weights(PLAIN + [["N"]] * (form.op == "Gemm"),
                             {"M": [1, 9], "N": [3, 19], "K": [2, 9]}, layout=None),
        form.rejected("refusals", "Depths that do not match.", {"K": [3, 4], "L": [1, 4]},
                      inputs=[[2, "K"], ["L", 5]]),
        form.rejected("operand-ranks", "Each operand as a vector, a matrix and a batch.",
                      {"inputs": [[first, second] for first in RANKS for second in RANKS]},
                      output={"shape": [4, 4]} if form.op == "Gemm" else None)]


def _gemm(form: Form) -> list[Case]:
    sizes = {"M": [1, 3, 10], "N": [1, 6, 19], "K": [1, 5, 18]}
    addends: list[Any] = [None, [], ["N"], ["M", 1], [1, "N"], ["M", "N"]]
    cases = [
        form.case("addend", "alpha, beta and a clamp, with every way that C broadcasts.",
                  {"inputs": [PLAIN + [shape] for shape in addends], **sizes,
                   "alpha": [None, 2, -0.375, 0], "beta": [None, 0, 3, -0.35],
                   "clamp": [None, [0, 6], [-1, 1]]}, layout=None, invalid="skip", cover=3,
                  threads=2, memory="padded",
                  exclude=[{"dtype": "s32", "alpha": -0.375}, {"dtype": "s32", "beta": -0.35}])]
    for sides, left, right in [("a", 1, 0), ("b", 0, 1), ("both", 1, 1)]:
        cases.append(form.case(
            f"transposed-{sides}", "Operands that are stored the other way round.",
            {**sizes, "memory": MEMORY, "beta": [None, 2]}, transA=left, transB=right, layout=None,
            inputs=[PLAIN[0][::-1] if left else PLAIN[0], PLAIN[1][::-1] if right else PLAIN[1],
                    ["N"]]))
    cases.append(form.case(
        "unread-addend", "With a beta of 0, C may hold anything.",
        {"inputs": [PLAIN + [{"shape": shape, "fill": "special"}] for shape in addends[1:]],
         "N": [3, 19], "alpha": [None, 2], "dtype": FLOATS}, M=5, K=4, beta=0, fill="random",
        layout=None))
    cases.append(form.full_biases([[5, 7], [7, 4]], layout=None))
    cases.append(form.case(
        "open-clamps", "A clamp with one limit, as in a fused ReLU.", {"clamp": OPEN_CLAMPS},
        inputs=[[5, 7], [7, 19], [19]], layout=None))
    cases.append(form.case(
        "unkept-transposed", "Weights too large to keep, beside rows that must be packed too.",
        {"M": [2]}, inputs=[PLAIN[0][::-1], PLAIN[1]], transA=1, K=2200000, N=3, layout=None,
        memory="dense", dtype="f32", fill="exact", threads=1))
    cases.append(form.case(
        "transposed-scales", "A scale for each row of a transposed B, as in a dense layer.",
        {**sizes, "dtype": CODES}, transB=1, layout=None,
        inputs=[PLAIN[0], {"shape": ["N", "K"], "dtype": "qs8", "axis": 0}, ["N"]]))
    return cases


def _matmul(form: Form) -> list[Case]:
    ranks = [[["K"], ["K"]], [["K"], ["K", "N"]], [["M", "K"], ["K"]], [["K"], [2, "K", "N"]],
             [[3, "M", "K"], ["K"]], [[2, 3, "M", "K"], ["K", "N"]], [["M", "K"], [3, "K", "N"]],
             [[2, 1, 2, 3, "M", "K"], [2, 2, 1, "K", "N"]]]
    return [
        form.case("ranks", "Vectors on either side, and ranks that differ.",
                  {"inputs": ranks, "M": [1, 7], "N": [1, 18], "K": [1, 9], "memory": MEMORY}),
        form.case("broadcast", "Batch axes of 1 on either side.",
                  {"A0": [1, 2], "A1": [1, 3], "B0": [1, 2], "B1": [1, 3], "N": [2, 17],
                   "dtype": FLOATS_AND_CODES},
                  inputs=[["A0", "A1", 5, 6], ["B0", "B1", 6, "N"]], cover=3)]


def _gemm_sizes(form: Form) -> list[Case]:
    addends: list[Any] = [["N"], [], ["M", 1], ["M", "N"]]
    features: Keys = {"alpha": [None, 2], "beta": [None, 0, 3], "clamp": [None, [-20, 30]]}
    turned: list[Any] = [[["M", "K"], ["N", "K"], ["N"]], [["K", "M"], ["K", "N"]],
                         [["K", "M"], ["N", "K"], ["N"]]]
    flags: Keys = {"transA": [None, 1], "transB": [None, 1]}
    shapes: list[Any] = [*(PLAIN + [shape] for shape in addends), PLAIN,
                         [PLAIN[0], SCALED_COLUMNS, ["N"]]]
    return [*size_cases(Sized(form, shapes, features, {"layout": None}, EXTENTS, is_product=True)),
            *size_cases(Sized(form, turned, {**flags, "fill": FILLS}, {"layout": None}, EXTENTS,
                              flags, is_product=True, prefix="transposed-",
                              has_free_features=False))]


def _matmul_sizes(form: Form) -> list[Case]:
    shapes: list[Any] = [PLAIN, [[2, "M", "K"], PLAIN[1]], [PLAIN[0], [2, "K", "N"]],
                         [[2, "M", "K"], [2, "K", "N"]], [["K"], PLAIN[1]], [PLAIN[0], ["K"]],
                         [PLAIN[0], SCALED_COLUMNS]]
    return size_cases(Sized(form, shapes, {}, extents=EXTENTS, is_product=True)) + [
        form.case("many-batches", "Batches past the blocks and past 2^16.",
                  {"B": [*PAST_BLOCKS, PAST_16_BITS], "fill": FILLS,
                   "inputs": [[["B", 1, 2], [2, 1]], [["B", 1, 2], ["B", 2, 1]]]})]


def sweeps() -> Iterator[Sweep]:
    gemm = Form("Gemm", [["N*H", "C"], ["C", "W"], ["W"]], sums=True, output_rank=2)
    yield gemm, _shared(gemm) + _gemm(gemm) + _gemm_sizes(gemm)
    matmul = Form("MatMul", [["N", 2, "H", "C"], ["N", 2, "C", "W"]], sums=True)
    yield matmul, _shared(matmul) + _matmul(matmul) + _matmul_sizes(matmul)
