"""Right kernels for mixed types pass under what they declare, and one wrong code never does."""
import os
from pathlib import Path

import pytest

SEEDS = int(os.environ.get("FORM_SEEDS", 1))
BY_BLOCKS = "input_quantization=qs8, block 32, symmetric, f16"
BY_ROWS = "input_quantization(MatMul, f32*qs4, f32*qu4, qs8, f4e2m1)=qs8, row, asymmetric"
WEIGHTS = ["dtype: qs4, scale_dtype: f16", "dtype: qu4", "dtype: qs8, scale_dtype: bf16",
           "dtype: qu4, scale_dtype: f16, offset: random", "dtype: f4e2m1, scale_dtype: e8m0"]
FORMS = [("widen", ""), ("apart", ""), ("half", "operands=f16"), ("quantize", BY_BLOCKS),
         ("quantize rows", BY_ROWS), ("quantize away", BY_BLOCKS)]
BF16 = """op: MatMul
dtype: bf16
inputs: [[5, K], [K, 40]]
output: {dtype: f32}
matrix: {K: [1, 2, 9, 300], fill: [exact, random, special, offset, wide]}"""


def case(depths, more="", weights=WEIGHTS):
    inputs = [f"[[M, K], {{shape: [K, N], axis: 0, block_size: 32, {one}}}]" for one in weights]
    return f"op: MatMul\nmatrix: {{inputs: [{', '.join(inputs)}], K: {depths}, {more}}}"


def run(plumbline, form, text, declared="", seed=0, **more):
    backend = Path(plumbline.faulty).with_name("block_product.so")
    done = plumbline("run", plumbline.write(text), "--backend", backend, "--seed", seed,
                     FORM=form, DECLARE=declared, **more)
    assert done.returncode in (0, 1), done.stderr
    return plumbline.records()


def failures(records):
    return [(record["id"], record["message"]) for record in records if record["verdict"] != "pass"]


@pytest.mark.parametrize("form, declared", FORMS)
def test_a_right_form_passes(plumbline, form, declared):
    text = case([1, 31, 65, 300], "M: [1, 3], N: [1, 90], "
                "fill: [exact, random, special, negative, offset, wide, sparse]")
    for seed in range(SEEDS):
        assert failures(run(plumbline, form, text, declared, seed)) == []


@pytest.mark.parametrize("form, declared", FORMS)
def test_one_wrong_code_fails_however_long_the_sum(plumbline, form, declared):
    records = run(plumbline, form, case([32, 257, 4096], "M: 1, N: 2, fill: exact"), declared,
                  WRONG_CODE="1")
    assert [record["id"] for record in records if record["verdict"] != "fail"] == []


def test_only_the_input_that_survives_quantization_shows_it(plumbline):
    text = case([4096], "M: 1, N: 2", WEIGHTS[:1])
    wrong = failures(run(plumbline, "quantize", text, BY_BLOCKS, WRONG_CODE="1"))
    assert len(wrong) == 1 and "its declared quantization leaves exact" in wrong[0][1]


@pytest.mark.parametrize("form, declared", [("quantize truncate", BY_BLOCKS),
                                            ("quantize floor", BY_BLOCKS),
                                            ("quantize rows truncate", BY_ROWS)])
def test_an_input_that_is_not_rounded_to_nearest_fails(plumbline, form, declared):
    records = run(plumbline, form, case([32, 257, 4096], "M: 1, N: 16, fill: exact"), declared)
    assert [record["id"] for record in records if record["verdict"] != "fail"] == []


def test_the_input_scale_of_another_block_fails(plumbline):
    text = case([256], "M: 2, N: 4, fill: exact")
    assert len(failures(run(plumbline, "quantize first_scale", text, BY_BLOCKS))) == len(WEIGHTS)


@pytest.mark.parametrize("form, advice", [("half", "operands(MatMul): f16"),
                                          ("quantize", "input_quantization(MatMul)")])
def test_an_undeclared_form_is_told_what_to_declare(plumbline, form, advice):
    text = case([96], "M: 3, N: 20, fill: random", WEIGHTS[:2])
    messages = [message for _, message in failures(run(plumbline, form, text))]
    assert len(messages) == 2 and all(advice in message for message in messages)


def test_a_pair_of_types_limits_a_declaration(plumbline):
    text = case([96], "M: 3, N: 20, fill: random", WEIGHTS[:2])
    records = run(plumbline, "half", text, "operands(f32*qu4)=f16")
    assert {record["settings"]["inputs"][1]["dtype"]: record["verdict"] for record in records} == {
        "qs4": "fail", "qu4": "pass"}


def test_bfdot_passes_only_as_declared(plumbline):
    for seed in range(SEEDS):
        assert failures(run(plumbline, "bfdot", BF16, "rounding(bf16*bf16)=bfdot", seed)) == []
    assert failures(run(plumbline, "bfdot", BF16)) != []


@pytest.mark.parametrize("value", ["qs8", "qs8, row", "f8e4m3, row, symmetric", "yes",
                                   "qs8, block 0, symmetric", "qs8, row, tensor, symmetric"])
def test_a_quantization_that_is_not_whole_stops_the_backend(plumbline, value):
    backend = Path(plumbline.faulty).with_name("block_product.so")
    done = plumbline("run", plumbline.write(BF16), "--backend", backend,
                     DECLARE=f"input_quantization={value}")
    assert done.returncode == 2 and "qs8, block 32, symmetric, f16" in done.stderr
