"""What a backend refuses is fitted to it, and the run says what was never tested."""
import re
from pathlib import Path

import pytest
import yaml

RELU = "op: Relu\ninputs: [[2, 3, 4, 5]]\nfill: exact\n"


def narrow(plumbline, takes, *arguments, inner="backends/ref", command="run", **environment):
    build = Path(plumbline.program).parent
    return plumbline(command, *arguments, "--backend", build / "test/narrow.so", TAKES=takes,
                     INNER=str(build / f"lib/{inner}.so"), **environment)


def sweep(plumbline, op):
    return plumbline.root / f"cases/sweeps/{op}.yaml"


def ran(plumbline):
    return [record for record in plumbline.records() if record["verdict"] in ("pass", "fail")]


@pytest.mark.parametrize("takes, stated, fitted", [
    ("dense", "memory: padded\nthreads: 3", {"memory": "dense"}),
    ("dense", "output: {memory: sliced}", {"memory": "dense"}),
    ("nhwc", "memory: padded\nlifecycle: rerun", {"layout": "nhwc"}),
    ("nhwc", "layout: nhwc\noutput: {layout: nchw}", {"layout": "nhwc"}),
    ("8-threads", "threads: 19\nmemory: sliced", {"threads": 8}),
    ("apart", "lifecycle: inplace\nmemory: padded", {"lifecycle": "once"}),
    ("whole dense nhwc 8-threads", "region: {start: [0, 0, 0, 0], shape: [1, 1, 1, 1]}\n"
     "memory: far\nthreads: 64\nlifecycle: reconfigure",
     {"region": None, "memory": "dense", "layout": "nhwc", "threads": 8})])
def test_only_what_is_refused_changes(plumbline, takes, stated, fitted):
    case = plumbline.write(RELU + stated)
    assert narrow(plumbline, "", case, inner="mutants/exp-overlapping-tail").returncode in (0, 1)
    as_stated = plumbline.records()[0]["settings"]
    assert narrow(plumbline, takes, case).returncode == 0
    record, = plumbline.records()
    assert (record["id"], record["verdict"], record["fitted"]) == ("case", "pass", fitted)
    assert record["refusal"] and record["refused"].keys() == fitted.keys()
    for key in "region", "memory", "layout", "threads", "lifecycle":
        assert record["settings"].get(key) == fitted.get(key, as_stated.get(key))


def test_no_fit_leaves_it_refused_and_strict_fails_either_way(plumbline):
    case = plumbline.write(RELU + "matrix: {memory: [dense, padded], threads: [1, 2]}\n"
                           "exclude: [{memory: dense, threads: 2}]")
    assert narrow(plumbline, "dense", case, "--no-fit").returncode == 0
    assert [record.get("fitted") for record in ran(plumbline)] == [None]
    done = narrow(plumbline, "dense", case, "--strict", "--filter", "*padded,threads=2")
    assert done.returncode == 1 and done.stdout.endswith("1 passed, 0 failed, 0 skipped\n")
    assert "a tensor has gaps" in (plumbline.out / "junit.xml").read_text()


def test_no_variant_runs_twice_however_the_run_is_shared_out(plumbline):
    case = plumbline.write(RELU + "matrix: {memory: [padded, sliced, dense, far], threads: 1..9}\n"
                           "exclude: [{memory: dense, threads: 4..9}]")
    narrow(plumbline, "dense", case)
    whole = plumbline.records()
    assert sorted(record["settings"]["threads"] for record in ran(plumbline)) == [*range(1, 10)]
    assert sum("fitted" in record for record in whole) == 6
    parts = []
    for shard in range(1, 6):
        narrow(plumbline, "dense", case, "--shard", f"{shard}/5")
        parts += plumbline.records()
    assert sorted(parts, key=lambda one: one["id"]) == sorted(whole, key=lambda one: one["id"])


def test_a_problem_outside_a_cover_is_never_changed(plumbline):
    narrow(plumbline, "floats", plumbline.write(RELU + "matrix: {dtype: [f32, f16]}"), "--jobs", 1)
    assert [(record["id"], record["verdict"]) for record in plumbline.records()
            ] == [("case/dtype=f32", "pass"), ("case/dtype=f16", "unsupported")]


