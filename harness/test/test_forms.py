"""Right kernels pass in each of their usual forms, and a loss of precision is named."""
import os
import re
from pathlib import Path

import pytest

SEEDS = int(os.environ.get("FORM_SEEDS", 1))
PRODUCTS = """op: MatMul
inputs: [[M, K], [K, N]]
matrix: {M: [1, 9], K: [1, 2, 7, 300], N: [1, 6, 70],
         fill: [exact, random, special, negative, offset, wide]}"""
CURVE = "inputs: [[2999]]\nmatrix: {fill: [random, wide, special, {min: -100, max: 20}]}"
GELU = "op: Gelu\n" + CURVE
TANH_GELU = "op: Gelu\napproximate: tanh\n" + CURVE
SOFTMAX = "op: Softmax\ninputs: [[9, 33]]\nmatrix: {fill: [random, offset, special, wide]}"
RESIZE = """op: Resize
mode: linear
inputs: [[1, 2, 1, W]]
matrix: {W: [40, 4127], scales: [[1, 1, 1, 1], [1, 1, 1, 2]], fill: [random, special]}"""
LONG_MEAN = "op: ReduceMean\ninputs: [[2, 16900]]\naxes: [1]\nfill: offset"
NORM = """op: LayerNormalization
inputs: [[6, K], [K]]
matrix: {K: [64, 1000, 4096, 16411, 66000], fill: [exact, random, offset, wide, negative]}"""


def run(plumbline, form, case, declared="", seed=0):
    forms = Path(plumbline.faulty).with_name("forms.so")
    done = plumbline("run", plumbline.write(case), "--backend", forms, "--seed", seed,
                     FORM=form, DECLARE=declared)
    assert done.returncode in (0, 1), done.stderr
    return [record for record in plumbline.records() if record["verdict"] != "pass"]


def advice(record):
    return re.findall(r"(\w+)\(\w+\): (\w+)", record["message"])


@pytest.mark.parametrize("form, case, declared", [
    ("plain_product", PRODUCTS, ""), ("sigmoid_by_exp", "op: Sigmoid\n" + CURVE, ""),
    ("gelu_by_erfc", GELU, ""), ("gelu_by_sigmoid", TANH_GELU, ""), ("two_passes", NORM, ""),
    ("welford", NORM, ""), ("welford_in_lanes", NORM, ""), ("blend_by_extents", RESIZE, ""),
    ("mean_in_half_range", LONG_MEAN, "accumulator=f16;arithmetic=f16;flush_denormals=yes"),
    ("bf16_accumulator", PRODUCTS, "accumulator=bf16"),
    ("bf16_weights_but_the_tail", PRODUCTS, "operands=bf16"),
], ids=lambda value: value.split("\n")[0])
def test_a_right_form_passes(plumbline, form, case, declared):
    for seed in range(SEEDS):
        assert run(plumbline, form, case, declared, seed) == []


@pytest.mark.parametrize("form, case, name, value", [
    ("bf16_operands", PRODUCTS, "operands", "bf16"),
    ("softmax_by_exp2", SOFTMAX, "softmax", "scales_first"),
    ("sigmoid_by_tanh", "op: Sigmoid\n" + CURVE, "accuracy", "absolute"),
    ("tanh_by_exp", "op: Tanh\n" + CURVE, "accuracy", "absolute"),
    ("gelu_by_erf", GELU, "accuracy", "absolute"),
    ("gelu_by_tanh", TANH_GELU, "accuracy", "absolute"),
    ("one_pass", NORM, "variance", "one_pass"),
], ids=lambda value: value.split("\n")[0])
def test_a_less_precise_form_is_told_what_to_declare_and_then_passes(
        plumbline, form, case, name, value):
    named = [advice(record) for record in run(plumbline, form, case)]
    assert 2 * named.count([(name, value)]) > len(named)
    for seed in range(SEEDS):
        assert run(plumbline, form, case, f"{name}={value}", seed) == []


@pytest.mark.parametrize("form, declared, passes", [
    ("relu_comparing_flushed", "flush_denormals=yes", True), ("relu_comparing_flushed", "", False),
    ("relu_comparing_coarsely", "flush_denormals=yes", False)])
def test_a_denormal_that_compares_as_zero_may_be_passed_on(plumbline, form, declared, passes):
    case = "op: Relu\ninputs: [{data: [[-4.2e-45, -1.1e-38, -1.2e-38, -1, 1]]}]"
    assert (run(plumbline, form, case, declared) == []) == passes


@pytest.mark.parametrize("form, alpha, a, b, passes", [
    ("quarter_folded", 0.25, "4.2e-45", "1e30", True),
    ("quarter_folded", 0.25, "1.4e-45", ".inf", True),
    ("fourfold_folded", 4, "1e-9", "3e38", True),
    ("quarter_folded", 0.5, "4.2e-44", "1e30", False)])
def test_alpha_may_be_folded_into_an_operand_at_the_ends_of_the_range(
        plumbline, form, alpha, a, b, passes):
    case = f"op: Gemm\nalpha: {alpha}\ninputs: [{{data: [[{a}]]}}, {{data: [[{b}]]}}]"
    assert (run(plumbline, form, case) == []) == passes


def test_the_advice_is_the_least_number_of_ulps(plumbline):
    deviant = Path(plumbline.faulty).with_name("deviant.so")
    plumbline("run", plumbline.write("op: Exp\ninputs: [[99]]"), "--backend", deviant)
    assert [advice(record) for record in plumbline.records()] == [[("exp_ulps", "128")]] * 2


