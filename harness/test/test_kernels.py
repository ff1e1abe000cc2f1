"""A backend that lists kernels, names the one it chose, or splits its workspace."""
import subprocess

import pytest

from conftest import PLUMBLINE

LISTED = str(PLUMBLINE.parent / "test" / "host" / "listed.so")
CASE = "op: Relu\ninputs: [[N]]\nmatrix: {N: [4, 5, 16, 17]}"


def run(plumbline, *arguments, command="run", **environment):
    return plumbline(command, plumbline.write(CASE), "--backend", LISTED, *arguments,
                     **environment)


def test_each_kernel_has_its_own_verdicts_and_row(plumbline):
    assert run(plumbline, "--no-fit", "--kernel", "[!w]*").returncode == 1
    verdicts = {}
    for record in plumbline.records():
        verdicts.setdefault(record["backend"].removeprefix(LISTED + ":"), set()).add(
            record.get("reason", record["verdict"]))
    assert verdicts == {
        "right": {"pass"}, "declares": {"pass"}, "dispatches": {"pass"},
        "even": {"pass", "unsupported"}, "bad_tail": {"pass", "mismatch"},
        "bad_part_end": {"overrun"}, "bad_part_start": {"overrun"},
        "bad_part_garbage": {"mismatch"}}
    assert "listed.so:bad\\_tail | 4 passed, 4 FAILED" in (plumbline.out / "summary.md").read_text()


def test_a_kernels_declarations_follow_the_backends(plumbline):
    assert run(plumbline, "--kernel", "right", "--kernel", "decl*").returncode == 0
    assert [backend["declarations"] for backend in plumbline.lines()[0]["backends"]] == [
        {"note": "shared", "log_ulps": "7"}, {"log_ulps": "7", "note": "its own", "exp_ulps": "9"}]


def test_a_failure_names_its_kernel_and_reruns_alone(plumbline):
    done = run(plumbline, "--kernel", "bad_tail", "--kernel", "right")
    assert "  kernel   bad_tail\n" in done.stdout and "  kernels  bad_tail\n" in done.stdout
    failure = next(record for record in plumbline.records() if record["verdict"] == "fail")
    again = subprocess.run(failure["rerun"], shell=True, cwd=plumbline.folder, text=True,
                           capture_output=True)
    assert again.stdout.endswith("\n0 passed, 1 failed, 0 skipped\n")
    shrunk = run(plumbline, "--kernel", "bad_tail", command="shrink").stdout
    assert f"# It fails on {LISTED}:bad_tail\n" in shrunk


def test_an_overrun_names_the_part(plumbline):
    done = run(plumbline, "--kernel", "bad_part_end")
    assert "past the end of part 3 of the workspace, which spans" in done.stdout
    assert "before the start of part 3" in run(plumbline, "--kernel", "bad_part_start").stdout


def test_the_chosen_kernels_are_counted(plumbline):
    assert run(plumbline, "--kernel", "dispatches").returncode == 0
    assert {record["kernel"] for record in plumbline.records()} == {"short", "long <\\x1b>"}
    assert "| short | 4 passed |" in (plumbline.out / "summary.md").read_text()


def test_a_known_failure_is_of_one_kernel(plumbline):
    run(plumbline, "--kernel", "bad_tail")
    assert plumbline("record", plumbline.out, "--known", "known.yaml").returncode == 0
    assert run(plumbline, "--kernel", "bad_tail", "--known", "known.yaml").returncode == 0
    assert run(plumbline, "--kernel", "bad_part_garbage", "--known", "known.yaml").returncode == 1


@pytest.mark.parametrize("spoilt, words", [
    ("right", "lists the kernel right twice"), ("a b", "kernel 1 lacks a size, or a name"),
    ("needs", "needs 'warp', which is not a feature")])
def test_a_bad_list_is_refused(plumbline, spoilt, words):
    done = run(plumbline, KERNELS=spoilt)
    assert done.returncode == 2 and words in done.stderr


@pytest.mark.parametrize("backend", [LISTED, "ref"])
def test_a_glob_that_matches_nothing_is_refused(plumbline, backend):
    done = plumbline("run", plumbline.write(CASE), "--backend", backend, "--kernel", "rite")
    assert done.returncode == 2 and "no backend lists a kernel that matches" in done.stderr