def test_a_range_that_was_chosen_for_one_type_gets_no_stand_in(plumbline):
    case = "op: Relu\ninputs: [{shape: [3], fill: FILL}]\ncover: 2\n" \
           "matrix: {dtype: [f32, qu8], threads: [1, 2]}\nexclude: [{dtype: f32, threads: 2}]\n" \
           "---\n" + RELU
    for fill, stand_ins in ("wide", 1), ("{min: 254, max: 255}", 0):
        narrow(plumbline, "floats", plumbline.write(case.replace("FILL", fill)))
        assert sum("stands_in_for" in record for record in plumbline.records()) == stand_ins


def test_stale_weights_show_on_a_dense_kernel(plumbline):
    arguments = "dense", sweep(plumbline, "Gemm"), "--tag", "lifecycles"
    mutant = "mutants/gemm-weights-packed-once"
    assert "no variant could run" in narrow(plumbline, *arguments, "--no-fit", inner=mutant).stderr
    done = narrow(plumbline, *arguments, inner=mutant)
    assert "fitted   memory padded could not be kept" in done.stdout
    shrunk = yaml.safe_load(narrow(plumbline, *arguments, inner=mutant, command="shrink").stdout)
    assert shrunk["lifecycle"] != "once" and "memory" not in shrunk


def test_a_kernel_of_one_type_meets_every_width(plumbline):
    narrow(plumbline, "dense floats", sweep(plumbline, "Softmax"), "--tag", "width-tails")
    widths = {(record["settings"]["inputs"][0]["shape"][3], record["settings"]["axis"])
              for record in ran(plumbline)}
    assert len(widths) == 26 * 3
    assert not [record for record in ran(plumbline) if "dtype=f32" not in record["id"]]


def test_a_kernel_of_matrices_and_whole_blocks_meets_the_cases_that_are_batched(plumbline):
    tags = [f"--tag={tag}" for tag in ("threads", "memory", "replay", "width-tails")]
    done = narrow(plumbline, "matrices floats by-32", sweep(plumbline, "MatMul"), *tags)
    assert done.returncode == 0
    settings = [record["settings"] for record in ran(plumbline)]
    assert {one["threads"] for one in settings} >= {1, 2, 3, 8, 18, 19, 32, 64}
    assert {one["memory"] for one in settings} >= {"far", "misaligned", "sliced"}
    assert "replay" in {one["schedule"] for one in settings}
    assert len({one["inputs"][1]["shape"][1] for one in settings}) >= 26
    assert {one["inputs"][0]["shape"][0] for one in settings} >= {1, 2, 17, 19, 20, 33, 65}


def test_a_kernel_of_one_window_meets_every_count_of_filters(plumbline):
    narrow(plumbline, "3x3 floats nhwc", sweep(plumbline, "Conv"), "--tag", "filter-tails")
    assert len({record["settings"]["inputs"][1]["shape"][0] for record in ran(plumbline)}) == 26


@pytest.fixture
def failing_stand_ins(plumbline):
    """The fault needs f32 and a width of 7, which no variant of this case has together."""
    case = plumbline.write("op: Relu\ninputs: [[1, W]]\nfill: exact\ncover: 2\n"
                           "matrix: {W: [4, 7], dtype: [f32, f16], threads: [1, 2]}\n"
                           "exclude: [{W: 7, dtype: f32}]")
    return lambda *arguments, **more: narrow(plumbline, "floats", case, *arguments,
                                             inner="mutants/relu-last-of-three", **more)


def test_a_stand_in_is_rerun_and_shrunk_by_its_id(plumbline, failing_stand_ins):
    assert failing_stand_ins("--no-fit").returncode == 0
    assert failing_stand_ins().returncode == 1
    failure = next(record for record in plumbline.records() if record["verdict"] == "fail")
    assert re.fullmatch(r"case/dtype=f32,W=7,threads=\d,for=\w{12}", failure["id"])
    failing_stand_ins("--filter", failure["id"])
    assert [(record["id"], record["verdict"]) for record in plumbline.records()] == [
        (failure["id"], "fail"), (failure["stands_in_for"], "unsupported")]
    assert "op: Relu" in failing_stand_ins("--filter", failure["id"], command="shrink").stdout
    assert "no variant could run" in failing_stand_ins("--filter", "*f16*").stderr


def test_stand_ins_merge_and_are_recorded(plumbline, failing_stand_ins):
    total = failing_stand_ins().stdout.splitlines()[-1]
    for shard in 1, 2:
        failing_stand_ins("--shard", f"{shard}/2", "--out", shard)
    assert plumbline("report", 1, 2).stdout.splitlines()[-1] == total
    assert plumbline("record", plumbline.out, "--known", "known.yaml").returncode == 0
    done = failing_stand_ins("--known", "known.yaml")
    assert done.returncode == 0 and "name no variant" not in done.stdout


