"""Every fill holds what it is for, at any size and seed."""
from pathlib import Path

import pytest

SIZES = "matrix: {N: [1, 2, 7, 40, 300], seed: 0..9}"


def verdicts(plumbline, case, low, high):
    """Against a kernel that is wrong only if its last input has a value from low to high."""
    forms = Path(plumbline.faulty).with_name("forms.so")
    plumbline("run", plumbline.write(case), "--backend", forms, WRONG_FROM=low, WRONG_TO=high)
    return {record["verdict"] for record in plumbline.records()}


@pytest.mark.parametrize("op", ["Neg\ninputs: [[N]]", "Gemm\ninputs: [[1, N], [N, 1]]",
                                "Add\ninputs: [[], [N]]"], ids=["Neg", "Gemm", "Add"])
@pytest.mark.parametrize("low, high", [("nan", "nan"), ("inf", "inf"), ("-inf", "-inf"),
                                       ("-0", "-0"), ("1e-45", "1e-39"), ("-1e-39", "-1e-45")])
def test_special_holds_each_special_value(plumbline, op, low, high):
    case = f"op: {op}\nfill: special\n{SIZES}".replace("[N, 1]", "{shape: [N, 1], fill: special}")
    assert verdicts(plumbline, case, low, high) == {"fail"}


@pytest.mark.parametrize("dtype, low, high", [
    ("f32", "1e8", "2e12"), ("f32", "-2e12", "-1e8"), ("f32", "-200", "200"),
    ("s32", "536870912", "3e9"), ("s32", "-3e9", "-536870912")])
def test_wide_holds_both_ends_of_its_range(plumbline, dtype, low, high):
    case = f"op: Neg\ninputs: [[N]]\ndtype: {dtype}\nfill: wide\n{SIZES}"
    assert verdicts(plumbline, case, low, high) == {"fail"}


def test_sparse_is_never_all_zeros(plumbline):
    case = ("op: AveragePool\ninputs: [[1, 1, 2]]\nkernel_shape: [2000]\npads: [999, 999]\n"
            "fill: sparse\nmatrix: {seed: 0..9}")
    assert verdicts(plumbline, case, "1e-9", "9") == {"fail"}


def test_the_kernel_of_these_tests_is_otherwise_right(plumbline):
    assert verdicts(plumbline, f"op: Neg\ninputs: [[N]]\nfill: special\n{SIZES}", "5", "9") == {
        "pass"}


@pytest.mark.parametrize("mutant, fill", [("softmax-maximum-skips-long-tail", "peaks"),
                                          ("softmax-online-leading-mask", "masked")])
def test_a_fill_for_groups_reaches_the_end_of_even_one_long_group(plumbline, mutant, fill):
    case = (f"op: Softmax\ninputs: [[R, 4099]]\naxis: 1\n"
            f"matrix: {{fill: [{fill}, random, wide], R: [1, 2, 7], seed: 0..9}}")
    plumbline("run", plumbline.write(case), "--backend", f"mutant:{mutant}")
    verdicts = {(record["settings"]["fill"], record["verdict"]) for record in plumbline.records()}
    assert (fill, "pass") not in verdicts and {(fill, "fail"), ("random", "pass")} <= verdicts
