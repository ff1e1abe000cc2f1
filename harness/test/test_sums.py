"""Sums that lose precision fail, and right ones pass in any order. backends/summing.c has both.

SUM_SEEDS=20 makes the runs larger, and -s prints what they measured.
"""
import math
import os
from collections import Counter
from pathlib import Path

import pytest
import yaml

SEEDS = int(os.environ.get("SUM_SEEDS", 1))
FILLS = ["exact", "random", "sparse", "special", "negative", "offset", "wide"]
# The backend's methods, by the thread count that chooses them.
RIGHT = range(1, 11)
LOSSY = dict(enumerate([(place, dtype) for dtype in ("f16", "bf16") for place in (
    "first input", "second input", "products", "accumulator")], 11))
WITHOUT_SECOND_FACTOR = ("AveragePool", "ReduceSum", "ReduceMean")


def run(plumbline, change):
    """The stock cases for lost precision, changed, on the summing backend."""
    stock = plumbline.root / "cases" / "regressions" / "lost-precision.yaml"
    cases = yaml.safe_load(stock.read_text(encoding="utf-8"))
    for case in cases:
        change(case, case["matrix"])
    backend = Path(plumbline.faulty).with_name("summing.so")
    done = plumbline("run", plumbline.write(yaml.safe_dump(cases)), "--backend", backend)
    assert done.returncode in (0, 1), done.stderr
    records = plumbline.records()
    assert {record.get("reason", record["verdict"]) for record in records} <= {"pass", "mismatch"}
    return records


def catches(plumbline, outputs, seeds, **fixed):
    """For each problem and lossy method, whether any of its fills failed."""
    def change(case, matrix):
        case.update(N=outputs, **fixed)
        matrix.update(seed=list(range(seeds)), threads=list(LOSSY))

    caught = {}
    for record in run(plumbline, change):
        place, dtype = LOSSY[record["settings"]["threads"]]
        if place != "second input" or record["op"] not in WITHOUT_SECOND_FACTOR:
            key = record["id"].split(",fill=")[0], place, dtype
            caught[key] = caught.get(key, False) or record["verdict"] == "fail"
    assert len(caught) == seeds * 7 * (8 * 8 - 3 * 2)
    missed = [key for key in caught if not caught[key]]
    print(f"{outputs} outputs {fixed}: {len(missed)} of {len(caught)} missed,",
          dict(Counter(key[1:] for key in missed)))
    return caught


@pytest.mark.parametrize("outputs, seeds", [(4, 1), (1, 2)])
def test_lost_precision_is_caught_however_few_the_outputs(plumbline, outputs, seeds):
    caught = catches(plumbline, outputs, seeds * SEEDS)
    assert [key for key in caught if not caught[key]] == []


def test_the_random_fill_alone_would_miss_it_in_long_sums(plumbline):
    caught = catches(plumbline, 4, SEEDS, fill="random")
    assert not caught["lost-precision-reduce/K=65536,op=ReduceL2,seed=0,threads=11",
                      *LOSSY[11]]


@pytest.mark.parametrize("terms, outputs, seeds", [
    (3, 200, 3), (17, 200, 3), (300, 1, 3), (300, 50, 2), (4700, 8, 1), (65000, 1, 1)])
def test_right_sums_pass_in_every_order_and_fill(plumbline, terms, outputs, seeds):
    def change(case, matrix):
        extents = {"Conv": terms // 4 + 1, "AveragePool": math.isqrt(terms) + 1}
        case.update(N=outputs, K=extents.get(case.get("op"), terms))
        del matrix["K"]
        matrix.update(fill=FILLS, seed=list(range(seeds * SEEDS)), threads=list(RIGHT))

    records = run(plumbline, change)
    assert len(records) == 8 * len(FILLS) * seeds * SEEDS * len(RIGHT)
    print(f"{len(records)} variants; the largest aggregate error is",
          max(record.get("aggregate", 0) for record in records))
    assert [(r["id"], r["message"]) for r in records if r["verdict"] != "pass"] == []


@pytest.mark.parametrize("case, sparse", [
    ("inputs: [[1, 32]]", False), ("inputs: [[1, 33]]", True), ("inputs: [[2, 33]]", False),
    ("inputs: [[99, 2048]]", False), ("inputs: [[99, 2049]]", True),
    ("inputs: [[1, 9000]]\ndtype: qu8", False), ("inputs: [[1, 9000]]\nfill: random", False)])
def test_only_long_f32_sums_get_the_sparse_fill_by_default(plumbline, case, sparse):
    ids = plumbline.ids(f"op: ReduceSum\naxes: [1]\n{case}")
    assert ("case/fill=sparse" in ids) == sparse