def test_a_glob_for_a_refused_type_excuses_no_stand_in(plumbline, failing_stand_ins):
    known = plumbline.write("- {backend: '*', id: '*dtype=f16*', reason: No f16}", "known.yaml")
    assert failing_stand_ins("--known", known).returncode == 1


def test_the_end_says_what_was_never_tested(plumbline):
    case = plumbline.write("""
        - {op: Conv, inputs: [[1, 2, 5, 5], [2, 2, 3, 3]], memory: padded,
           matrix: {strides: [null, [2, 2]], dtype: [f32, f16]}}
        - {op: Abs, inputs: [[3]]}
        """)
    done = narrow(plumbline, "dense 3x3 floats", case, ONLY_OP="Conv")
    assert "partly case-1 (2 passed, 0 failed, 6 skipped)" in done.stdout
    assert ("narrow.so:\n  1 operator, of which it took no problem: Abs\n"
            "  On any operator: types f16; memory modes padded\n"
            "  On Conv: attributes strides\n") in done.stdout
    for name in "summary.md", "index.html":
        assert "On Conv: attributes strides" in (plumbline.out / name).read_text()
    assert "Never tested" not in narrow(plumbline, "", case).stdout


def test_operators_that_it_lacks_take_one_line(plumbline):
    ops = "Abs Add Div Mul Neg Pad Softmax Sub Transpose".split()
    done = narrow(plumbline, "", *(sweep(plumbline, op) for op in ops), "--tag", "many-threads",
                  "--tag", "refusals", ONLY_OP="Softmax")
    assert done.returncode == 0 and len(done.stdout.splitlines()) < 20
    assert [line for line in done.stdout.splitlines() if "Abs" in line and "Transpose" in line]


def test_op_selects_by_operator(plumbline):
    text = "inputs: [[3]]\nfill: exact\nmatrix: {op: [Abs, Neg, Relu]}"
    assert plumbline.ids(text, "--op", "relu", "--op", "Abs") == ["case/op=Abs", "case/op=Relu"]
    done = plumbline("list", "case.yaml", "--op", "Abs", "--op", "Exp")
    assert done.returncode == 2 and "--op 'Exp' selects nothing" in done.stderr
    done = plumbline("run", "case.yaml", "--op", "Rellu")
    assert done.returncode == 2 and "did you mean 'Relu'?" in done.stderr


def test_a_record_of_one_operator_leaves_the_others_of_its_case_alone(plumbline):
    case = plumbline.write("inputs: [[1, 7]]\nmatrix: {op: [Relu, Abs]}")
    mutant = "--backend", "mutant:relu-last-of-three"
    plumbline("run", case, *mutant, "--op", "Relu")
    plumbline("record", plumbline.out, "--known", "known.yaml")
    assert plumbline("run", case, *mutant, "--known", "known.yaml").returncode == 0


@pytest.mark.parametrize("takes", ["nhwc", "nhwc by-32"])
def test_a_narrow_backend_is_still_reconfigured(plumbline, takes):
    case = plumbline.write("op: ReduceMean\ninputs: [[2, 3, 4, 32]]\naxes: [1]\nlayout: nhwc\n"
                           "lifecycle: reconfigure")
    assert narrow(plumbline, takes, case).returncode == 0
    assert narrow(plumbline, takes, case, inner="mutants/reducemean-first-divisor").returncode == 1


def test_a_fitted_variant_does_not_take_over_inputs_that_lie_elsewhere(plumbline):
    case = plumbline.write("op: Relu\ninputs: [{shape: [2, 3, 4, 5], memory: padded}]\nfill: exact")
    assert narrow(plumbline, "dense", case, "--backend", "ref").returncode == 0
    assert [(record["verdict"], "fitted" in record) for record in plumbline.records()] == [
        ("pass", False), ("pass", True)]


def test_a_failure_names_a_tensors_own_setting_that_was_refused(plumbline):
    case = plumbline.write("op: ReduceMean\ninputs: [{shape: [2, 3, 4, 5], memory: padded}]\n"
                           "axes: [1]\nlifecycle: reconfigure")
    done = narrow(plumbline, "dense", case, inner="mutants/reducemean-first-divisor")
    assert "a tensor's own memory could not be kept" in done.stdout
