"""Shards, `report` and `--baseline`."""
import json
import re
import subprocess

import numpy
import pytest

CASES = """
    - {name: sum, op: ReduceSum, inputs: [[3, W]], dtype: s32, matrix: {W: 1..40, threads: [1, 2]}}
    - {name: wide, op: Abs, inputs: [[200, W]], matrix: {W: 200..230}}
    """


def run(plumbline, out, *arguments, fault="last-bit"):
    return plumbline.run_faulty(fault, CASES, "--out", out, *arguments)


def by_id(records):
    """Whether there was time to try a failure again depends on the machine."""
    return sorted(({**record, "unchecked": None} for record in records),
                  key=lambda record: record["id"])


def test_merged_shards_are_the_whole_run(plumbline):
    whole = run(plumbline, plumbline.out)
    records = by_id(plumbline.records())
    for index in 1, 2, 3:
        run(plumbline, index, "--shard", f"{index}/3")
    merged = plumbline("report", 3, 1, 2)
    assert (merged.returncode, by_id(plumbline.records())) == (1, records)
    assert merged.stdout.splitlines()[-1] == whole.stdout.splitlines()[-1]


def test_shards_share_out_the_heavy_variants(plumbline):
    heavy = [sum(name.startswith("wide") for name in plumbline.ids(CASES, "--shard", f"{index}/3"))
             for index in (1, 2, 3)]
    assert sum(heavy) == 62
    assert max(heavy) - min(heavy) <= 4


@pytest.mark.parametrize("second, folders, words", [
    ([], ["a"], "missing shard 2/2"),
    ([], ["a", "b", "a"], "shard 1/2 of"),
    (["--seed", 1], ["a", "b"], "different seeds"),
    (["--filter", "sum"], ["a", "b"], "different cases, filters or tags"),
    (["--shard", "2/3"], ["a", "b"], "different numbers of shards"),
    ([], ["a", "c"], "c/results.jsonl: No such file"),
])
def test_parts_that_are_no_whole_are_refused(plumbline, second, folders, words):
    run(plumbline, "a", "--shard", "1/2")
    run(plumbline, "b", "--shard", "2/2", *second)
    done = plumbline("report", *folders)
    assert (done.returncode, words in done.stderr) == (2, True), done.stderr
    assert not (plumbline.out / "index.html").exists()


def test_a_baseline_shows_what_broke_what_was_fixed_and_what_is_gone(plumbline):
    run(plumbline, "good", fault="none")
    run(plumbline, "bad", "--filter", "sum")
    worse = plumbline("report", "bad", "--baseline", "good")
    for report in worse.stdout, (plumbline.out / "summary.md").read_text():
        assert "Broke since the baseline: 80" in report
        assert "No longer run since the baseline: 62" in report
    better = plumbline("report", "good", "--baseline", "bad")
    assert better.returncode == 0
    assert "Fixed since the baseline: 80" in better.stdout


def test_what_the_baseline_never_ran_is_new_and_not_broken(plumbline):
    run(plumbline, "narrow", "--filter", "sum/*threads=1*", fault="none")
    run(plumbline, "bad")
    done = plumbline("report", "bad", "--baseline", "narrow")
    assert "Broke since the baseline: 0\n" in done.stdout
    assert re.search("New and failing since the baseline: [1-9]", done.stdout)
    assert re.search(r"The baseline is narrow, started at 20\d\d-", done.stdout)


def test_a_pass_that_has_moved_near_its_bound_has_lost_precision(plumbline):
    case = plumbline.write("{op: Exp, inputs: [[N]], fill: random, matrix: {N: [3, 99]}}")
    plumbline("run", case, "--backend", "ref")
    head, *records = plumbline.lines()
    for name, worst in ("fine", 0.05), ("same", 0.15), ("rough", 0.9):
        (plumbline.folder / name).mkdir()
        plumbline.write("".join(json.dumps(line) + "\n" for line in [
            head, *({**record, "worst": worst, "aggregate": 0} for record in records)]),
            f"{name}/results.jsonl")
    done = plumbline("report", "rough", "--baseline", "fine")
    assert done.returncode == 0 and "Lost precision since the baseline: 1\n" in done.stdout
    assert "from 0.05 of its bound to 0.9 in case/N=99" in done.stdout
    assert "precision since the baseline: 0" in plumbline("report", "same", "--baseline",
                                                          "fine").stdout


@pytest.mark.parametrize("second", [[[1, 2, 4]], [[1], [2], [3]]], ids=["values", "shape"])
def test_shards_with_other_data_are_refused(plumbline, second):
    case = "{op: Abs, inputs: [{file: x.npy}], matrix: {threads: [1, 3]}}"
    for index, values in enumerate([[[1, 2, 3]], second], 1):
        numpy.save(plumbline.folder / "x.npy", numpy.float32(values))
        plumbline.run_faulty("none", case, "--shard", f"{index}/2", "--out", index)
    done = plumbline("report", 1, 2)
    assert (done.returncode, "different data" in done.stderr) == (2, True)


@pytest.mark.parametrize("flags, status", [("-O1 -g", 0), ("-O1 -s", 0), ("-O2 -g", 2)])
def test_shards_merge_only_if_the_backend_has_the_same_code(plumbline, flags, status):
    """Each is built in a folder of its own, as on two machines."""
    example = plumbline.root / "examples" / "backend"
    for index, options in enumerate(["-O1 -g", flags], 1):
        machine = plumbline.folder / f"machine{index}"
        machine.mkdir()
        subprocess.run(["cc", *options.split(), "-shared", "-fPIC", example / "leaky.c",
                        f"-I{plumbline.root}/include", "-o", "../leaky.so"],
                       cwd=machine, check=True)
        plumbline("run", example / "cases.yaml", "--backend", "leaky.so", "--shard", f"{index}/2",
                  "--out", index)
    done = plumbline("report", 1, 2)
    assert (done.returncode, "different builds of" in done.stderr) == (status, status == 2)


@pytest.mark.parametrize("case, status", [("sum", 0), ("'s*'", 2)])
def test_known_failures_must_be_the_same_but_may_lie_elsewhere(plumbline, case, status):
    entry = "{backend: '*', id: %s, reason: x}"
    run(plumbline, 1, "--shard", "1/2", "--known", plumbline.write(entry % "sum", "a.yaml"))
    run(plumbline, 2, "--shard", "2/2", "--known", plumbline.write("#\n" + entry % case, "b.yaml"))
    done = plumbline("report", 1, 2)
    assert (done.returncode, "different known failures" in done.stderr) == (status, status == 2)
