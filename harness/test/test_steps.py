"""Fused steps: their bounds, and their way through case files, results and shrinking."""
import os
from pathlib import Path

import pytest

SEEDS = int(os.environ.get("FORM_SEEDS", 1))
ADD, MUL = "{op: Add, inputs: [[N]]}", "{op: Mul, inputs: [[N]]}"
CHAINS = [[ADD], [ADD, "{op: Relu}"], [MUL, ADD, "{op: Swish}"], [MUL, "{op: Softmax}"],
          [ADD, "{op: RMSNormalization, inputs: [[N]]}"]]
EXAMPLE = """
    op: MatMul
    inputs: [[3, 9], [9, 5]]
    then:
      - {op: Add, inputs: [[3, 5]]}
      - {op: LeakyRelu, alpha: 0.2}
    """


def run(plumbline, form, chains, matrix, seed=0):
    then = ", ".join(f"[{', '.join(chain)}]" for chain in chains)
    case = f"op: MatMul\ninputs: [[4, K], [K, N]]\nmatrix: {{then: [{then}], {matrix}}}"
    backend = Path(plumbline.faulty).with_name("step_forms.so")
    done = plumbline("run", plumbline.write(case), "--backend", backend, "--seed", seed, FORM=form)
    assert done.returncode in (0, 1), done.stderr
    return plumbline.records()


def ids_of(records, verdict):
    return [(one["id"], one.get("message")) for one in records if one["verdict"] == verdict]


@pytest.mark.parametrize("form", ["keeps", "rounds", "folds", "folds rounds"])
def test_a_right_form_passes(plumbline, form):
    matrix = """K: [1, 9, 600], N: [1, 70], dtype: [f32, f16, bf16],
        fill: [exact, random, negative, offset, sparse]"""
    for seed in range(SEEDS):
        records = run(plumbline, form, CHAINS + [[ADD, "{op: Floor}"]], matrix, seed)
        assert ids_of(records, "fail") == []


def test_rounding_to_a_type_that_the_problem_lacks_fails(plumbline):
    records = run(plumbline, "in_bf16", CHAINS,
                  "K: [9, 600], N: 70, dtype: [f32, f16], fill: random")
    assert ids_of(records, "pass") == []


def test_a_backend_without_steps_does_not_support_them(plumbline):
    plumbline("run", plumbline.write(EXAMPLE), "--backend",
              Path(plumbline.faulty).with_name("summing.so"))
    assert {(one["op"], one["verdict"]) for one in plumbline.records()} == {
        ("MatMul+Add+LeakyRelu", "unsupported")}


def test_a_known_answer_is_that_of_the_last_step(plumbline):
    case = """
        op: Gemm
        inputs: [{data: [[1, 2]]}, {data: [[1, -3], [2, 1]]}]
        then: [{op: Sub, inputs: [{data: [1, 3]}]}, {op: LeakyRelu, alpha: 0.25}]
        output: {data: [[4, %s]]}
        """
    assert plumbline("run", plumbline.write(case % -1), "--backend", "ref").returncode == 0
    assert plumbline.records()[0]["settings"]["then2.alpha"] == 0.25
    assert plumbline("run", plumbline.write(case % -4), "--backend", "ref").returncode == 1


def test_results_with_steps_open_again(plumbline):
    plumbline("run", plumbline.write(EXAMPLE), "--backend", "ref")
    done = plumbline("report", plumbline.out, "--out", "again")
    assert done.returncode == 0, done.stderr
    assert "MatMul+Add+LeakyRelu" in (plumbline.folder / "again" / "summary.md").read_text()


def test_a_recorded_list_excuses_a_failure_of_steps(plumbline):
    backend = Path(plumbline.faulty).with_name("step_forms.so")
    records = run(plumbline, "in_bf16", CHAINS[:2], "K: [9, 10], N: 70, fill: random")
    assert len(ids_of(records, "fail")) == 4
    done = plumbline("record", plumbline.out, "--known", "known.yaml")
    assert done.returncode == 0, done.stderr
    done = plumbline("run", "case.yaml", "--backend", backend, "--known", "known.yaml",
                     FORM="in_bf16")
    assert done.returncode == 0, done.stdout + done.stderr


def test_op_selects_by_the_first_operator_or_by_the_whole_name(plumbline):
    case = "op: Add\ninputs: [[2], [2]]\nfill: exact\nmatrix: {then: [null, [{op: Relu}]]}"
    assert len(plumbline.ids(case, "--op", "Add")) == 2
    assert plumbline.ids(case, "--op", "add+relu") == ["case/then=op:Relu"]


def test_shrinking_drops_the_steps_that_a_failure_does_not_need(plumbline):
    backend = Path(plumbline.faulty).with_name("step_forms.so")
    case = f"op: MatMul\ninputs: [[4, 9], [9, N]]\nN: 8\nfill: random\nthen: [{ADD}, {MUL}]"
    done = plumbline("shrink", plumbline.write(case), "--backend", backend, FORM="in_bf16")
    assert "then:\n  - op: Add\n    inputs:\n" in done.stdout and "op: Mul" not in done.stdout
    again = plumbline("run", plumbline.write(done.stdout), "--backend", backend, FORM="in_bf16")
    assert again.returncode == 1


@pytest.mark.parametrize("then, cause", [
    ("{op: Relu}", "then is a list of at most 8 steps"),
    ("[Relu]", "a step is a mapping with an op"),
    ("[{op: Rleu}]", "did you mean 'Relu'"),
    ("[{op: Conv}]", "Conv cannot be a step"),
    ("[{op: Add}]", "needs its input then1.B"),
    ("[{op: Add, inputs: [[5], [5]]}]", "at most 1 inputs besides the running value"),
    ("[{op: Add, inputs: [[2, 3, 5]]}]", "in step 1, Add: it would make the running value"),
    ("[{op: Relu}, {op: Softmax, axis: 2}]", "in step 2, Softmax: a tensor of rank 2 has no axis"),
    ("[{op: Elu, alpah: 1}]", "did you mean 'alpha'")])
def test_a_wrong_step_is_named(plumbline, then, cause):
    done = plumbline("list", plumbline.write(f"op: MatMul\ninputs: [[3, 9], [9, 5]]\nthen: {then}"))
    assert done.returncode == 2 and cause in done.stderr
