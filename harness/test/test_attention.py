"""Attention passes in each usual order of work, and not with a lost key or narrow sums."""
import os
from pathlib import Path

import pytest

SEEDS = int(os.environ.get("FORM_SEEDS", 1))
ORDERS = ["plain", "plain root", "tiles", "tiles exp2 backward", "each_key"]
CASE = """op: Attention
inputs: [[1, 2, Q, D], [1, 2, K, D], [1, 2, K, D]]
%s
matrix: {%s}"""


def run(plumbline, form, matrix, top="", declared="", seed=0):
    backend = Path(plumbline.faulty).with_name("attention_forms.so")
    done = plumbline("run", plumbline.write(CASE % (top, matrix)), "--backend", backend,
                     "--seed", seed, FORM=form, DECLARE=declared)
    assert done.returncode in (0, 1), done.stderr
    return plumbline.records()


def ids_of(records, verdict):
    return [(one["id"], one.get("message")) for one in records if one["verdict"] == verdict]


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("weights", ["", "narrow_weights"])
def test_a_right_order_passes(plumbline, order, weights):
    matrix = """Q: [1, 9], K: [1, 2, 33, 700], D: [1, 7, 64], dtype: [f32, f16, bf16],
        is_causal: [0, 1], fill: [exact, random, peaks, negative, offset, wide, {min: 1, max: 1}]"""
    for seed in range(SEEDS):
        records = run(plumbline, f"{order} {weights}", matrix, "cover: 3", seed=seed)
        assert ids_of(records, "fail") == []
        assert [one["id"] for one in records if one.get("unjudged")] == []


def test_one_lost_key_fails(plumbline):
    matrix = "Q: 4, K: [2, 65, 4099], D: [8, 64], dtype: [f32, f16], fill: [exact, random]"
    assert ids_of(run(plumbline, "tiles lost_key", matrix), "pass") == []


def test_one_lost_key_of_a_long_cache_fails(plumbline):
    assert ids_of(run(plumbline, "tiles lost_key",
                      "Q: 2, K: 70001, D: 16, fill: exact"), "pass") == []


def test_scores_summed_in_f16_fail_unless_that_is_declared(plumbline):
    matrix = "Q: [1, 16], K: [40, 300], D: [64, 128], dtype: [f32, f16], fill: [random, peaks]"
    records = run(plumbline, "tiles half_sums", matrix)
    assert ids_of(records, "pass") == []
    assert all("(Attention" in message for _, message in ids_of(records, "fail"))
    assert ids_of(run(plumbline, "tiles half_sums", matrix, declared="accumulator=f16"),
                  "fail") == []


@pytest.mark.parametrize("inputs, cause", [
    ("[[1, 3, 2, 4], [1, 2, 5, 4], [1, 2, 5, 4]]", "the 2 heads of K do not divide the 3 of Q"),
    ("[[1, 2, 2, 4], [1, 2, 5, 4], [1, 2, 6, 4]]", "V must be [1, 2, 5, 4]"),
    ("[[1, 2, 8], [1, 5, 8], [1, 5, 8]]", "need q_num_heads and kv_num_heads"),
    ("[[1, 1, 2, 4], [1, 1, 5, 4], [1, 1, 5, 4], [2, 6]]", "must broadcast to [1, 1, 2, 5]"),
    ("[[1, 1, 2, 4], [1, 1, 5, 4], [1, 1, 5, 4], null, [1, 1, 3, 4]]", "come together")])
def test_a_wrong_shape_is_named(plumbline, inputs, cause):
    done = plumbline("list", plumbline.write(f"op: Attention\ninputs: {inputs}"))
    assert done.returncode == 2 and cause in done.stderr


def test_a_wholly_masked_row_is_zero_and_a_cache_shifts_the_diagonal(plumbline):
    case = """
        op: Attention
        is_causal: 1
        inputs:
          - {data: [[[[0], [0], [0]]]]}
          - {data: [[[[0], [0], [0]]]]}
          - {data: [[[[2], [6], [7]]]]}
          - {dtype: bool, data: [[1, 1, 1, 1], [1, 1, 1, 1], [0, 0, 0, 0]]}
          - {data: [[[[0]]]]}
          - {data: [[[[4]]]]}
        output: {data: [[[[%s], [4], [0]]]]}
        """
    assert plumbline("run", plumbline.write(case % 3), "--backend", "ref").returncode == 0
    assert plumbline("run", plumbline.write(case % 4), "--backend", "ref").returncode == 1