def test_a_large_output_gets_advice_too(plumbline):
    case = "op: MatMul\ninputs: [[300, 4], [4, 300]]\nfill: random"
    assert [advice(record) for record in run(plumbline, "bf16_operands", case)] == [
        [("operands", "bf16")]]


def test_a_lost_term_is_not_called_a_matter_of_precision(plumbline):
    failures = run(plumbline, "less_a_term", "op: MatMul\ninputs: [[9, 900], [900, 9]]")
    assert failures and not any(map(advice, failures))


def test_rounded_operands_hide_no_lost_term_of_a_long_sum(plumbline):
    case = "op: MatMul\ninputs: [[2, K], [K, 3]]\nfill: exact\nmatrix: {K: [9, 70, 5000]}"
    assert len(run(plumbline, "bf16_operands_less_a_term", case, "operands=bf16")) == 3


def test_one_pass_fails_at_every_long_width(plumbline):
    case = NORM.replace("exact, random, offset, wide, negative", "offset")
    for seed in range(SEEDS):
        assert len(run(plumbline, "one_pass", case, seed=seed)) == 5


def test_equal_terms_may_all_be_rounded_the_same_way(plumbline):
    case = "op: LayerNormalization\ninputs: [[2, 9000], [9000]]\nfill: {min: 0.7, max: 0.7}"
    assert run(plumbline, "two_passes", case) == []


@pytest.mark.parametrize("form", ["plain_product", "sparse_product"])
def test_a_zero_may_be_multiplied_by_a_special_value_or_skipped(plumbline, form):
    case = "op: MatMul\ninputs: [{data: [[0, 1], [.nan, 2]]}, {data: [[.inf, 0], [3, 4]]}]"
    assert run(plumbline, form, case) == []


@pytest.mark.parametrize("terms, form, passes", [
    ("3e38, 3e38, -3e38", "plain_product", True), ("3e38, -3e38, 3e38", "plain_product", True),
    ("-3e38, -3e38, .inf", "plain_product", True), (".inf, -3e38, -3e38", "plain_product", True),
    ("3e38, 3e38, -3e38", "saturating", False)])
def test_a_sum_may_overflow_in_one_order_and_is_still_judged(plumbline, terms, form, passes):
    case = f"op: MatMul\ninputs: [{{data: [[{terms}]]}}, {{data: [[1], [1], [1]]}}]"
    assert (run(plumbline, form, case) == []) == passes


@pytest.mark.parametrize("case, right, wrong", [
    ("op: ReduceSum\ninputs: [{data: [3e38, 3e38, -3e38]}]", ["3e38", ".inf"], ["-.inf", ".nan"]),
    ("op: ReduceMean\ninputs: [{data: [3e38, 3e38, -3e38, -3e38]}]",
     ["0", ".inf", "-.inf", ".nan"], ["1e38"]),
    ("op: ReduceL2\ninputs: [{data: [3e30, 4e30]}]", ["5e30", ".inf"], [".nan"]),
    ("op: ReduceProd\ninputs: [{data: [" + "1e-44, " * 8 + "0, .inf]}]", [".nan"], ["0"]),
    ("op: ReduceProd\ninputs: [{data: [.inf" + ", 1e-44" * 8 + "]}]", [".inf", ".nan"], []),
    ("op: ReduceProd\ninputs: [{data: [" + "1e-44, " * 8 + ".inf]}]", [".inf", ".nan"], []),
    ("op: Gemm\nalpha: 0.25\ninputs: [{data: [[3e38, 3e38]]}, {data: [[1], [1]]}]",
     ["1.5e38", ".inf"], [".nan"]),
    ("op: Gemm\nalpha: 0\ninputs: [{data: [[.inf]]}, {data: [[1]]}, {data: [5]}]",
     ["5", ".nan"], [".inf"]),
    ("op: Conv\npads: [1, 0]\ninputs: [{data: [[[2]]]}, {data: [[[.inf, 3]]]}]",
     ["6", ".nan"], [".inf", "0"]),
    ("op: Conv\ndilations: [2]\ninputs: [{data: [[[2, .inf, 1]]]}, {data: [[[1, 3]]]}]",
     ["5", ".nan"], [".inf"]),
    ("op: Conv\ndilations: [2]\ninputs: [{data: [[[.inf, 2, 1]]]}, {data: [[[1, 3]]]}]",
     [".inf"], [".nan"]),
    ("op: ConvTranspose\nstrides: [2]\npads: [1, 2]\n"
     "inputs: [{data: [[[2, 7]]]}, {data: [[[.inf, 3]]]}]", ["6", ".nan"], [".inf"]),
    ("op: PRelu\ninputs: [{data: [2]}, {data: [.inf]}]", ["2", ".nan"], [".inf"]),
    ("op: BatchNormalization\ninputs: [{data: [2]}, {data: [.inf]}, {data: [0]}, {data: [1]},"
     " {data: [1]}]", [".inf", ".nan"], ["-.inf"]),
], ids=lambda value: value.split("\n")[0] if isinstance(value, str) else "")
def test_each_right_answer_is_taken_and_no_other(plumbline, case, right, wrong):
    """A known answer is judged as a kernel's output is."""
    answers = ", ".join(f"{{data: [{answer}]}}" for answer in right + wrong)
    plumbline("run", plumbline.write(f"{case}\nmatrix: {{output: [{answers}]}}"),
              "--backend", "ref", "--jobs", 1)
    assert [record.get("reason") for record in plumbline.records()] == (
        [None] * len(right) + ["known-answer"] * len(wrong))
