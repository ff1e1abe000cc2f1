"""A deviation fails until it is declared, and a bug fails even then."""
from pathlib import Path

import pytest

PAIR = "inputs: [[999], [999]]\nfill: special"
TIES = "op: Gemm\ndtype: qs8\ninputs: [[40, 2], [2, 40]]"


def run(plumbline, case, declared, *arguments, **environment):
    deviant = Path(plumbline.faulty).with_name("deviant.so")
    return plumbline("run", plumbline.write(case), "--backend", deviant, "--jobs", 1, *arguments,
                     DECLARE=declared, **environment)


@pytest.mark.parametrize("declared, case", [
    ("accumulator=f16", "op: MatMul\ninputs: [[9, 70], [70, 9]]"),
    ("accumulator=bf16", "op: MatMul\ninputs: [[9, 8], [8, 9]]"),
    ("arithmetic=f16", "op: HardSwish\ninputs: [[999]]"),
    ("winograd=6", "op: Conv\ninputs: [[1, 16, 42], [8, 16, 3]]"),
    ("winograd=8", "op: Conv\ninputs: [[1, 2, 42], [8, 2, 3]]\nfill: special"),
    ("exp_ulps=100", "op: Exp\ninputs: [[99]]"),
    ("log_ulps=100", "op: Log\ninputs: [[99]]"),
    ("tanh_ulps=100", "op: Tanh\ninputs: [[99]]"),
    ("erf_ulps=100;accuracy=absolute", "op: Gelu\ninputs: [[99]]"),
    ("sigmoid_ulps=100", "op: Sigmoid\ninputs: [[99]]"),
    ("flush_denormals=yes", "op: Div\n" + PAIR),
    ("nan=ignored", "op: Max\n" + PAIR),
    ("nan=unspecified", "op: Min\ninputs: [{shape: [3], data: [1, .nan, 3]}, [3]]"),
    ("requantization=nearest", "op: Gemm\ndtype: qs8\noutput: {scale: 8}\ninputs:\n"
     "- {shape: [2, 1], data: [4, 6], scale: 1}\n- {shape: [1, 1], data: [1], scale: 1}"),
    ("requantization=double", TIES),
    ("overread_bytes=16", "op: Neg\ninputs: [[99]]"),
])
def test_a_declaration_admits_its_deviation_and_no_bug(plumbline, declared, case):
    assert run(plumbline, case, "").returncode == 1
    done = run(plumbline, case, declared)
    assert done.returncode == 0, done.stdout
    assert run(plumbline, case, declared, BUG="1").returncode == 1


@pytest.mark.parametrize("declared, case", [
    ("requantization=nearest", TIES.replace("[[40, 2], [2, 40]]", "[[200, 2], [2, 200]]")),
    ("nan=ignored", "op: Min\n" + PAIR),
    ("overread_bytes=16", "op: Abs\ninputs: [[99]]"),
    ("winograd=6", "op: MatMul\ninputs: [[9, 70], [70, 9]]"),
])
def test_a_declaration_admits_no_other_deviation(plumbline, declared, case):
    assert run(plumbline, case, declared).returncode == 1


@pytest.mark.parametrize("declared, status", [
    ("exp_ulps(Softmax, Exp)=100", 0), ("exp_ulps (Exp f32)=100", 0), ("exp_ulps(f32)=100", 0),
    ("exp_ulps(Softmax)=100", 1), ("exp_ulps(Exp, f16)=100", 1),
    ("exp_ulps=100;exp_ulps(Exp)=4", 1), ("exp_ulps=4;note: why=<any>;exp_ulps(Exp)=100", 0),
])
def test_a_scope_limits_a_declaration(plumbline, declared, status):
    assert run(plumbline, "op: Exp\ninputs: [[99]]", declared).returncode == status


def test_one_backends_declaration_does_not_reach_another(plumbline):
    """The oracle propagates NaN, so it would fail if it were judged as the deviant is."""
    case = "op: Max\n" + PAIR + "\nmatrix: {threads: [1, 2, 3]}"
    done = run(plumbline, case, "nan=ignored;overread_bytes=64", "--backend", "ref")
    assert done.stdout.splitlines()[-1] == "6 passed, 0 failed, 0 skipped"


def test_elements_that_a_declaration_leaves_open_are_counted(plumbline):
    done = run(plumbline, "op: Min\ninputs: [{shape: [4], data: [1, .nan, .nan, 3]}, [4]]",
               "nan=unspecified")
    assert {record["unjudged"] for record in plumbline.records()} == {2}
    assert "`unjudged`" in done.stdout


@pytest.mark.parametrize("declared, words", [
    ("exp_ulp=9", "did you mean 'exp_ulps'?"),
    ("colour=red", "starts with 'note'"),
    ("exp_ulps=9.5", "'9.5' is not a whole number from 1 to"),
    ("overread_bytes=-1", "from 0 to 4096"),
    ("winograd=yes", "'yes' is not one of no, 4, 6, 8"),
    ("nan(Maxpool)=ignored", "did you mean 'MaxPool'?"),
    ("nan(Max=ignored", "a scope ends the name"),
    ("nan Max=ignored", "in parentheses"),
    ("nan()=ignored", "scope is empty"),
    ("nan=ignored;nan=unspecified", "'nan' twice"),
    ("note=" + "x" * 256, "over 255 bytes"),
])
def test_a_bad_declaration_stops_the_backend_from_loading(plumbline, declared, words):
    done = run(plumbline, "op: Exp\ninputs: [[9]]", declared)
    assert done.returncode == 2 and words in done.stderr
