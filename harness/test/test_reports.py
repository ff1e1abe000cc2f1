"""The command line, and what a run prints and writes."""
import shutil
import subprocess

import junitparser
import pytest

SUM = """
    name: "it's <a> & $(b) [c]*"
    op: ReduceSum
    inputs: [[3, 5]]
    axes: [1]
    matrix: {threads: [1, 2], dtype: [s32]}
    """


def test_the_rerun_command_repeats_one_failure_bit_for_bit(plumbline, monkeypatch):
    case = plumbline.write(SUM, "a b é.yaml")
    done = plumbline("run", case, "--backend", plumbline.faulty, "--seed", 5, FAULT="last-bit")
    assert done.stdout.splitlines()[-1] == "2 passed, 2 failed, 0 skipped"
    [failure] = [record for record in plumbline.records()
                 if f"rerun    {record.get('rerun')}\n" in done.stdout]
    bad = failure["first_bad"][0]
    assert f"[2, 0]  expected {bad['expected']:.0f}, actual {bad['actual']:.0f}" in done.stdout
    monkeypatch.setenv("FAULT", "last-bit")
    report = (plumbline.out / "index.html").read_text()
    again = subprocess.run(failure["rerun"], shell=True, cwd=plumbline.folder, capture_output=True)
    assert (again.returncode, (plumbline.out / "index.html").read_text()) == (1, report)
    plumbline.out = plumbline.folder / "reports" / "rerun"
    assert plumbline.records() == [failure]


def test_data_follows_the_seed_and_not_the_layout_threads_or_name(plumbline):
    def expected(name, *arguments):
        plumbline.run_faulty("last-bit", f"""
            name: {name}
            op: ReduceSum
            inputs: [[2, 3, 4]]
            dtype: s32
            fill: random
            threads: 2
            matrix: {{layout: [nchw, nhwc], memory: [dense, far]}}
            """, *arguments)
        return {record["first_bad"][0]["expected"] for record in plumbline.records()}

    assert len(expected("a")) == 1
    assert expected("a") == expected("b") != expected("a", "--seed", 1)


def test_the_first_line_describes_the_run(plumbline):
    plumbline("run", plumbline.write(SUM), "--backend", "ref", "--seed", 9)
    head = plumbline.lines()[0]
    assert (head["format"], head["seed"]) == (1, 9)
    assert head["backends"][0]["declarations"] == {"accumulator": "f64"}


def test_junit_and_the_summary_keep_text_as_text(plumbline):
    plumbline.run_faulty("refuse", SUM)
    suite, = junitparser.JUnitXml.fromfile(str(plumbline.out / "junit.xml"))
    case, = suite
    failure, = case.result
    assert (suite.tests, suite.failures, case.name) == (1, 1, "it's <a> & $(b) [c]*")
    assert isinstance(failure, junitparser.Failure)
    assert '<no> & "never"' in failure.text
    summary = (plumbline.out / "summary.md").read_text()
    assert "\n    FAIL it's <a> & $(b) [c]*/" in summary
    assert "| ReduceSum | 2 passed, 2 FAILED |" in summary


@pytest.mark.parametrize("arguments, words", [
    (["run", "missing.yaml"], "missing.yaml: No such file"),
    (["run", "case.yaml", "--backend", "avx"], "did you mean 'avx2'"),
    (["run", "case.yaml", "--backend", "missing.so"], "No such file"),
    (["run", "case.yaml", "--backend", "./case.yaml"], "not a shared object"),
    (["run", "case.yaml", "--backend", "ref", "--launcher", "absent"], "cannot execute absent"),
    (["run", "case.yaml", "--backend", "ref", "--out", "case.yaml/out"], "cannot write"),
    (["run", "--jobs", "0"], "--jobs takes a whole number"),
    (["run", "--bogus"], "--help"),
    (["walk"], "unknown command"),
    (["ops", "Conf"], "did you mean 'Conv'"),
])
def test_bad_usage_is_status_2_with_the_cause(plumbline, arguments, words):
    plumbline.write(SUM)
    done = plumbline(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


def test_a_default_backend_that_cannot_run_is_named_and_fails_only_if_strict(plumbline):
    built = plumbline.program.removesuffix("plumbline")
    shutil.copytree(built + "lib", plumbline.folder / "lib",
                    ignore=shutil.ignore_patterns("arm64", "neon.so"))
    plumbline.program = shutil.copy(plumbline.program, plumbline.folder)
    done = plumbline("run", plumbline.write(SUM))
    assert "the backend neon cannot run: it was not built" in done.stderr
    assert done.returncode == (0 if (plumbline.folder / "lib/backends/avx2.so").exists() else 1)
    assert plumbline("run", "case.yaml", "--strict").returncode == 1


def test_ops_lists_and_describes(plumbline):
    assert "Conv" in [line.split()[0] for line in plumbline("ops").stdout.splitlines()]
    described = plumbline("ops", "maxpool").stdout
    assert "kernel_shape" in described and "required" in described
